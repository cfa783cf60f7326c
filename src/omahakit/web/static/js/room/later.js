// What a table can be drawn without is fetched after its first view.

/** @import {Room} from "../page-types.js" */
/** @import {Connection} from "./connection.js" */
import { toast } from "../lib/dialog.js";
import { t } from "../lib/words.js";

const FETCH_AFTER_MS = 1000;

const fetchExtras = () => import("./extras.js");

/** So that no tap waits for the network. A failure is left for that tap to find. */
export const fetchSoon = () => setTimeout(() => fetchExtras().catch(() => {}), FETCH_AFTER_MS);

/** @param {(extras: typeof import("./extras.js")) => unknown} use */
export function later(use) {
  fetchExtras().then(use, recover);
}

/**
 * Begin to check the deals. Commands wait for that, so that no hand that they bring about lacks
 * this page's seed, and none is played unchecked.
 * @param {Connection} connection @param {() => Room} room
 * @returns {() => Promise<boolean>} whether a command may go on
 */
export function checkSoon(connection, room) {
  const begun = import("../proof/at-table.js").then(
    ({ checkDeals }) => checkDeals(room().id, connection).see(room().view),
    () => "failed",
  );
  return async () => {
    if ((await begun) !== "failed") return true;
    recover();
    return false;
  };
}

/** A browser does not try a failed module twice, and after an upgrade it may not fit this page. */
function recover() {
  if (document.querySelector(".room.offline")) toast(t("site.unreachable"));
  else location.reload();
}
