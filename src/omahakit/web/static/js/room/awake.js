import { onGesture, onReturn } from "./gestures.js";

let wanted = false;
/** The lock that is held or asked for. @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

// The browser lets go of the lock whenever the page is hidden, and iOS grants it only on a tap.
onReturn(request);
onGesture(request);

function request() {
  if (!wanted || lock || document.hidden) return;
  const forget = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  const asked = navigator.wakeLock?.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
  lock = asked;
}

/** Keep the screen on, where the browser allows it: over plain HTTP it does not. @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  if (on) return request();
  lock?.then((held) => held?.release());
  lock = undefined;
}
