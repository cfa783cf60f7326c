import { api, apiError } from "../lib/api.js";
import { formDialog, toast } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { recall } from "../lib/saved.js";
import { when } from "../lib/when.js";

/** @typedef {{url: string, title: string, summary: string, name: string, ended: boolean, updated: number}} Joined */

// More would push the offers off the screen.
const LATEST = matchMedia("(min-width: 760px)").matches ? 3 : 2;

/** Go to a new table of bots, or give the refusal. @param {string} [password] */
async function practise(password) {
  try {
    location.assign((await api("practice", { name: recall("name") || undefined, password })).url);
    return null;
  } catch (error) {
    return apiError(error);
  }
}

function askForPassword() {
  const input = el("input", {
    type: "password",
    autocomplete: "current-password",
    autofocus: true,
    required: true,
  });
  formDialog(
    "Play against bots",
    [el("label", {}, "This server’s password", input)],
    "Play",
    async () => (await practise(input.value))?.message ?? null,
  );
}

/** @param {Joined} table */
function entry(table) {
  const facts = [
    table.ended && "Ended",
    table.name && `As ${table.name}`,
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

const practice = find("#practice");
practice.addEventListener("click", async () => {
  practice.toggleAttribute("disabled", true);
  const refusal = await practise();
  if (!refusal) return;
  practice.toggleAttribute("disabled", false);
  if (refusal.body.field === "password") askForPassword();
  else toast(refusal.message);
});

// Also fires when the Back button restores the page as it was left.
addEventListener("pageshow", async () => {
  practice.toggleAttribute("disabled", false);
  try {
    /** @type {Joined[]} */
    const tables = await api("tables");
    find("#tables").hidden = !tables.length;
    tables.sort((a, b) => Number(a.ended) - Number(b.ended) || b.updated - a.updated);
    fill(find("#latest"), ...tables.slice(0, LATEST).map(entry));
    fill(find("#earlier ul"), ...tables.slice(LATEST).map(entry));
    find("#earlier").hidden = tables.length <= LATEST;
  } catch (error) {
    toast(apiError(error).message);
  }
});
