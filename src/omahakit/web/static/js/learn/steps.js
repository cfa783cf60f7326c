// What the pages that ask questions share: waiting for them, and showing how far one has come.
import { api, apiError } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** A failure is shown in `root` with a way to try again. @param {HTMLElement} root @param {string} path @param {Promise<any>} [reply] @returns {Promise<any>} */
export async function fetchInto(root, path, reply = api(path)) {
  // A request that has been overtaken writes only to this, which has left the page by then.
  const holder = el(
    "div",
    { class: "stack" },
    el("p", { class: "muted waiting" }, t("learn.dealing")),
  );
  fill(root, holder);
  try {
    return await reply;
  } catch (caught) {
    const { message } = apiError(caught);
    await new Promise((resolve) =>
      fill(
        holder,
        el("p", { class: "error", role: "alert" }, message),
        button(t("learn.retry"), () => resolve(null)),
      ),
    );
    return fetchInto(root, path);
  }
}

/** @param {HTMLElement} bar @param {number} at from 0 @param {number} count */
export function drawSteps(bar, at, count) {
  bar.hidden = false;
  bar.setAttribute(
    "aria-label",
    t("learn.step", { number: Math.min(at + 1, count), total: count }),
  );
  const marks = Array.from({ length: count }, (_, each) =>
    el("span", { class: each < at ? "done" : each === at ? "now" : undefined }),
  );
  fill(bar, ...marks);
}
