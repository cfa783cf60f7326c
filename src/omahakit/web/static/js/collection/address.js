// The address holds the question, so that a reload, Back and a bookmark all keep it.

/** @import {Changes} from "./shapes.js" */

/** What belongs to one page, and is no part of the question. */
const PAGES_OWN = ["page", "hand", "step", "unit", "order", "search", "table"];

/** The query's value, or "". @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).getAll(name).join(",");

/** The page's question, with these changes. @param {Changes} [changes] */
export function question(changes = {}) {
  const query = new URLSearchParams(location.search);
  for (const name of PAGES_OWN) query.delete(name);
  return changed(query, changes);
}

/** The page's whole query, with these changes. @param {Changes} changes */
export const here = (changes) => changed(new URLSearchParams(location.search), changes);

/** @param {URLSearchParams} query @param {Changes} changes */
export function changed(query, changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, String(value));
    else query.delete(name);
  }
  return query;
}

/** @param {string} path @param {URLSearchParams} [query] */
export function withQuery(path, query) {
  const text = String(query ?? "").replaceAll("%2C", ",");
  return text ? `${path}?${text}` : path;
}

/** This page, with these changes. @param {Changes} changes */
export const thisPage = (changes) => withQuery(location.pathname, here(changes));

/** Change the address, and stay on the page. @param {Changes} changes */
export const note = (changes) => history.replaceState(history.state, "", thisPage(changes));
