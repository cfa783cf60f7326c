// What the host can record for one player, beyond the buttons beside their name.

/** @import {EntrantReport} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Order} from "../lobby/lobby.js" */
/** @import {Field} from "./field.js" */
import { money } from "../lib/amounts.js";
import { closeDialog, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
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
  const tied = check(`Ties with ${lastOut?.name}, out on the same hand`);
  /** @param {number[]} by */
  const record = (by) => {
    closeDialog();
    field.record({ type: "knock_out", player: loser.player, by, tied: tied.box.checked }, seq);
  };
  askByWhom(
    field,
    loser,
    record,
    lastOut && tied.label,
    !field.lobby.view.bounty && button("Out, by nobody in particular", () => record([])),
  );
}

/** For the knockout that has just been recorded. @param {Field} field @param {number} deed @param {EntrantReport} loser */
export function openCredit(field, deed, loser) {
  askByWhom(field, loser, (by) => {
    closeDialog();
    field.record({ type: "credit", deed, by });
  });
}

/** @param {Field} field @param {EntrantReport} loser @param {(by: number[]) => void} record @param {Child[]} more */
function askByWhom(field, loser, record, ...more) {
  const shared = check("Several players share the knockout");
  /** @type {Set<number>} */
  const chosen = new Set();
  const confirm = button("Record the knockout", () => record([...chosen]), "primary");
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
  const others = field.report.standings.filter((row) => row.seat && row.player !== loser.player);
  const table = loser.seat?.table;
  const far = others.sort(byName).filter(({ seat }) => table && seat?.table !== table);
  /** @param {EntrantReport[]} rows */
  const choices = (rows) => el("div", { class: "pair choices" }, ...rows.map(choice));
  openDialog(
    `Who knocked out ${loser.name}?`,
    choices(others.filter((row) => !far.includes(row))),
    // An earlier knockout on the same hand may have moved them.
    far.length > 0 &&
      el("details", {}, el("summary", {}, "Someone at another table"), choices(far)),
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
    commandDialog(lobby, `Rename ${name}`, [el("label", {}, "Name", input)], "Rename", order);
  };
  const handOver = () =>
    confirmCommand(lobby, "Hand over", () => `${name} runs the desk from now on, and you do not.`, {
      type: "hand_over",
      player,
    });
  const remove = () => {
    const effect = report.started
      ? `${name} is out and cannot buy in again. Their entry stays in the pool.`
      : `${name} is taken off the list, and owes nothing.`;
    confirmCommand(lobby, "Remove", () => effect, { type: "remove_player", player });
  };
  const facts = [
    seat && seatName(seat),
    `Paid in ${money(paid, report)}`,
    knockouts > 0 && `Knockouts: ${knockouts}`,
    bounties > 0 && `Bounties won: ${money(bounties, report)}`,
  ];
  const playing = seat && !report.finished;
  openDialog(
    name,
    el("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    playing && button("Knocked out by…", () => openKnockout(field, row), "primary"),
    el(
      "div",
      { class: "pair" },
      button("Rename", rename),
      button("Link for their phone", () => openSeatLink(lobby, player)),
      has_device && !isOwn && button("Hand over the desk", handOver),
      !report.finished && !row.removed && button("Remove", remove),
    ),
  );
}
