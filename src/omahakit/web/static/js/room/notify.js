// A notification of one's turn, from a page in the background.

import { choice } from "../lib/choices.js";
import { t } from "../lib/words.js";

// Chrome on Android shows notifications only through a service worker, and plain HTTP has none.
export const CAN_NOTIFY = "serviceWorker" in navigator && "Notification" in window;

// No page lies under this folder, so the worker can never stand between a page and the server.
const SCOPE = "/static/js/";

/** Ask the user, within a tap. @returns {Promise<string>} what went wrong */
export async function allowNotifications() {
  if ((await Notification.requestPermission()) !== "granted") return t("room.own.notify_blocked");
  return navigator.serviceWorker.register(`${SCOPE}turn-worker.js`).then(
    () => "",
    () => t("room.own.notify_failed"),
  );
}

// In order, so that a withdrawal never overtakes what it withdraws.
let queue = Promise.resolve();

/** @param {(worker: ServiceWorkerRegistration) => Promise<void>} use */
function withWorker(use) {
  if (choice("notify") === "off" || !CAN_NOTIFY || Notification.permission !== "granted") return;
  queue = queue
    .then(() => navigator.serviceWorker.getRegistration(SCOPE))
    .then((worker) => (worker?.active ? use(worker) : undefined))
    .catch(reportError);
}

/** @param {string} title @param {string} body */
export function notify(title, body) {
  const about = { body, tag: location.pathname, icon: "/static/img/icon-192.png" };
  withWorker((worker) => worker.showNotification(title, about));
}

export function withdrawNotification() {
  withWorker(async (worker) => {
    for (const shown of await worker.getNotifications({ tag: location.pathname })) shown.close();
  });
}
