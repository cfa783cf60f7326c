/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));

/** Keep the screen on, where the browser allows it: over plain HTTP it does not. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) {
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
