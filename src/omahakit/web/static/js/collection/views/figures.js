// The figures of the histories' own player, or of the one whom the question names.

/** @import {Overview} from "../shapes.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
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
      t("collection.whose"),
      el("p", {}, t("collection.no_hero")),
      linkButton(t("collection.choose_player"), page("/players"), "primary"),
    ),
  ];
}
