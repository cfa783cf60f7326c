/** Vibrate, unless nobody has touched the page, which Chrome logs as an error.
 * @param {number | number[]} pattern */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
