// A tap that opens or closes a dialog puts something else under the finger, such as the button
// that confirms, or Fold. The second tap of a double tap must not press it.

// The taps of a double tap are closer than these, and those of someone stepping on are not.
export const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @type {{tap: MouseEvent, dialog: Element | undefined} | undefined} */
let last;
let isTouch = false;
let guardsButtons = false;

/** For a page on which a button gives way to another, such as the one that undoes it. */
export function ignoreDoubleTaps() {
  guardsButtons = true;
}

/** A mouse's clicks come counted, but not every phone counts taps. @param {MouseEvent} tap @param {MouseEvent} before */
const repeats = (tap, before) =>
  isTouch
    ? tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP_PIXELS
    : tap.detail > 1;

/** @param {MouseEvent} tap */
function screen(tap) {
  // A key or a script made this click.
  if (!tap.detail) return;
  const dialog = topDialog();
  const isGuarded = guardsButtons && tap.target instanceof Element && tap.target.closest("button");
  if (last && (isGuarded || last.dialog !== dialog) && repeats(tap, last.tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else last = { tap, dialog };
}

addEventListener("click", screen, { capture: true });
addEventListener(
  "pointerdown",
  (event) => {
    isTouch = event.pointerType !== "mouse";
  },
  { capture: true },
);
