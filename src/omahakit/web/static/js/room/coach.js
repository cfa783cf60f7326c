// The coach's toggle in the bar. The coach itself is fetched only once it is switched on.
/** @import {Room} from "../page-types.js" */
/** @import {CoachStrip} from "../learn/coach-strip.js" */
import { button, el, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";

/** @type {HTMLElement | undefined} */
let toggle;
/** @type {Promise<CoachStrip> | undefined} */
let strip;

/** @param {Room} room */
export function drawCoach(room) {
  if (!room.view.you.may_coach && !toggle) return;
  toggle ??= addToggle(room);
  toggle.hidden = !room.view.you.may_coach;
  toggle.setAttribute("aria-pressed", String(isOn(room)));
  if (isOn(room)) strip ??= import("../learn/coach-strip.js").then((m) => new m.CoachStrip(room));
  strip?.then((loaded) => loaded.draw(isOn(room)));
}

/** @param {Room} room */
const isOn = (room) => Boolean(room.view.you.may_coach) && recall("coach") === "on";

/** @param {Room} room */
function addToggle(room) {
  const flip = () => {
    remember("coach", recall("coach") === "on" ? "off" : "on");
    drawCoach(room);
  };
  const added = button(t("coach.name"), flip, "coach-toggle");
  document.head.append(el("link", { rel: "stylesheet", href: "/static/css/coach.css" }));
  find(".bar h1").after(added);
  return added;
}
