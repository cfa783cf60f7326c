/** @import {ClubNights} from "../../types.js" */
import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import { nightList } from "../nights.js";
import { asked, pageLinks } from "../paging.js";
import { box, heading, linkButton } from "../parts.js";

openClub(t("club.nights"), (club) => {
  const [list, skip] = [box(), Number(asked("skip")) || 0];
  club.follow(
    () => `nights?skip=${skip}`,
    (/** @type {ClubNights} */ { nights, more }) =>
      redraw(list, [nights, more], () => [
        heading(t("club.past_nights")),
        nightList(club, nights),
        pageLinks("skip", more && skip + nights.length),
        club.view.you.organiser && linkButton(t("club_import.heading"), `${club.url}/import`),
      ]),
  );
  return [list];
});
