// The hands that the question finds.

/** @import {Child} from "../../lib/dom.js" */
/** @import {Overview, Row} from "../shapes.js" */
import { handCount } from "../../lib/amounts.js";
import { inlineCards } from "../../lib/cards.js";
import { openDialog } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { rich, t } from "../../lib/words.js";
import { asked, note, question, thisPage } from "../address.js";
import { drawQuestion } from "../filters.js";
import { ask, choice, linkButton, listOf, nothingYet, page, route } from "../frame.js";
import { heading, nextOrder } from "../sorting.js";
import { handTime, result, unsigned, valueWord } from "../words.js";

/** @type {Record<string, string>} */
const SORTS = {
  time: t("collection.sort.time"),
  net: t("figures.net"),
  net_bb: t("collection.sort.net_bb"),
  expected: t("figures.expected"),
  pot: t("collection.sort.pot"),
  pot_kind: t("figures.filter.pot"),
  position: t("figures.filter.position"),
  cards: t("collection.sort.cards"),
  board: t("collection.sort.board"),
  street: t("collection.sort.street"),
  stack: t("collection.sort.stack"),
  stakes: t("figures.filter.stakes"),
  game: t("figures.filter.game"),
  site: t("figures.filter.site"),
  table: t("collection.sort.table"),
  players: t("figures.filter.players"),
  number: t("collection.sort.number"),
  imported: t("collection.sort.imported"),
  tags: t("collection.sort.tags"),
  note: t("collection.sort.note"),
};
const order = asked("sort") || "-time";

/** @param {string | null} text */
const cards = (text) => inlineCards(text?.match(/[2-9TJQKA][cdhs]/g) ?? []);

/** By what each sorts. @type {Record<string, (row: Row, overview: Overview) => Child>} */
const COLUMNS = {
  time: (row) => {
    const href = page(`/replay/${row.id}`, question());
    // So that the browser's Back finds this hand too.
    const onclick = () => note({ hand: row.id, page: "" });
    return el(
      "a",
      { href, onclick },
      row.time ? handTime(row.time) : t("collection.hand_number", { number: row.number }),
    );
  },
  game: (row, { titles }) => valueWord("game", row.game, titles),
  stakes: (row) => valueWord("stakes", row.stakes),
  position: (row) => row.position,
  cards: (row) => cards(row.cards),
  board: ({ board }) => board && el("span", { class: "boards" }, ...board.split(" ").map(cards)),
  pot_kind: (row) => valueWord("pot", row.pot_kind),
  pot: (row) => unsigned(row.pot),
  net: (row) =>
    row.net !== null &&
    result(row.net, valueWord("currency", row.currency.replace("tournament ", ""))),
  net_bb: (row) => row.net_bb !== null && result(row.net_bb.toFixed(1), t("figures.bb")),
  tags: ({ tags, note }) =>
    Boolean(tags.length || note) &&
    el(
      "span",
      {},
      ...tags.map((tag) => el("bdi", { class: "hand-tag" }, tag)),
      el("bdi", {}, note),
    ),
};

/** @param {Row[]} rows @param {Overview} overview */
function table(rows, overview) {
  const heads = Object.keys(COLUMNS).map((name) => {
    const href = listOf({ sort: nextOrder(name, order) });
    return heading(name, order, el("a", { href }, SORTS[name]), `of-${name}`);
  });
  const lines = rows.map((row) =>
    el(
      "tr",
      { "aria-current": row.id === asked("hand") && "true" },
      ...Object.entries(COLUMNS).map(([name, cell]) =>
        el("td", { class: `of-${name}` }, cell(row, overview)),
      ),
    ),
  );
  return el(
    "table",
    { class: "hand-list", "aria-label": t("figures.hands") },
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...lines),
  );
}

function sorter() {
  const name = order.replace(/^-/, "");
  const isFalling = order.startsWith("-");
  const go = (/** @type {string} */ to) => location.assign(listOf({ sort: `-${to}` }));
  const way =
    name === "time"
      ? [t("collection.oldest_first"), t("collection.newest_first")]
      : [t("collection.least_first"), t("collection.most_first")];
  return el(
    "div",
    { class: "sorter" },
    choice(t("collection.sort_by"), SORTS, name, go).label,
    linkButton(way[Number(isFalling)], listOf({ sort: nextOrder(name, order) }), "turn"),
  );
}

/** @param {number} hands */
function offerDownloads(hands) {
  const forms = {
    parquet: "Parquet",
    phh: "PHH",
    pokerstars: t("collection.pokerstars_text"),
    ohh: "Open Hand History",
  };
  openDialog(
    t("collection.download", { count: hands }),
    el("p", { class: "muted" }, t("collection.parquet_note")),
    ...Object.entries(forms).map(([form, label]) =>
      el(
        "a",
        { class: "button", href: page(`/download/${form}`, question()), download: true },
        label,
      ),
    ),
  );
}

/** @param {number} at @param {number} pages */
function paging(at, pages) {
  /** @param {string} label @param {number} to */
  const link = (label, to) =>
    to < 1 || to > pages ? el("span") : linkButton(label, thisPage({ page: to, hand: "" }));
  const where = el("span", {}, t("history.page_of", { page: at, pages }));
  const links = [link(t("history.previous"), at - 1), where, link(t("history.next"), at + 1)];
  return pages > 1 && el("nav", { class: "pages", "aria-label": t("history.pages") }, ...links);
}

/** @param {Overview} overview */
function broken({ left_out: { repeated: _, skipped: __, ...faults } }) {
  const total = Object.values(faults).reduce((sum, each) => sum + each, 0);
  const link = el("a", { href: page("/broken") }, t("collection.see_why"));
  return (
    total > 0 &&
    el("p", { class: "muted" }, ...rich("collection.some_broken", { count: total, link }))
  );
}

export async function draw() {
  const query = question({ page: asked("page"), hand: asked("hand") });
  /** @type {Overview} */
  const overview = await ask(route(""));
  if (!overview.hands) return [nothingYet(), broken(overview)];
  drawQuestion(overview);
  /** @type {{count: number, page: number, pages: number, hands: Row[]}} */
  const found = await ask(route("/hands", query));
  if (!found.count) return [el("p", { id: "tally" }, t("collection.none_pass"))];
  const tally =
    found.count === overview.hands
      ? handCount(found.count)
      : t("collection.found_of", { found: found.count, count: overview.hands });
  return [
    el("div", { class: "list-head" }, el("h2", { id: "tally" }, tally), sorter()),
    table(found.hands, overview),
    paging(found.page, found.pages),
    el(
      "div",
      { class: "tools" },
      button(t("collection.download_these"), () => offerDownloads(found.count)),
    ),
    el("p", { class: "muted" }, t("collection.times_note")),
    broken(overview),
  ];
}
