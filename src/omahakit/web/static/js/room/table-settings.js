/** @import {Stage} from "../lib/settings.js" */
/** @import {Lobby} from "../lobby/lobby.js" */
/** @import {Catalog, Room} from "../page-types.js" */
/** @import {TableForm} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { Settings } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { commandDialog } from "./forms.js";

const KINDS = {
  table: { route: "tables", title: t("room.settings.table") },
  tournament: { route: "tournaments", title: t("room.settings.tournament") },
};
const NEWER = t("room.settings.newer");

/** The names of the fields in which two forms differ. @param {object} a @param {object} b @returns {string[]} */
function differences(a, b) {
  const others = new Map(Object.entries(b));
  return Object.entries(a)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(others.get(name)))
    .map(([name]) => name);
}

/**
 * What was typed, but for the fields that have been changed elsewhere since.
 * @template {object} Form @param {Form} typed @param {Form} before @param {Form} now @returns {Form}
 */
function caughtUp(typed, before, now) {
  const newer = differences(now, before);
  return {
    ...typed,
    ...Object.fromEntries(Object.entries(now).filter(([n]) => newer.includes(n))),
  };
}

/** Which fields a tournament's progress has locked. @param {Stage} view */
const stage = ({ tournament }) => `${tournament?.started} ${!tournament?.open_for}`;

/** @param {Room | Lobby} room @param {keyof typeof KINDS} [kind] */
export async function openSettings(room, kind = "table") {
  const { seq } = room.view;
  const load = () => api(`${KINDS[kind].route}/${room.id}/settings`);
  try {
    const [catalog, form] = await Promise.all([api("catalog"), load()]);
    showSettings(room, KINDS[kind].title, catalog, form, load, seq);
  } catch (error) {
    toast(apiError(error).message);
  }
}

/**
 * @param {Room | Lobby} room @param {string} title @param {Catalog} catalog
 * @param {TableForm} saved @param {() => Promise<TableForm>} load @param {number} seq
 */
function showSettings(room, title, catalog, saved, load, seq) {
  let settings = new Settings(catalog, saved, room.view);
  let drawnAt = stage(room.view);
  const note = el("p", { class: "muted" });
  /** @param {TableForm} form */
  const refill = (form) => {
    const old = settings;
    settings = new Settings(catalog, form, room.view);
    old.element.replaceWith(settings.element);
  };
  const draw = () => {
    note.textContent = room.view.tournament?.started
      ? t("room.settings.begun")
      : t("room.settings.next_hand");
    // What was typed into a field that is now locked could be neither saved nor mended.
    if (drawnAt !== stage(room.view)) refill(settings.withLocked(saved, room.view));
    drawnAt = stage(room.view);
  };
  const catchUp = async () => {
    const now = await load().catch(() => null);
    if (!now) {
      // Saving again would overwrite what could not be shown.
      settings.element.closest("dialog")?.close();
      return toast(t("room.settings.changed"));
    }
    const [typed, newer] = [settings.form, differences(now, saved)];
    if (!newer.length) return;
    const form = caughtUp(typed, saved, now);
    if (typed.tournament && saved.tournament && now.tournament) {
      form.tournament = caughtUp(typed.tournament, saved.tournament, now.tournament);
      newer.push(...differences(now.tournament, saved.tournament).map((n) => `tournament.${n}`));
    }
    saved = now;
    refill(form);
    settings.highlight(newer);
    return NEWER;
  };
  commandDialog(
    room,
    title,
    [note, settings.element],
    t("room.settings.save"),
    () => ({ type: "change_settings", form: settings.form }),
    { draw, catchUp, refused: ({ field }) => settings.point(field ?? undefined) },
    seq,
  );
}
