// Text whose room is fixed. It is scaled rather than given a smaller font, which a browser that is
// set to large text would enlarge again.
import { el } from "../lib/dom.js";

const sizes = new ResizeObserver((entries) => {
  for (const room of new Set(entries.map(({ target }) => target.closest(".fitted")))) {
    if (room) fit(room);
  }
});

/** @param {Element} room */
function fit(room) {
  for (const part of room.children) {
    if (!(part instanceof HTMLElement) || !part.offsetWidth || !part.offsetHeight) continue;
    const across = room.clientWidth / part.offsetWidth;
    part.style.scale = String(Math.min(1, across, room.clientHeight / part.offsetHeight));
  }
}

/** Keep a child of a `.fitted` inside it, whatever either comes to hold. @param {HTMLElement} part */
export function shrinkToFit(part) {
  sizes.observe(part, { box: "border-box" });
  if (part.parentElement) sizes.observe(part.parentElement);
}

/** A place that the stylesheet sizes, and its content. @param {string} name a class @param {HTMLElement} part */
export function slot(name, part) {
  const room = el("span", { class: `fitted ${name}` }, part);
  shrinkToFit(part);
  return room;
}

/** An unseen line that keeps `--enlarged` on its parent at the factor by which the browser enlarges text. */
export function textGauge() {
  const gauge = el("span", { class: "gauge", "aria-hidden": "true" });
  new ResizeObserver(() => {
    const factor = Math.max(1, gauge.offsetHeight / 100);
    gauge.parentElement?.style.setProperty("--enlarged", String(factor));
  }).observe(gauge);
  return gauge;
}
