// iOS sends no click for a tap on something that does nothing, such as the TV display.
const GESTURES = ["touchend", "click", "keydown"];

/** Call back within each tap or key, when browsers allow what they otherwise refuse. @param {() => void} callback */
export function onGesture(callback) {
  for (const type of GESTURES) addEventListener(type, callback, { capture: true, passive: true });
}

/** Call back whenever the page is in sight again. @param {() => void} callback */
export function onReturn(callback) {
  document.addEventListener("visibilitychange", () => document.hidden || callback());
}
