/** @import {Child} from "./dom.js" */
import { el, find } from "./dom.js";

/** Open a modal dialog in place of any other. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  closeDialog();
  const close = el("button", {
    type: "button",
    class: "icon close",
    "aria-label": "Close",
    onclick: closeDialog,
  });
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
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    const problem = await submit();
    confirm.disabled = false;
    error.textContent = problem;
    if (problem === null) dialog.close();
  });
  return dialog;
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
