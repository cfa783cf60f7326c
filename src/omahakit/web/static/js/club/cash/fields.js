import { el } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** A cash night's title, date and currency. @param {{title: string, date: string, currency: string, cents: boolean}} night */
export function nightFields(night) {
  const title = el("input", {
    value: night.title,
    autocomplete: "off",
    placeholder: t("club.optional"),
  });
  const date = el("input", { type: "date", value: night.date });
  const currency = el("input", { value: night.currency, autocomplete: "off" });
  return {
    fields: [
      el("label", {}, t("cash.title"), title),
      el(
        "div",
        { class: "pair" },
        el("label", {}, t("cash.currency"), currency),
        el("label", {}, night.date ? t("cash.date") : t("cash.date_if_other"), date),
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
