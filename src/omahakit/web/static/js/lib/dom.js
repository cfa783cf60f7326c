/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Build an element. Strings become text nodes, so users' text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} label @param {() => unknown} onclick @param {string} [style] */
export function button(label, onclick, style) {
  return el("button", { type: "button", class: style, onclick: () => onclick() }, label);
}

/** An element that the page's template is known to have. @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraw only when `state` has changed, so that focus, a press and animations outlive other news.
 * @param {Element} element @param {unknown} state @param {() => Child[]} draw
 * @returns {boolean} whether it was redrawn
 */
export function redraw(element, state, draw) {
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  fill(element, ...draw());
  return true;
}

/** Setting the same text again would lay it out and paint it again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Select a field's text and copy it. @param {HTMLInputElement | HTMLTextAreaElement} field @returns {Promise<boolean>} whether it was copied */
export async function copyFrom(field) {
  field.select();
  field.setSelectionRange(0, field.value.length);
  // Plain HTTP has no navigator.clipboard, but the older command works there.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** Set style properties; a number is in pixels. @param {HTMLElement} element @param {Record<string, number | string>} styles */
export function style(element, styles) {
  for (const [name, value] of Object.entries(styles)) {
    element.style.setProperty(name, typeof value === "number" ? `${value}px` : value);
  }
}
