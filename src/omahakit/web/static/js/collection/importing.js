// One import as its page shows it: the progress, and then what came of it.

/** @import {Fault, Imported} from "./shapes.js" */

import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, el, fill, find } from "../lib/dom.js";
import { ignoreDoubleTaps } from "../lib/double-tap.js";
import { t } from "../lib/words.js";
import { faultList } from "./faults.js";
import { collection, drawTabs, linkButton, page, route } from "./frame.js";
import { send } from "./sending.js";

/** A request of an import. @typedef {{path: string, weight: number, body: (password: string) => Blob | string}} Step */

const FAULTS_SHOWN = 20;
let isBusy = false;

addEventListener("beforeunload", (event) => {
  if (isBusy) event.preventDefault();
});

const passwordField = () =>
  /** @type {HTMLInputElement | null} */ (document.querySelector("[name=password]"));

/** @param {Imported[]} parts @param {Fault[]} unsent */
function outcome(parts, unsent) {
  /** @param {(part: Imported) => number | undefined} of */
  const sum = (of) => parts.reduce((total, part) => total + (of(part) ?? 0), 0);
  const [added, repeated] = [sum((part) => part.added), sum((part) => part.repeated)];
  const others = sum((part) => part.left_out.skipped);
  const leftOut = sum((part) => Object.values(part.left_out).reduce((a, b) => a + b, 0));
  const broken = leftOut - others + unsent.length;
  const faults = [...unsent, ...parts.flatMap((part) => part.faults)].slice(0, FAULTS_SHOWN);
  const news = [
    added + repeated + leftOut + broken
      ? t("collection.added", { count: added })
      : t("collection.none_found"),
    repeated && t("collection.repeated", { hands: repeated }),
    others && t("collection.other_games", { hands: others }),
    broken && t("collection.left_broken", { hands: broken }),
  ];
  return { news: news.filter(Boolean).join(" "), faults, broken, any: added + repeated > 0 };
}

/** @param {string} password */
async function beginCollection(password) {
  collection.id ||= (await api("collections", { password })).id;
  history.replaceState(null, "", page("/add"));
  drawTabs();
}

/** @param {Step[]} steps @param {Fault[]} [unsent] files that are left out beforehand
 * @returns {Promise<boolean>} whether every step was taken */
export async function runImport(steps, unsent = []) {
  if (isBusy) {
    toast(t("collection.busy"));
    return false;
  }
  isBusy = true;
  const [box, stopper] = [find("#import"), new AbortController()];
  const status = el("p", { role: "status" }, t("collection.adding"));
  const bar = el("progress", { "aria-label": t("collection.adding_bar"), value: 0 });
  // It takes the place of "Try again", so a second tap would stop what the first began.
  ignoreDoubleTaps();
  const stop = button(t("collection.stop"), () => stopper.abort());
  fill(box, status, bar, stop);
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
  const total = steps.reduce((sum, step) => sum + step.weight, 0);
  const password = passwordField()?.value ?? "";
  /** @type {Imported[]} */
  const parts = [];
  let [done, problem] = [0, ""];
  try {
    await beginCollection(password);
    for (const { path, weight, body } of steps) {
      const report = (/** @type {number} */ share) => {
        bar.value = (done + share * weight) / total;
      };
      parts.push(await send(route(path), body(password), report, stopper.signal));
      done += weight;
    }
  } catch (caught) {
    const error = apiError(caught);
    problem = error.message;
    if (error.body.field === "password") passwordField()?.focus();
  } finally {
    isBusy = false;
  }
  const { news, faults, broken, any } = outcome(parts, unsent);
  status.textContent = problem && !parts.length ? "" : news;
  bar.remove();
  stop.remove();
  const rest =
    broken > faults.length && el("a", { href: page("/broken") }, t("collection.other_broken"));
  const after = [
    problem && el("p", { class: "error", role: "alert" }, problem),
    problem &&
      el(
        "button",
        { type: "button", id: "again", onclick: () => runImport(steps.slice(parts.length)) },
        t("collection.try_again"),
      ),
    any &&
      el(
        "div",
        { class: "pair" },
        linkButton(t("collection.see_hands"), page(""), "primary"),
        linkButton(t("collection.see_figures"), page("/figures")),
      ),
    faults.length > 0 && faultList(faults),
    rest,
  ];
  box.append(...after.flatMap((each) => (each ? [each] : [])));
  return !problem;
}
