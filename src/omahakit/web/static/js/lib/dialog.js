/** @import {Child} from "./dom.js" */

import "./double-tap.js";
import { el, find } from "./dom.js";
import { t } from "./words.js";

/** Open a modal dialog in place of any other. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  closeDialog();
  return openOver(title, ...content);
}

/** Open a modal dialog above any other. @param {string} title @param {Child[]} content */
export function openOver(title, ...content) {
  const close = el("button", {
    type: "button",
    class: "icon close",
    "aria-label": t("site.close"),
    onclick: () => dialog.close(),
  });
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("header", {}, el("h2", {}, title), close),
    el("div", { class: "stack" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    const box = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (event.target === dialog && outside) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * A dialog with one form. It stays open, with what was typed, until `submit` succeeds.
 * @param {string} title @param {Child[]} fields @param {string} verb
 * @param {() => Promise<string | null>} submit gives what went wrong, or null
 * @param {string} [style] of the button
 */
export function formDialog(title, fields, verb, submit, style = "primary") {
  const error = el("p", { class: "error", role: "alert" });
  const confirm = el("button", { class: style }, verb);
  const form = el("form", { class: "stack" }, ...fields, error, confirm);
  const dialog = openDialog(title, form);
  form.addEventListener("input", () => error.replaceChildren(), { capture: true });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (confirm.disabled || confirm.hidden) return;
    error.replaceChildren();
    confirm.disabled = true;
    const problem = await submit();
    confirm.disabled = false;
    error.textContent = problem;
    if (problem === null) dialog.close();
    else error.scrollIntoView({ block: "nearest" });
  });
  return { form, error, confirm };
}

/** @param {string} title @param {(HTMLElement | false)[]} buttons */
export function group(title, buttons) {
  return (
    buttons.some(Boolean) &&
    el("section", { class: "stack" }, el("h3", {}, title), el("div", { class: "pair" }, ...buttons))
  );
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = find(".toast");
  if (document.querySelector("dialog[open]") && element.showPopover) {
    // Only a popover shown after a modal dialog is drawn above it.
    element.popover = "manual";
    element.togglePopover(false);
    element.showPopover();
  }
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 4000);
}
