/** @import {ClubListed} from "../types.js" */

import "./practice.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { t } from "../lib/words.js";

/** @typedef {{url: string, title: string, summary: string, name: string, ended: boolean, updated: number}} Joined */

// More would push the offers off the screen.
const LATEST = matchMedia("(min-width: 760px)").matches ? 3 : 2;

/** @param {Joined} table */
function entry(table) {
  const facts = [
    table.ended && t("home.ended"),
    table.name && t("home.as", { name: table.name }),
    when(table.updated),
  ].filter(Boolean);
  return el(
    "li",
    {},
    el(
      "a",
      { class: "box", href: table.url },
      el("b", {}, table.title || table.summary),
      table.title && el("span", {}, table.summary),
      el("small", { class: "muted" }, facts.join(" · ")),
    ),
  );
}

/** @param {ClubListed} club */
const clubEntry = ({ url, title, name }) =>
  el(
    "li",
    {},
    el(
      "a",
      { class: "box", href: url },
      el("b", {}, title),
      el("small", { class: "muted" }, t("home.as", { name })),
    ),
  );

// Also fires when the Back button restores the page as it was left.
addEventListener("pageshow", async () => {
  try {
    /** @type {[Joined[], ClubListed[]]} */
    const [tables, clubs] = await Promise.all([api("tables"), api("clubs")]);
    find("#clubs").hidden = !clubs.length;
    fill(find("#clubs ul"), ...clubs.slice(0, LATEST).map(clubEntry));
    find("#tables").hidden = !tables.length;
    tables.sort((a, b) => Number(a.ended) - Number(b.ended) || b.updated - a.updated);
    fill(find("#latest"), ...tables.slice(0, LATEST).map(entry));
    fill(find("#earlier ul"), ...tables.slice(LATEST).map(entry));
    find("#earlier").hidden = tables.length <= LATEST;
  } catch (error) {
    toast(apiError(error).message);
  }
});
