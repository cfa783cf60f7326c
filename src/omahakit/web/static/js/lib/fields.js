// A form's plain values, in and out of the fields that bear their names.

/** @typedef {(name: string) => HTMLInputElement} Fields */

/** @param {Fields} field @param {Record<string, unknown>} model gives each value's name and type */
export function readFields(field, model) {
  /** @type {Record<string, unknown>} */
  const form = {};
  for (const [name, usual] of Object.entries(model)) {
    if (typeof usual === "boolean") form[name] = field(name).checked;
    else if (typeof usual === "number") form[name] = Math.trunc(Number(field(name).value));
    else if (typeof usual === "string") form[name] = field(name).value;
  }
  return form;
}

/** @param {Fields} fieldNamed @param {Record<string, unknown>} form */
export function writeFields(fieldNamed, form) {
  for (const [name, value] of Object.entries(form)) {
    if (typeof value === "object") continue;
    const field = fieldNamed(name);
    const text = field.type === "number" && !value ? "" : String(value);
    if (typeof value === "boolean") field.checked = value;
    else field.value = text;
    // A table made through the API may hold a value that the list lacks.
    if (field.type === "select-one" && field.value !== text)
      field.append(new Option(text, text, true, true));
  }
}
