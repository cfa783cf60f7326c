// The last finished hand, in the panel, where it does not cover the actions.

/** @import {Room} from "../page-types.js" */
/** @import {LogLine, View} from "../types.js" */
import { inOrder } from "../felt/order.js";
import { signed } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { button, el, fill, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { newTabLink } from "./links.js";
import { words } from "./log.js";

/** @typedef {{view: View, lines: LogLine[]}} Frame */

/** The boards, and each hand that this viewer saw with what it won. @param {Frame[]} frames */
function outcome(frames) {
  const { hand, seats, table } = frames[frames.length - 1].view;
  /** @param {string} name @param {string[]} cards @param {string} [won] */
  const row = (name, cards, won) =>
    el("li", {}, el("bdi", {}, name), inlineCards(cards), el("b", {}, won));
  const boards = (hand?.boards ?? []).filter((cards) => cards.length);
  const players = seats.flatMap((seat) => {
    const seen = seat?.cards.filter((card) => card !== "??") ?? [];
    if (!seat || !(seen.length || seat.won)) return [];
    return row(seat.name, inOrder(seen), seat.won ? signed(seat.won, table) : "");
  });
  const name = (/** @type {number} */ number) =>
    boards.length > 1 ? t("felt.numbered_board", { number }) : t("felt.board");
  return el(
    "ul",
    { class: "outcome-rows" },
    ...boards.map((cards, index) => row(name(index + 1), cards)),
    ...players,
  );
}

/** @param {Room} room @param {number} number @param {HTMLElement} body */
async function load(room, number, body) {
  fill(body, el("p", { class: "muted" }, t("room.last.loading")));
  try {
    /** @type {{frames: Frame[]}} */
    const { frames } = await api(`tables/${room.id}/hands/${number}`);
    const lines = frames.flatMap((frame) => frame.lines);
    fill(
      body,
      el("h3", {}, t("room.last.hand", { number })),
      outcome(frames),
      el("ol", {}, ...lines.map((line) => el("li", { "data-kind": line.kind }, ...words(line)))),
      newTabLink(t("room.last.replay"), `/t/${room.id}/hands/${number}`),
    );
  } catch (error) {
    const again = button(t("room.last.again"), () => load(room, number, body));
    fill(body, el("p", { class: "error" }, apiError(error).message), again);
  }
}

/** @param {Room} room @param {HTMLElement} page */
export function drawLastHand(room, page) {
  const { hand, seats } = room.view;
  const number = hand ? hand.number - (hand.over ? 0 : 1) : 0;
  // Cards may yet be shown after the hand is over.
  const shown = hand?.over ? seats.filter((seat) => seat?.shown).length : 0;
  redraw(page, [number, shown], () => {
    const body = el("div", { class: "stack" }, el("p", { class: "muted" }, t("room.last.none")));
    if (number) load(room, number, body);
    return [body];
  });
}
