// What every Hands page has: its collection, its tabs, and waiting for an answer.

/** @import {Changes} from "./shapes.js" */
import { api } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { question, withQuery } from "./address.js";

const REST_MS = 300;
const head = find(".page-head").dataset;

export const view = head.view ?? "";
/** Its id is empty until a browser's first hands are added. */
export const collection = { id: head.collection ?? "" };

/** @param {string} rest @param {URLSearchParams} [query] */
export const page = (rest, query) => withQuery(`/hands/${collection.id}${rest}`, query);
/** @param {string} rest @param {URLSearchParams} [query] */
export const route = (rest, query) => withQuery(`collections/${collection.id}${rest}`, query);
/** The list of the question's hands. @param {Changes} changes */
export const listOf = (changes) => page("", question(changes));

/** Like `api`, but it waits while the server reads files that its index lacks.
 * @param {string} path @param {unknown} [body] */
export async function ask(path, body) {
  const bar = /** @type {HTMLProgressElement} */ (find("#waiting progress"));
  for (;;) {
    const answer = await api(path, body);
    if (answer.progress === undefined) {
      if (!bar.hidden) find("#waiting").hidden = bar.hidden = true;
      return answer;
    }
    find("#waiting").hidden = bar.hidden = false;
    bar.value = answer.progress;
    fill(find("#waiting p"), t("collection.reading"));
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
}

export function drawTabs() {
  const kept = view === "opponent" ? new URLSearchParams() : question();
  /** @type {[string, string, string[]][]} */
  const tabs = [
    [t("collection.tab.hands"), page("", kept), ["list", "broken"]],
    [t("collection.tab.figures"), page("/figures", kept), ["figures"]],
    [t("collection.tab.players"), page("/players", kept), ["players", "opponent"]],
    [t("collection.tab.settings"), page("/settings", kept), ["settings", "files"]],
  ];
  fill(
    find("#tabs"),
    ...tabs.map(([label, href, views]) =>
      el("a", { href, "aria-current": views.includes(view) && "page" }, label),
    ),
  );
  find("#tabs").hidden = !collection.id;
  document.querySelector("#add")?.removeAttribute("hidden");
}

/** @param {string} label @param {string} href @param {string} [style] */
export const linkButton = (label, href, style = "") =>
  el("a", { class: `button ${style}`, href }, label);

/** @param {string} label @param {Record<string, string>} options by their values
 * @param {string} chosen @param {(value: string) => unknown} [choose] */
export function choice(label, options, chosen, choose) {
  const select = el(
    "select",
    {},
    ...Object.entries(options).map(([value, text]) =>
      el("option", { value, selected: value === chosen }, text),
    ),
  );
  select.onchange = () => choose?.(select.value);
  return { select, label: el("label", {}, el("span", {}, label), select) };
}

export const nothingYet = () =>
  el(
    "div",
    { class: "box stack" },
    el("p", {}, t("collection.nothing_yet")),
    linkButton(t("collection.add_first"), page("/add"), "primary"),
  );
