/** @import {CashListed} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { apiError } from "../../lib/api.js";
import { el, fill, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { nightFields } from "../cash/fields.js";
import { cashList, openCashNights } from "../cash/listing.js";
import { openClub } from "../frame.js";
import { box, columns, heading, note } from "../parts.js";

/** @param {Club} club */
function newNight(club) {
  const { currency, name } = club.view.nights[0]?.unit ?? { currency: "$" };
  const { fields, read } = nightFields({ title: "", date: "", currency, cents: name === "money" });
  const problem = el("p", { class: "error", role: "alert" });
  const start = el("button", { class: "primary" }, t("cash.start_night"));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      await club.send({ type: "save_cash_book", ...read() });
      location.assign(`${club.url}/cash/${club.view.cash_nights.find((each) => each.yours)?.id}`);
    } catch (error) {
      fill(problem, apiError(error).message);
    }
    start.disabled = false;
  };
  return el(
    "form",
    { class: "box stack", onsubmit, oninput: () => fill(problem) },
    heading(t("cash.start")),
    note(t("cash.about")),
    ...fields,
    problem,
    start,
  );
}

openClub(t("cash.nights"), (club) => {
  const lately = box();
  club.follow(
    () => "cash",
    (/** @type {CashListed[]} */ books) => {
      const ended = books.filter((each) => each.ended);
      redraw(lately, ended, () => cashList(club, t("cash.ended_lately"), ended));
    },
  );
  return [columns([openCashNights(club), newNight(club)], [lately])];
});
