// What the host can record for one player, beyond the buttons beside their name.

/** @import {EntrantReport, Uncredited} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Order} from "../lobby/lobby.js" */
/** @import {Field} from "./field.js" */
import { money } from "../lib/amounts.js";
import { closeDialog, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openSeatLink } from "../lobby/invite.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { byName, seatName } from "./moves.js";

/** @param {string} words */
function check(words) {
  const box = el("input", { type: "checkbox" });
  return { box, label: el("label", { class: "check" }, box, words) };
}

/** @param {Field} field @param {EntrantReport} loser */
export function openKnockout(field, loser) {
  const { seq, standings } = field.report;
  const lastOut = standings.find(({ place }) => place !== null);
  const tied = check(t("desk.ties_with", { name: lastOut?.name ?? "" }));
  /** @param {number[]} by */
  const record = (by) => {
    closeDialog();
    field.record({ type: "knock_out", player: loser.player, by, tied: tied.box.checked }, seq);
  };
  askByWhom(
    field,
    loser.player,
    loser.seat?.table,
    record,
    lastOut && tied.label,
    !field.lobby.view.bounty && button(t("desk.out_by_nobody"), () => record([])),
  );
}

/** @param {Field} field @param {Uncredited} knockout */
export function openCredit(field, { deed, player, table }) {
  askByWhom(field, player, table, (by) => {
    closeDialog();
    field.record({ type: "credit", deed, by });
  });
}

/**
 * @param {Field} field @param {number} loser @param {number | undefined} table
 * @param {(by: number[]) => void} record @param {Child[]} more
 */
function askByWhom({ report: { standings } }, loser, table, record, ...more) {
  const shared = check(t("desk.shared_knockout"));
  /** @type {Set<number>} */
  const chosen = new Set();
  const confirm = button(t("desk.record_knockout"), () => record([...chosen]), "primary");
  confirm.hidden = true;
  /** @param {EntrantReport} hunter */
  const choice = ({ player, name }) => {
    const element = button(name, () => {
      if (!shared.box.checked) return record([player]);
      if (!chosen.delete(player)) chosen.add(player);
      element.ariaPressed = String(chosen.has(player));
      confirm.hidden = !chosen.size;
    });
    return element;
  };
  const others = standings.filter((row) => row.seat && row.player !== loser).sort(byName);
  const near = others.filter(({ seat }) => seat?.table === table);
  // The knockout may have broken their table.
  const far = near.length ? others.filter((row) => !near.includes(row)) : [];
  /** @param {EntrantReport[]} rows */
  const choices = (rows) => el("div", { class: "pair choices" }, ...rows.map(choice));
  openDialog(
    t("desk.who_knocked_out", {
      name: standings.find(({ player }) => player === loser)?.name ?? "",
    }),
    choices(near.length ? near : others),
    // An earlier knockout on the same hand may have moved them.
    far.length > 0 && el("details", {}, el("summary", {}, t("desk.another_table")), choices(far)),
    shared.label,
    ...more,
    confirm,
  );
}

/** @param {Field} field @param {EntrantReport} row */
export function openPlayer(field, row) {
  const { lobby, report } = field;
  const { player, name, seat, has_device, paid, bounties, knockouts } = row;
  const isOwn = player === lobby.view.you.player;
  const rename = () => {
    const input = el("input", { value: name, maxlength: 32, required: true, autofocus: true });
    /** @returns {Order} */
    const order = () => ({ type: "rename", player, name: input.value });
    commandDialog(
      lobby,
      t("desk.rename_name", { name }),
      [el("label", {}, t("desk.name"), input)],
      t("desk.rename"),
      order,
    );
  };
  const handOver = () =>
    confirmCommand(lobby, t("lobby.hand_over"), () => t("desk.hand_over_effect", { name }), {
      type: "hand_over",
      player,
    });
  const remove = () => {
    const effect = report.started
      ? t("desk.remove_started", { name })
      : t("desk.remove_unstarted", { name });
    confirmCommand(lobby, t("lobby.remove"), () => effect, { type: "remove_player", player });
  };
  const facts = [
    seat && seatName(seat),
    t("desk.paid_in", { amount: money(paid, report) }),
    knockouts > 0 && t("desk.knockouts", { count: knockouts }),
    bounties > 0 && t("desk.bounties_won", { amount: money(bounties, report) }),
  ];
  const playing = seat && !report.finished;
  openDialog(
    name,
    el("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    playing && button(t("desk.knocked_out_by"), () => openKnockout(field, row), "primary"),
    el(
      "div",
      { class: "pair" },
      button(t("desk.rename"), rename),
      button(t("desk.phone_link"), () => openSeatLink(lobby, player)),
      has_device && !isOwn && button(t("desk.hand_over_desk"), handOver),
      !report.finished && !row.removed && button(t("lobby.remove"), remove),
    ),
  );
}
