// A long list, a page at a time. The page is in the address, so Back keeps the reader's place.

import { button } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { linkButton, pair } from "./parts.js";

const FIRST_ROWS = 20;

/** The lists that the reader has opened, which stay open when they are drawn again. @type {Set<string>} */
const opened = new Set();

/** Hide all but the first rows and the reader's own. Gives the button that shows them. @param {string} list @param {HTMLElement[]} rows */
export function showAll(list, rows) {
  const rest = rows.slice(FIRST_ROWS).filter((row) => !row.classList.contains("own"));
  if (opened.has(list) || !rest.length) return false;
  for (const row of rest) row.hidden = true;
  const open = button(t("club.show_all", { count: rows.length }), () => {
    opened.add(list);
    for (const row of rest) row.hidden = false;
    open.remove();
    rest[0].querySelector("a")?.focus();
  });
  return open;
}

/** The query's value, or "". @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {string} name in the query @param {number | false} next its value for the page after this */
export const pageLinks = (name, next) =>
  pair(
    asked(name) && linkButton(t("club.latest"), location.pathname),
    next !== false && linkButton(t("club.earlier"), `?${name}=${next}`),
  );
