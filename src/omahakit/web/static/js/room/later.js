// What a table needs only once something is tapped is fetched after its first view.

import { toast } from "../lib/dialog.js";
import { t } from "../lib/words.js";

const FETCH_AFTER_MS = 1000;

const fetchExtras = () => import("./extras.js");

/** So that no tap waits for the network. A failure is left for that tap to find. */
export const fetchSoon = () => setTimeout(() => fetchExtras().catch(() => {}), FETCH_AFTER_MS);

/** @param {(extras: typeof import("./extras.js")) => unknown} use */
export function later(use) {
  // A browser does not try a failed module twice, and after an upgrade it may not fit this page.
  const recover = () =>
    document.querySelector(".room.offline") ? toast(t("site.unreachable")) : location.reload();
  fetchExtras().then(use, recover);
}
