/** @import {LogLine, View} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import "../felt/felt.js";
import { question, withQuery } from "../collection/address.js";
import { drawRemarks } from "../collection/remarks.js";
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, el, fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { Mark } from "../proof/mark.js";
import { checkReplayed } from "../proof/replayed.js";
import { copyField } from "../room/links.js";

/** @typedef {{view: View, lines: LogLine[], study: string, solver: string}} Frame */

const STEP_MS = 1100;
const RETRY_MS = 1500;
const { api: source = "", listing = "", number = "0" } = find(".replay").dataset;
const path = listing ? `${source}/hands/${number}` : source;
/** Whether the hand is in a collection, where it has an id and not a number. */
const isKept = source.startsWith("collections/");
const felt = /** @type {Felt} */ (find("omaha-felt"));
const known = /** @type {HTMLInputElement} */ (find("#known"));
const actions = find("#actions");

/** @type {Frame[]} */
let frames = [];
/** @type {Record<number, number>[]} */
let equities = [];
/** The step at which each street begins. @type {Map<string, number>} */
const streets = new Map();
let hasHero = false;
/** A shared hand's own address. */
let ownLink = "";
let step = 0;
let player = 0;

/** The list's question goes along from hand to hand, for the way back. @param {Record<string, string | number>} [fields] */
const query = (fields) => withQuery("", question(fields));

/** Ask until the server is ready. @param {string} route @param {Element} note says why not */
async function patiently(route, note) {
  for (;;) {
    try {
      const answer = await api(route);
      const isReady = answer.progress === undefined;
      note.textContent = isReady ? "" : t("replay.reading");
      if (isReady) return answer;
    } catch (caught) {
      const error = apiError(caught);
      note.textContent = error.message;
      if (error.status && ![429, 503].includes(error.status)) return null;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {LogLine} line */
function words({ kind, text, cards = [] }) {
  return el("span", { "data-kind": kind }, `${text} `, cards.length > 0 && inlineCards(cards));
}

/** With its equities, or with cards face down until they are shown. @param {View} view @returns {View} */
function dressed(view) {
  const seats = view.seats.map((seat) => {
    if (!seat) return null;
    if (known.checked) return { ...seat, equity: equities[step]?.[seat.seat] ?? null };
    if (seat.shown || (hasHero && seat.seat === 0)) return seat;
    const out = ["folded", "mucked"].includes(seat.status);
    return { ...seat, cards: out ? [] : seat.cards.map(() => "??"), holding: [] };
  });
  return { ...view, seats };
}

function draw() {
  const { view, lines, study, solver } = frames[step];
  felt.view = dressed(view);
  fill(find("#now"), ...(step ? lines : lines.slice(-1)).map(words));
  const street = [...streets.values()].filter((start) => start <= step).length - 1;
  [...find("#streets").children].forEach((each, index) => {
    each.setAttribute("aria-pressed", String(index === street));
  });
  [...actions.children].forEach((item, index) => {
    item.classList.toggle("later", index > step);
    item.firstElementChild?.setAttribute("aria-current", index === step ? "step" : "false");
  });
  const item = /** @type {HTMLElement} */ (actions.children[step]);
  actions.scrollTop = item.offsetTop - actions.clientHeight / 2;
  find("#back").toggleAttribute("disabled", step === 0);
  find("#forward").toggleAttribute("disabled", step === frames.length - 1);
  find("#study").hidden = !study;
  find("#study").setAttribute("href", `/study?${study}`);
  find("#solve").hidden = !solver || "off" in find("#solve").dataset;
  find("#solve").setAttribute("href", `/solver?${solver}`);
  const live = view.seats.filter((seat) => seat && ["playing", "all_in"].includes(seat.status));
  const counted = Object.keys(equities[step] ?? {}).length;
  const partly = known.checked && counted > 0 && counted < live.length;
  if (equities.length) find("#odds").textContent = partly ? t("replay.partly_known") : "";
}

let addressTimer = 0;

/** @param {number} to */
function go(to) {
  step = Math.max(0, Math.min(frames.length - 1, to));
  draw();
  // Safari refuses more than a few changes of address a second, which a held key would make.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", query({ step: `${step}` })), 300);
}

function pause() {
  clearInterval(player);
  player = 0;
  find("#play").textContent = t("replay.play");
}

/** @param {number} to */
function jump(to) {
  pause();
  go(to);
}

function playOrPause() {
  if (player) return pause();
  go(step === frames.length - 1 ? 0 : step + 1);
  find("#play").textContent = t("replay.pause");
  player = setInterval(() => {
    go(step + 1);
    if (step === frames.length - 1) pause();
  }, STEP_MS);
}

function whatIsShared() {
  if (ownLink) return t("replay.shares.hand");
  if (isKept) return t("replay.shares.kept");
  if (source.startsWith("uploads/")) return t("replay.shares.upload");
  return hasHero ? t("replay.shares.own_cards") : t("replay.shares.shown_cards");
}

async function share() {
  pause();
  let url = ownLink;
  try {
    url ||= (await api(`${path}/share`, {})).link;
  } catch (error) {
    return toast(apiError(error).message);
  }
  if (!url) return toast(t("replay.reading"));
  openDialog(
    t("replay.share_title"),
    el("p", { class: "muted" }, whatIsShared()),
    copyField(`${url}?step=${step}`),
  );
}

/** @param {string} id @param {number | string | null} to 0 or null for none */
function linkHand(id, to) {
  if (!listing) return;
  find(id).hidden = !to;
  find(id).setAttribute("href", `${listing}${isKept ? "/replay" : ""}/${to}${query()}`);
}

/** @param {string} id */
const follow = (id) => listing && !find(id).hidden && find(id).click();

/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowleft: () => jump(step - 1),
  arrowright: () => jump(step + 1),
  arrowup: () => jump([...streets.values()].reverse().find((start) => start < step) ?? 0),
  arrowdown: () => jump([...streets.values()].find((start) => start > step) ?? frames.length),
  home: () => jump(0),
  end: () => jump(frames.length),
  " ": playOrPause,
  p: () => follow("#previous"),
  n: () => follow("#next"),
};

/** @param {KeyboardEvent} event */
function press(event) {
  const act = KEYS[event.key.toLowerCase()];
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const taken = event.key === " " && document.activeElement?.matches("button, input");
  if (!act || modified || taken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  act();
}

/** @param {string} tableId */
async function checkDeal(tableId) {
  const mark = new Mark();
  const verdict = await checkReplayed(tableId, Number(number), frames[frames.length - 1].view);
  find("h1").after(mark.element);
  find("#problem").append(mark.alarm);
  mark.show(verdict);
}

async function open() {
  if (listing) find("#list").setAttribute("href", listing + query({ hand: number }));
  const hand = await patiently(isKept ? path + query() : path, find("#problem"));
  if (!hand) return;
  linkHand("#previous", hand.previous);
  linkHand("#next", hand.next);
  ({ frames, hero: hasHero, link: ownLink = "" } = hand);
  const name = t("replay.hand", { number: hand.hand });
  document.title = `${name} · omahakit`;
  find("h1 b").textContent = hand.game;
  find("h1 small").textContent = `${hand.stakes} · ${name}`;
  if (hand.reason)
    find("#problem").textContent = t("replay.fault", {
      line: hand.line,
      status: t(`history.status.${hand.status}`),
      reason: hand.reason,
    });
  frames.forEach(({ view, lines }, index) => {
    const street = view.hand?.over ? t("replay.result") : (view.hand?.street ?? "");
    if (!streets.has(street)) streets.set(street, index);
    const choice = el("button", { type: "button", onclick: () => jump(index) });
    fill(choice, ...lines.map(words));
    actions.append(el("li", {}, choice));
  });
  fill(find("#streets"), ...[...streets].map(([name, start]) => button(name, () => jump(start))));
  find(".controls").hidden = find("aside").hidden = false;
  find("#back").onclick = () => jump(step - 1);
  find("#forward").onclick = () => jump(step + 1);
  find("#play").onclick = playOrPause;
  if (isKept) drawRemarks(path, hand);
  find("#share").onclick = share;
  known.checked = !recall("hide-known-cards");
  known.onchange = () => {
    remember("hide-known-cards", known.checked ? "" : "yes");
    draw();
  };
  addEventListener("keydown", press);
  go(Math.trunc(Number(new URLSearchParams(location.search).get("step"))) || 0);
  if (source.startsWith("tables/")) checkDeal(source.slice("tables/".length));
  equities = (await patiently(`${path}/equities`, find("#odds"))) ?? [];
  draw();
}

open();
