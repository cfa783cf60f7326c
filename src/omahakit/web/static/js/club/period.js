// Which season a page shows. It is kept in the address, where "all" is all time.

/** @import {Season} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { asked } from "./paging.js";
import { day } from "./parts.js";

/** @param {string} name @param {string} value */
export function keepInAddress(name, value) {
  const query = new URLSearchParams(location.search);
  if (value) query.set(name, value);
  else query.delete(name);
  history.replaceState(null, "", `?${query}`);
}

/** As the routes take it: "" for all time. @param {Club} club */
export function seasonShown({ view }) {
  if (asked("season") === "all") return "";
  return String(
    view.seasons.find(({ id }) => String(id) === asked("season"))?.id ?? view.current_season ?? "",
  );
}

/** @param {Season} season */
export const span = ({ first, last }) =>
  last
    ? t("club.span", { first: day(first), last: day(last) })
    : t("club.since", { first: day(first) });

/** @param {Club} club @param {() => void} changed */
export function seasonPicker(club, changed) {
  const select = el("select");
  const label = el("label", {}, t("club.season"), select);
  select.addEventListener("change", () => {
    keepInAddress("season", select.value);
    keepInAddress("unit", "");
    changed();
  });
  club.watch(() => {
    const { seasons } = club.view;
    label.hidden = !seasons.length;
    redraw(select, seasons, () => [
      ...seasons.map(({ id, title }) => new Option(title, String(id))),
      new Option(t("club.all_time"), "all"),
    ]);
    select.value = seasonShown(club) || "all";
  });
  return label;
}
