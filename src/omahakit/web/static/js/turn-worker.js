// The service worker that shows notifications of a turn. It handles no fetch and keeps no cache.

// The pages' types are a window's, which has no `clients`.
const turnWorker = /** @type {any} */ (self);

/** @param {string} path the table's */
async function goToTable(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await turnWorker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : turnWorker.clients.openWindow(path));
}

turnWorker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goToTable(event.notification.tag));
});
