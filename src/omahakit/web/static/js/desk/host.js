// The host's buttons that concern the whole room, and their dialogs.

/** @import {Lobby, Order} from "../lobby/lobby.js" */
/** @import {LobbyView, TableForm} from "../types.js" */
/** @import {Fitted} from "./chip-case.js" */
/** @import {Field} from "./field.js" */
import { CHIPS, money, readPlain } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { clockButtons, hostButtons } from "../lobby/controls.js";
import { openInvite } from "../lobby/invite.js";
import { amountInput, commandDialog, confirmCommand } from "../room/forms.js";
import { newTabLink } from "../room/links.js";
import { openSettings } from "../room/table-settings.js";
import { openDeal } from "../tournament/actions.js";
import { chipCaseFields } from "./chip-case.js";

const END = "End the tournament";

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
      button(before ? "Add players" : "Late entry", () => openNames(lobby)),
    ...(before ? roomButtons(lobby) : []),
    before && button("Fit to my chips", () => openCase(lobby)),
    you.can.includes("draw_seats") && button("Draw the seats", draw, "go"),
    room?.taking_seats ? button("Start the clock", resume, "go") : clockButtons(lobby)[0],
    dealing &&
      you.can.includes("count_chips") &&
      button("Count for a deal", () => openCount(field)),
    you.can.includes("propose_deal") && button("Propose a deal", () => openDeal(lobby), "primary"),
  ];
}

/** @param {Field} field */
export function otherButtons(field) {
  const { lobby } = field;
  const { you, tournament } = lobby.view;
  return [
    ...(tournament.started ? roomButtons(lobby) : []),
    ...clockButtons(lobby).slice(1),
    you.can.includes("set_time_left") && button("Set the time left", () => openTimeLeft(lobby)),
    you.can.includes("count_chips") && button("Count the chips", () => openCount(field)),
    you.can.includes("change_settings") &&
      button("Settings", () => openSettings(lobby, "tournament")),
    ...hostButtons(lobby).filter((each) => each && each.textContent !== END),
    you.can.includes("end_game") &&
      button(END, () => confirmCommand(lobby, END, ending, { type: "end_game" })),
  ];
}

/** @param {Lobby} lobby */
const roomButtons = (lobby) => [
  button("Show the code", () => openInvite(lobby)),
  newTabLink("TV display", `/tournament/${lobby.id}/display`),
];

/** @param {LobbyView} view */
function ending({ tournament, counted }) {
  if (!tournament.started) return "It is called off, and nobody owes anything.";
  if (counted || tournament.players_left < 2)
    return "Those still in share the prizes that are left by ICM, or by chips if there are more than ten of them.";
  return `The chips have not been counted, so the ${tournament.players_left} still in share the prizes that are left equally. To pay by their stacks, count the chips first.`;
}

/** @param {Lobby} lobby */
function confirmDraw(lobby) {
  const words = el("p");
  const draw = () => {
    const { tournament, table_size } = lobby.view;
    words.textContent = `${tournament.entrants} players are drawn to tables of up to ${table_size}, and the entry and prizes are then fixed. The clock waits until you start it.`;
  };
  const order = () => /** @type {const} */ ({ type: "draw_seats" });
  commandDialog(lobby, "Draw the seats?", [words], "Draw the seats", order, { draw });
}

/** @param {Lobby} lobby */
function openNames(lobby) {
  const { started } = lobby.view.tournament;
  const names = el("textarea", { rows: started ? 2 : 8, autofocus: true, autocapitalize: "words" });
  const label = el("label", {}, "Names, one to a line or with commas", names);
  /** @returns {Order} */
  const order = () => ({ type: "add_players", names: names.value });
  commandDialog(lobby, started ? "Late entry" : "Add players", [label], "Enter them", order);
}

/** @param {Lobby} lobby */
function openTimeLeft(lobby) {
  let { row } = lobby.view.tournament;
  const minutes = el("input", { type: "number", required: true, autofocus: true });
  /** @returns {Order} */
  const order = () => ({ type: "set_time_left", row, minutes: Number(minutes.value) });
  const catchUp = async () => {
    row = lobby.view.tournament.row;
    return "The level has changed. Confirm again to set the time of the new one.";
  };
  const fields = [el("label", {}, "Minutes left of this level or break", minutes)];
  commandDialog(lobby, "Set the time left", fields, "Set the clock", order, { catchUp });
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
      ? `${issued} chips were issued.`
      : `${money(sum, CHIPS)} counted, of ${issued} issued.`;
  };
  const labels = rows.map(({ name, input }) => el("label", {}, el("bdi", {}, name), input));
  /** @returns {Order} */
  const order = () => ({
    type: "count_chips",
    stacks: Object.fromEntries(rows.map(({ player, input }) => [player, input.value])),
  });
  const catchUp = async () => "The players have changed. Close this, and count again.";
  const fields = [el("div", { class: "pair" }, ...labels), total];
  commandDialog(lobby, "Count the chips", fields, "Save the counts", order, { draw, catchUp });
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
      confirm.scrollIntoView({ block: "nearest" });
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
  const verb = "Use this stack and schedule";
  const { confirm } = commandDialog(
    lobby,
    "Fit to my chips",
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
