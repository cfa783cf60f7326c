import { el } from "../../lib/dom.js";

/** A cash night's title, date and currency. @param {{title: string, date: string, currency: string, cents: boolean}} night */
export function nightFields(night) {
  const title = el("input", { value: night.title, autocomplete: "off", placeholder: "Optional" });
  const date = el("input", { type: "date", value: night.date });
  const currency = el("input", { value: night.currency, autocomplete: "off" });
  return {
    fields: [
      el("label", {}, "Title", title),
      el(
        "div",
        { class: "pair" },
        el("label", {}, "Currency, or none for chips", currency),
        el("label", {}, night.date ? "Date" : "Date, if not tonight", date),
      ),
    ],
    read: () => ({
      title: title.value,
      date: date.value || null,
      currency: currency.value,
      cents: night.cents,
    }),
  };
}
