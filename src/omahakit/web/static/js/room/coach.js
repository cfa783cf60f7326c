// The coach: a toggle in the bar, and a strip under the felt. It brings its own stylesheet.
/** @import {Room} from "../page-types.js" */
/** @import {View} from "../types.js" */
import { money } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { button, el, fill, find, style } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";

/**
 * @typedef {{holding: string, draws: string[], outs: number | null, nut_outs: number | null}} OnBoard
 * @typedef {{hole: string, boards: OnBoard[], opponents: number, equity: number, call: number,
 *   price: number | null}} Advice
 */

const RETRY_MS = 2000;
const WAITING = "The coach is waiting for your next hand.";

/** @type {{toggle: HTMLElement, strip: HTMLElement} | undefined} */
let parts;
// The spot that the strip shows or waits for, and the cards in it.
let asked = "";
let dealt = "";

/** @param {Room} room */
export function drawCoach(room) {
  const offered = room.view.you.may_coach;
  if (!offered && !parts) return;
  parts ??= build(room);
  const { toggle, strip } = parts;
  const on = offered && recall("coach") === "on";
  toggle.hidden = !offered;
  toggle.setAttribute("aria-pressed", String(on));
  strip.hidden = !on;
  const spot = on ? spotOf(room.view) : null;
  const key = JSON.stringify(spot);
  if (key === asked) return;
  asked = key;
  // Figures for other cards must go at once; others stay until they are replaced.
  const cards = JSON.stringify(spot?.cards ?? null);
  if (cards !== dealt) fill(strip, el("p", {}, spot ? "Working it out…" : WAITING));
  dealt = cards;
  if (spot) ask(room, strip, key);
}

/** @param {Room} room */
function build(room) {
  const toggle = button(
    "Coach",
    () => {
      remember("coach", recall("coach") === "on" ? "off" : "on");
      drawCoach(room);
    },
    "coach-toggle",
  );
  const strip = el("section", { class: "coach", "aria-label": "Coach", hidden: true });
  document.head.append(el("link", { rel: "stylesheet", href: "/static/css/coach.css" }));
  find(".bar h1").after(toggle);
  find(".foot").before(strip);
  new ResizeObserver(() => {
    // The felt is observed too, and must not be resized in the same round.
    requestAnimationFrame(() => style(find(".room"), { "--coach": strip.offsetHeight }));
  }).observe(strip);
  return { toggle, strip };
}

/** All that the advice depends on, or null where there is none to give. @param {View} view */
function spotOf({ hand, seats, you }) {
  const live = seats.filter((seat) => seat?.status === "playing" || seat?.status === "all_in");
  if (!hand || hand.over || !live.some((seat) => seat?.seat === you.seat)) return null;
  if (live.some((seat) => seat?.shown)) return null;
  const price = you.prompt?.type === "act" && you.prompt.call ? [you.prompt.call, hand.pot] : null;
  return { cards: [hand.number, hand.boards], live: live.length, price };
}

/** @param {Room} room @param {HTMLElement} strip @param {string} key */
async function ask(room, strip, key) {
  try {
    const advice = await api(`tables/${room.id}/coach`);
    if (key === asked) fill(strip, ...describe(advice, room.view));
  } catch (caught) {
    const { status, message } = apiError(caught);
    if (key !== asked) return;
    fill(strip, el("p", {}, status === 403 ? WAITING : message));
    if (status !== 403) setTimeout(() => key === asked && ask(room, strip, key), RETRY_MS);
  }
}

/** @param {Advice} advice @param {View} view */
function describe({ hole, boards, opponents, equity, call, price }, view) {
  const made = boards
    .map(({ holding, draws }) => [holding, ...draws].filter(Boolean).join(" · "))
    .filter(Boolean)
    .join(" / ");
  /** @param {"outs" | "nut_outs"} name */
  const count = (name) => boards.map((board) => board[name] ?? "–").join("/");
  const drawing = boards.some((board) => board.outs !== null);
  return [
    el("p", { class: "made" }, made || inlineCards(hole.match(/../g) ?? [])),
    el(
      "dl",
      {},
      figure("Outs", drawing ? count("outs") : "–", drawing && `${count("nut_outs")} to the nuts`),
      figure("Equity", percent(equity), `v ${opponents} random hand${opponents > 1 ? "s" : ""}`),
      price === null
        ? figure("Price", "–", false)
        : figure("Price", percent(price), `to call ${money(call, view.table)}`),
    ),
  ];
}

/** @param {string} name @param {string} value @param {string | false} note */
function figure(name, value, note) {
  return el("div", {}, el("dt", {}, name), el("dd", {}, value), el("dd", { class: "note" }, note));
}

/** Only a certainty reads as 0% or 100%. @param {number} share */
function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
}
