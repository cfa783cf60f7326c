// One player: how they play, and how you have done with them at the table.

/** @import {Figures, Overview, Players} from "../shapes.js" */
import { el, fill, find } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { asked, changed } from "../address.js";
import { drawQuestion } from "../filters.js";
import { ask, page, route } from "../frame.js";
import { drawReport, figuresQuery, results, section } from "../report.js";
import { siteName } from "../words.js";

export async function draw() {
  const player = asked("player");
  if (!player) {
    location.replace(page("/players"));
    return [];
  }
  fill(find("h1"), el("bdi", {}, player));
  document.title = `${player} · omahakit`;
  const together = () => new URLSearchParams({ opponent: player });
  /** @type {[Overview, Players, Figures, Figures]} */
  const [overview, { names, people }, theirs, { report: yours }] = await Promise.all([
    ask(route("")),
    ask(route("/players", new URLSearchParams({ search: player }))),
    ask(route("/figures", figuresQuery())),
    ask(route("/figures", together())),
  ]);
  drawQuestion(overview);
  const joined = people.find(({ person }) => person === player)?.names;
  const known = (joined ?? names.filter(({ name }) => name === player)).map(
    ({ name, site }) => `${name} (${siteName(site)})`,
  );
  return [
    el("p", { class: "muted" }, known.join(" · ")),
    ...drawReport(theirs, overview),
    yours.hands > 0 &&
      section(
        t("collection.your_results"),
        el("p", { class: "muted" }, t("collection.your_results_note")),
        results(yours, (changes) => page("", changed(together(), changes))),
      ),
  ];
}
