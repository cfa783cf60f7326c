// Small preferences of this browser. Storage may be blocked; they then last only for the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`omahakit.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`omahakit.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
