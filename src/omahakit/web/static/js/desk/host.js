// The host's buttons that concern the whole room, and their dialogs.

/** @import {Lobby, Order} from "../lobby/lobby.js" */
/** @import {LobbyView, TableForm} from "../types.js" */
/** @import {Fitted} from "./chip-case.js" */
/** @import {Field} from "./field.js" */
import { CHIPS, money, readPlain } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { clockButtons, hostButtons } from "../lobby/controls.js";
import { openInvite } from "../lobby/invite.js";
import { amountInput, commandDialog } from "../room/forms.js";
import { newTabLink } from "../room/links.js";
import { openSettings } from "../room/table-settings.js";
import { openDeal } from "../tournament/actions.js";
import { chipCaseFields } from "./chip-case.js";

/** What a host needs most at this stage. @param {Field} field */
export function firstButtons(field) {
  const { lobby } = field;
  const { you, tournament, room, tables } = lobby.view;
  const before = !tournament.started && !tournament.finished;
  const resume = () => lobby.send({ type: "pause", paused: false });
  const draw = () => confirmDraw(lobby);
  const dealing = tables === 1 && !tournament.open_for && !tournament.deal;
  return [
    you.can.includes("add_players") &&
      button(before ? t("desk.add_players") : t("desk.late_entry"), () => openNames(lobby)),
    ...(before ? roomButtons(lobby) : []),
    before && button(t("desk.fit_to_chips"), () => openCase(lobby)),
    you.can.includes("draw_seats") && button(t("desk.draw_seats"), draw, "go"),
    room?.taking_seats ? button(t("desk.start_clock"), resume, "go") : clockButtons(lobby)[0],
    dealing &&
      you.can.includes("count_chips") &&
      button(t("desk.count_for_deal"), () => openCount(field)),
    you.can.includes("propose_deal") &&
      button(t("tourney.propose_deal"), () => openDeal(lobby), "primary"),
  ];
}

/** @param {Field} field */
export function otherButtons(field) {
  const { lobby } = field;
  const { you, tournament } = lobby.view;
  return [
    ...(tournament.started ? roomButtons(lobby) : []),
    ...clockButtons(lobby).slice(1),
    you.can.includes("set_time_left") && button(t("desk.set_time_left"), () => openTimeLeft(lobby)),
    you.can.includes("count_chips") && button(t("desk.count_chips"), () => openCount(field)),
    you.can.includes("change_settings") &&
      button(t("lobby.settings"), () => openSettings(lobby, "tournament")),
    ...hostButtons(lobby, ending),
  ];
}

/** @param {Lobby} lobby */
const roomButtons = (lobby) => [
  button(t("desk.show_code"), () => openInvite(lobby)),
  newTabLink(t("desk.tv_display"), `/tournament/${lobby.id}/display`),
];

/** @param {LobbyView} view */
function ending({ tournament, counted }) {
  if (!tournament.started) return t("lobby.end_unstarted");
  if (counted || tournament.players_left < 2) return t("desk.end_counted");
  return t("desk.end_uncounted", { count: tournament.players_left });
}

/** @param {Lobby} lobby */
function confirmDraw(lobby) {
  const words = el("p");
  const draw = () => {
    const { tournament, table_size } = lobby.view;
    words.textContent = t("desk.draw_effect", { count: tournament.entrants, size: table_size });
  };
  const order = () => /** @type {const} */ ({ type: "draw_seats" });
  commandDialog(lobby, t("desk.confirm_draw"), [words], t("desk.draw_seats"), order, { draw });
}

/** @param {Lobby} lobby */
function openNames(lobby) {
  const { started } = lobby.view.tournament;
  const names = el("textarea", { rows: started ? 2 : 8, autofocus: true, autocapitalize: "words" });
  const label = el("label", {}, t("desk.names"), names);
  /** @returns {Order} */
  const order = () => ({ type: "add_players", names: names.value });
  commandDialog(
    lobby,
    started ? t("desk.late_entry") : t("desk.add_players"),
    [label],
    t("desk.enter_them"),
    order,
  );
}

/** @param {Lobby} lobby */
function openTimeLeft(lobby) {
  let { row } = lobby.view.tournament;
  const minutes = el("input", { type: "number", required: true, autofocus: true });
  /** @returns {Order} */
  const order = () => ({ type: "set_time_left", row, minutes: Number(minutes.value) });
  const catchUp = async () => {
    row = lobby.view.tournament.row;
    return t("desk.level_changed");
  };
  const fields = [el("label", {}, t("desk.minutes_left"), minutes)];
  commandDialog(lobby, t("desk.set_time_left"), fields, t("desk.set_clock"), order, { catchUp });
}

/** @param {Field} field */
function openCount({ lobby, report }) {
  const rows = report.tables
    .flatMap(({ players }) => players)
    .map((each) => ({ ...each, input: amountInput(String(each.stack ?? "")) }));
  const total = el("p", { class: "muted", role: "status" });
  const draw = () => {
    const stacks = rows.map(({ input }) => readPlain(input.value || "0", CHIPS));
    const sum = stacks.reduce((/** @type {number} */ all, stack) => all + (stack ?? NaN), 0);
    const issued = money(report.chips, CHIPS);
    total.textContent = Number.isNaN(sum)
      ? t("desk.issued", { issued })
      : t("desk.counted", { counted: money(sum, CHIPS), issued });
  };
  const labels = rows.map(({ name, input }) => el("label", {}, el("bdi", {}, name), input));
  /** @returns {Order} */
  const order = () => ({
    type: "count_chips",
    stacks: Object.fromEntries(rows.map(({ player, input }) => [player, input.value])),
  });
  const catchUp = async () => t("desk.players_changed");
  const fields = [el("div", { class: "pair" }, ...labels), total];
  commandDialog(lobby, t("desk.count_chips"), fields, t("desk.save_counts"), order, {
    draw,
    catchUp,
  });
}

/** @param {Lobby} lobby */
async function openCase(lobby) {
  const { seq, tournament } = lobby.view;
  /** @type {() => Promise<TableForm | void>} */
  const saved = () =>
    api(`tournaments/${lobby.id}/settings`).catch((error) => toast(apiError(error).message));
  let form = await saved();
  if (!form) return;
  /** @type {Fitted | undefined} */
  let fitted;
  const fields = chipCaseFields({
    terms: () => ({
      ...form?.tournament,
      ...(tournament.entrants > 1 && { players: tournament.entrants }),
    }),
    use(terms) {
      fitted = terms;
      confirm.hidden = false;
      confirm.scrollIntoView({ block: "center" });
    },
  });
  const order = () =>
    /** @type {Order} */ ({
      type: "change_settings",
      form: { ...form, tournament: { ...form?.tournament, ...fitted } },
    });
  const catchUp = async () => {
    form = (await saved()) ?? form;
  };
  const verb = t("desk.use_fitted");
  const { confirm } = commandDialog(
    lobby,
    t("desk.fit_to_chips"),
    [fields],
    verb,
    order,
    { catchUp },
    seq,
  );
  confirm.hidden = true;
  fields.addEventListener("input", () => {
    confirm.hidden = true;
  });
}
