/** @import {ClubNights} from "../../types.js" */
import { redraw } from "../../lib/dom.js";
import { openClub } from "../frame.js";
import { nightList } from "../nights.js";
import { asked, pageLinks } from "../paging.js";
import { box, heading, linkButton } from "../parts.js";

openClub("Nights", (club) => {
  const [list, skip] = [box(), Number(asked("skip")) || 0];
  club.follow(
    () => `nights?skip=${skip}`,
    (/** @type {ClubNights} */ { nights, more }) =>
      redraw(list, [nights, more], () => [
        heading("Past nights"),
        nightList(club, nights),
        pageLinks("skip", more && skip + nights.length),
        club.view.you.organiser && linkButton("Bring in earlier results", `${club.url}/import`),
      ]),
  );
  return [list];
});
