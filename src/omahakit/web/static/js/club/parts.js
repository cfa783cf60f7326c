// What a club's pages are built from.

/** @import {Child} from "../lib/dom.js" */
/** @import {Unit} from "../lib/amounts.js" */
/** @import {ClubAmount, ClubLink, ClubNotice, ClubUnit} from "../types.js" */
/** @import {Reach} from "../room/reach.js" */
import { money, signed } from "../lib/amounts.js";
import { el } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { date, t } from "../lib/words.js";
import { invitation } from "../room/links.js";

/** @param {Child[]} content */
export const box = (...content) => el("section", { class: "box stack" }, ...content);

/** @param {Child[]} content */
export const stack = (...content) => el("div", { class: "stack" }, ...content);

/** Side by side on a laptop. @param {Child[]} left @param {Child[]} right */
export const columns = (left, right) =>
  el("div", { class: "columns" }, stack(...left), stack(...right));

/** @param {Child[]} controls */
export const pair = (...controls) =>
  controls.some(Boolean) && el("div", { class: "pair" }, ...controls);

/** @param {string} title @param {Child[]} controls */
export const heading = (title, ...controls) =>
  el("header", { class: "page-head" }, el("h2", {}, title), ...controls);

/** @param {Child[]} words */
export const note = (...words) => el("p", { class: "muted" }, ...words);

/** @param {string} label @param {string} href @param {string} [style] */
export const linkButton = (label, href, style = "") =>
  el("a", { class: `button ${style}`, href }, label);

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => el("label", {}, label, control);

/** @param {[string | number, string][]} options @param {string | number} [chosen] */
export const choice = (options, chosen) =>
  el(
    "select",
    {},
    ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );

/** @param {Child[]} items @param {string} empty what to say if there are none */
export const listing = (items, empty = "") =>
  items.length
    ? el("ul", { class: "listing" }, ...items.map((item) => el("li", { class: "stack" }, item)))
    : note(empty);

/** @param {string} title @param {Child[]} facts */
function caption(title, facts) {
  const said = facts.filter(Boolean).flatMap((fact, index) => (index ? [" · ", fact] : [fact]));
  return el("span", {}, el("b", {}, title), said.length > 0 && el("small", {}, ...said));
}

/** A line of a listing. @param {string} title @param {Child[]} facts @param {Child[]} beside */
export const entry = (title, facts, ...beside) =>
  el("div", { class: "entry" }, caption(title, facts), ...beside);

/** @param {string} href @param {string} title @param {Child[]} facts @param {Child[]} beside */
export const linkedEntry = (href, title, facts, ...beside) =>
  el("a", { class: "entry", href }, caption(title, facts), ...beside);

/** @param {string} label @param {(string | HTMLTableCellElement)[]} heads @param {HTMLElement[]} rows */
export function sheet(label, heads, rows) {
  const cells = heads.map((head) =>
    typeof head === "string" ? el("th", { scope: "col" }, head) : head,
  );
  const table = el(
    "table",
    { class: "night-sheet" },
    el("thead", {}, el("tr", {}, ...cells)),
    el("tbody", {}, ...rows),
  );
  return el(
    "div",
    { class: "sheet-scroll", tabindex: 0, role: "group", "aria-label": label },
    table,
  );
}

/** @param {Child[]} head @param {Child[]} cells @param {boolean} [own] whether it is the reader's */
export const sheetRow = (head, cells, own) =>
  el(
    "tr",
    { class: own && "own" },
    el("th", { scope: "row" }, ...head),
    ...cells.map((cell) => el("td", {}, cell)),
  );

/** @param {number} amount @param {Unit} unit */
export const net = (amount, unit) =>
  el("span", { class: amount > 0 ? "gain" : amount < 0 && "loss" }, signed(amount, unit));

/** @param {ClubUnit} unit */
export const unitTitle = ({ name, currency }) =>
  currency || (name === "chips" ? t("club.chips") : t("club.money"));

/** For a sentence, in which a bare number would not say what it counts. @param {number} amount @param {ClubUnit} unit */
export const sum = (amount, unit) =>
  unit.name === "chips" ? t("club.in_chips", { amount: money(amount, unit) }) : money(amount, unit);

/** A day, which is the same in every time zone. @param {string} iso */
export const day = (iso) => date(iso, { dateStyle: "medium", timeZone: "UTC" });

/** @param {ClubAmount[]} balances @param {string} [name] whose they are, if not the reader's */
export const owing = (balances, name) =>
  balances.map(({ amount, unit }) => {
    const much = sum(Math.abs(amount), unit);
    if (amount > 0)
      return name
        ? t("club.is_owed", { name, amount: much })
        : t("club.you_are_owed", { amount: much });
    return name ? t("club.owes", { name, amount: much }) : t("club.you_owe", { amount: much });
  });

/** @param {ClubNotice[]} notices */
export const noticeList = (notices) =>
  listing(notices.map(({ text, at }) => entry(text, [when(at)])));

/** To copy, share or scan. @param {ClubLink} link */
export const secretLink = ({ url, reach, qr }) =>
  invitation({ url, reach: /** @type {Reach} */ (reach) }, qr);

export const RECOVERY = t("club.about_recovery");
