// What the host can record for one player, beyond the buttons beside their name.

/** @import {EntrantReport, Uncredited} from "../types.js" */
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
    loser.player,
    loser.seat?.table,
    record,
    lastOut && tied.label,
    !field.lobby.view.bounty && button("Out, by nobody in particular", () => record([])),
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
  const others = standings.filter((row) => row.seat && row.player !== loser).sort(byName);
  const near = others.filter(({ seat }) => seat?.table === table);
  // The knockout may have broken their table.
  const far = near.length ? others.filter((row) => !near.includes(row)) : [];
  /** @param {EntrantReport[]} rows */
  const choices = (rows) => el("div", { class: "pair choices" }, ...rows.map(choice));
  openDialog(
    `Who knocked out ${standings.find(({ player }) => player === loser)?.name}?`,
    choices(near.length ? near : others),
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
