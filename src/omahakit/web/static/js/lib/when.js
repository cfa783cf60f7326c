import { date } from "./words.js";

/** @param {string | number} time */
export const when = (time) => date(time, { dateStyle: "medium", timeStyle: "short" });

/** The time in a "datetime-local" field, which is this device's own. @param {HTMLInputElement} field */
export const readTime = ({ value }) => (value ? new Date(value).getTime() : null);

/** As a "datetime-local" field holds it. @param {number} time */
export const localTime = (time) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
