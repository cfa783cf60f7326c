import { find } from "../../lib/dom.js";
import { showLuck } from "../../lib/luck.js";
import { t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import { seasonPicker, seasonShown } from "../period.js";

openClub(t("luck.title"), (club) => {
  const show = () => showLuck(`clubs/${club.id}/luck?season=${seasonShown(club)}`);
  find("#content h2").after(seasonPicker(club, show));
  show();
  return [];
});
