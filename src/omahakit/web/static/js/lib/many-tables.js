// The way from a one-table form to the form for many tables, with what has been typed.

/** @import {TableForm} from "../types.js" */
/** @import {Settings} from "./settings.js" */

import { el, find } from "./dom.js";
import { field } from "./new-table.js";
import { recall, remember } from "./saved.js";
import { t } from "./words.js";

/** @typedef {{bots: number, players: string[], sit: boolean}} Guests */

const KEY = "carried-form";

/** @param {Settings} settings @param {() => Guests} guests */
export function offerManyTables(settings, guests) {
  const carry = () => {
    const form = { ...settings.form, seats: 0, approve_seats: false };
    remember(KEY, JSON.stringify({ ...guests(), name: field("name").value, form }));
  };
  const club = new URLSearchParams(location.search).get("club");
  const why = el("span");
  const link = el(
    "a",
    { href: club ? `/tournament?${new URLSearchParams({ club })}` : "/tournament", onclick: carry },
    t("home.hold_tournament"),
  );
  const offer = el("p", { class: "lead", hidden: true }, why, " ", link);
  find(".submit").prepend(offer);
  let most = Number.POSITIVE_INFINITY;
  const draw = () => {
    const { bots, players, sit } = guests();
    const { seats, tournament } = settings.form;
    const tooMany = Math.max(seats, bots + players.length + Number(sit)) > most;
    why.textContent = tooMany
      ? t("new.table_too_small", { count: most })
      : t("new.more_players", { count: most });
    offer.classList.toggle("needed", tooMany);
    offer.hidden = !tooMany && !(tournament && Number.isFinite(most));
  };
  settings.element.addEventListener("preview", (event) => {
    most = /** @type {CustomEvent} */ (event).detail.max_seats;
    draw();
  });
  find("main form").addEventListener("input", draw);
}

/** What the other form held, once. @returns {Partial<Guests & {name: string, form: TableForm}>} */
export function takeCarried() {
  const carried = recall(KEY);
  remember(KEY, "");
  return carried ? JSON.parse(carried) : {};
}
