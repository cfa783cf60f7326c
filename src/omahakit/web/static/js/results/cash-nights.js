/** @import {CashListed, ClubView} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { nightFields } from "./cash-fields.js";
import { day } from "./parts.js";

const form = find("#new");
const { id = "" } = form.dataset;
const start = /** @type {HTMLButtonElement} */ (find("button", form));

/** @param {unknown} error */
const fail = (error) => fill(find(".error", form), apiError(error).message);
/** @returns {Promise<CashListed[]>} */
const listed = () => api(`clubs/${id}/cash`);

/** @param {string} selector @param {string} heading @param {CashListed[]} books */
function draw(selector, heading, books) {
  const lines = books.map((book) =>
    el(
      "li",
      {},
      el(
        "span",
        {},
        el("bdi", {}, book.title || "Cash night"),
        el("small", {}, `${day(book.date)}, kept by ${book.host}`),
      ),
      el("a", { class: "button", href: `/club/${id}/cash/${book.id}` }, "Open"),
    ),
  );
  fill(find(selector), el("h2", {}, heading), el("ul", { class: "cash-rows" }, ...lines));
  find(selector).hidden = !books.length;
}

/** @param {CashListed[]} books @param {ClubView} view */
function show(books, view) {
  const [open, ended] = [false, true].map((is) => books.filter((each) => each.ended === is));
  draw("#open", "Open now", open);
  draw("#ended", "Ended lately", ended);
  const { currency, decimals } = (books[0] ?? view.nights[0])?.unit ?? { currency: "$" };
  const cents = !currency && Boolean(decimals);
  const { fields, read } = nightFields({ title: "", date: "", currency, cents });
  fill(find("#fields"), ...fields);
  return read;
}

const ready = Promise.all([listed(), api(`clubs/${id}`)]).then((got) => show(...got));
ready.catch(fail);

form.addEventListener("input", () => fill(find(".error", form)));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  try {
    await api(`clubs/${id}/commands`, { type: "save_cash_book", ...(await ready)() });
    location.assign(`/club/${id}/cash/${(await listed()).find((each) => each.yours)?.id}`);
  } catch (error) {
    fail(error);
  }
  start.disabled = false;
});
