import { faultWords } from "../collection/faults.js";
import { confirmDelete } from "../history/uploads.js";
import { handCount } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { el, fill, find, redraw } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { list, t } from "../lib/words.js";

/**
 * @typedef {{number: number, hand: string, file: string, line: number, status: string,
 *   reason: string | null, game: string, stakes: string, time: string, cards: string[],
 *   pot: string, winners: string[], net: string}} Row
 * @typedef {{title: string, progress: number, count: number, broken: number,
 *   skipped: number, page: number, pages: number, own: boolean, hands: Row[]}} Listing
 */

const POLL_MS = 700;
const { api: path = "", listing: address } = find(".page-head").dataset;
const asked = new URLSearchParams(location.search);
const only = asked.get("only");
/** The hand from which the replayer came back. */
const last = Number(asked.get("hand"));
// Hands of other games are listed only when they are asked for.
asked.set("only", { broken: "faulty", skipped: "skipped" }[only ?? ""] ?? "omaha");
const bar = /** @type {HTMLProgressElement} */ (find("progress"));

/** @param {Row} row @param {string} title */
function entry(row, title) {
  const tint = row.status === "skipped" ? "muted" : "error";
  const fault = row.status !== "ok" && el("p", { class: `fault ${tint}` }, ...faultWords(row));
  if (!row.game) return el("li", {}, el("div", { class: "hand-row" }, fault));
  const tone = { "+": "up", "−": "down" }[row.net[0]] ?? "";
  const { pot, winners } = row;
  const won = winners.length
    ? t("history.pot_won", { pot, names: list(winners, "comma"), count: winners.length })
    : t("history.pot_unwon", { pot });
  const facts = [row.stakes, row.time && when(row.time), row.file !== title && row.file];
  return el(
    "li",
    {},
    el(
      "a",
      {
        class: "hand-row",
        href: `${address}/${row.number}${only ? `?${new URLSearchParams({ only })}` : ""}`,
        ...(row.number === last && { "aria-current": "true" }),
      },
      el(
        "span",
        { class: "game" },
        el("span", {}, el("b", {}, `${row.number}. `), row.game),
        el("small", { class: "muted" }, facts.filter(Boolean).join(" · ")),
      ),
      el("span", { class: "held" }, inlineCards(row.cards)),
      el("small", { class: "pot muted" }, pot && won),
      el("b", { class: `net ${tone}` }, row.net),
      fault,
    ),
  );
}

/** @param {string} label @param {number} page @param {number} pages */
function pageLink(label, page, pages) {
  const href = `?${new URLSearchParams({ ...(only && { only }), page: String(page) })}`;
  return page < 1 || page > pages ? el("span") : el("a", { class: "button", href }, label);
}

/** A line that counts some hands, and lists only them or goes back.
 * @param {string} id @param {string} group @param {number} count @param {string} text @param {string} offer */
function drawFilter(id, group, count, text, offer) {
  const [href, label] =
    only === group ? [address, t("history.back_to_list")] : [`?only=${group}`, offer];
  find(id).hidden = !count && only !== group;
  redraw(find(id), [text], () => [`${text} `, el("a", { href }, label)]);
}

/** @param {Listing} listing */
function draw({ title, progress, count, broken, skipped, page, pages, own, hands }) {
  const reading = progress < 1;
  const tally = handCount(count);
  document.title = `${t("history.hands")} · ${title} · omahakit`;
  find("h1").textContent = title;
  find("#tally").textContent = reading
    ? t("history.so_far", { count })
    : count
      ? tally
      : t("history.none_finished");
  bar.hidden = !reading;
  bar.value = progress;
  find("#tools").hidden = reading || !(count || own);
  find("#delete").hidden = !own;
  find("#delete").onclick = () => confirmDelete(path, title, () => location.assign("/history"));
  const faulty = broken - skipped;
  const faults = t("history.broken", { count: faulty });
  const others = t("history.skipped", { count: skipped });
  drawFilter("#filter", "broken", faulty, faults, t("history.show_broken"));
  drawFilter("#skipped", "skipped", skipped, others, t("history.show_skipped"));
  redraw(find("#hands"), hands, () => hands.map((row) => entry(row, title)));
  find("#pages").hidden = pages < 2;
  redraw(find("#pages"), [page, pages], () => [
    pageLink(t("history.previous"), page - 1, pages),
    el("span", {}, t("history.page_of", { page, pages })),
    pageLink(t("history.next"), page + 1, pages),
  ]);
  if (reading) setTimeout(load, POLL_MS);
}

async function load() {
  try {
    draw(await api(`${path}/hands?${asked}`));
    find("#problem").textContent = "";
  } catch (caught) {
    const error = apiError(caught);
    find("#problem").textContent = error.message;
    if (error.status !== undefined) fill(find("#tally"));
    if (error.status === undefined) setTimeout(load, 3 * POLL_MS);
  }
}

await load();
document.querySelector("#hands [aria-current]")?.scrollIntoView({ block: "center" });
