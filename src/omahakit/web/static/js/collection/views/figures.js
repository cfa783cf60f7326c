// The figures of the histories' own player, or of the one whom the question names.

/** @import {Overview} from "../shapes.js" */
import { el } from "../../lib/dom.js";
import { asked } from "../address.js";
import { drawQuestion } from "../filters.js";
import { ask, linkButton, nothingYet, page, route } from "../frame.js";
import { drawReport, figuresQuery, section } from "../report.js";

export async function draw() {
  /** @type {Overview} */
  const overview = await ask(route(""));
  if (!overview.hands) return [nothingYet()];
  drawQuestion(overview);
  if (overview.own_hands || asked("player"))
    return drawReport(await ask(route("/figures", figuresQuery())), overview);
  return [
    section(
      "Whose figures?",
      el("p", {}, "These histories do not say which player is you."),
      linkButton("Choose a player", page("/players"), "primary"),
    ),
  ];
}
