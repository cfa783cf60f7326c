/** @import {ClubForm} from "../club/game-form.js" */
/** @import {Catalog} from "../page-types.js" */

import { fill, find } from "../lib/dom.js";
import { offerManyTables } from "../lib/many-tables.js";
import { createOnSubmit, field, openForm } from "../lib/new-table.js";
import { Settings } from "../lib/settings.js";
import { number, t } from "../lib/words.js";

/** @param {Catalog} catalog @param {ClubForm | null} club */
function start(catalog, club) {
  const settings = new Settings(catalog, club?.form ?? catalog.defaults);
  const length = Math.max(...catalog.games.map((game) => game.max_seats));
  fill(
    field("bots"),
    ...Array.from(
      { length },
      (_, count) => new Option(count ? number(count) : t("new.no_bots"), String(count)),
    ),
  );
  field("bots").addEventListener("input", () => {
    find("#bot-level").hidden = field("bots").value === "0";
  });
  const read = () => ({ bots: Number(field("bots").value), bot_level: field("bot_level").value });
  createOnSubmit(settings, read, { bots: field("bots") });
  offerManyTables(settings, () => ({ bots: read().bots, players: [], sit: true }));
}

openForm(start);
