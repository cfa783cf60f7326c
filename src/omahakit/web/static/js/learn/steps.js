// What the pages that ask questions share: waiting for them, and showing how far one has come.
import { api, apiError } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/words.js";

const BUSY_MS = 2000;

/**
 * A failure is shown in `root` with a way to try again. A busy server is waited for.
 * @param {HTMLElement} root @param {string} path
 * @param {{reply?: Promise<any>, instead?: string}} [options] a request that is on its way already,
 * and what to offer if the server refuses this one
 * @returns {Promise<any>}
 */
export async function fetchInto(root, path, { reply = api(path), instead } = {}) {
  // A request that has been overtaken writes only to this, which has left the page by then.
  const holder = el("div", { class: "stack" });
  const wait = (/** @type {string} */ words) =>
    fill(holder, el("p", { class: "muted waiting", role: "status" }, words));
  wait(t("learn.dealing"));
  fill(root, holder);
  for (;;) {
    try {
      return await reply;
    } catch (caught) {
      const { message, status } = apiError(caught);
      if (status === 503) {
        if (holder.textContent !== message) wait(message);
        await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
        if (!holder.isConnected) return;
        reply = api(path);
        continue;
      }
      const other = status === 400 && instead;
      await new Promise((resolve) =>
        fill(
          holder,
          el("p", { class: "error", role: "alert" }, message),
          button(other ? t("learn.next") : t("site.try_again"), () => resolve(null)),
        ),
      );
      return fetchInto(root, other || path, { instead });
    }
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
