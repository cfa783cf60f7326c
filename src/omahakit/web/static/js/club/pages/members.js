/** @import {ClubMember} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import { applicants, openInvitation } from "../newcomers.js";
import { box, heading, labelled, linkedEntry, listing, note, pair, stack } from "../parts.js";
import { aboutMember, nameInput } from "../powers.js";

// A shorter list needs no search.
const MANY = 12;

/** @param {Club} club */
function addMember(club) {
  const name = nameInput();
  const why = note(t("club.about_adding"));
  club.dialog(
    t("club.add_member"),
    [why, labelled(t("club.name"), name)],
    t("club.add"),
    async () => {
      await club.send({ type: "add_member", name: name.value });
      toast(t("club.added_member", { name: name.value }));
    },
  );
}

openClub(t("club.members"), (club) => {
  const search = el("input", {
    type: "search",
    placeholder: t("club.find_member"),
    "aria-label": t("club.find_member"),
  });
  const list = stack();
  const line = (/** @type {ClubMember} */ member) =>
    linkedEntry(`${club.url}/members/${member.id}`, member.name, [
      member.id === club.view.you.id && t("club.you"),
      ...aboutMember(member),
    ]);
  const draw = () => {
    const { members } = club.view;
    search.hidden = members.length <= MANY && !search.value;
    const found = members
      .filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
      .sort((a, b) => Number(a.removed) - Number(b.removed));
    redraw(list, found, () => [listing(found.map(line), t("club.no_such_member"))]);
  };
  search.addEventListener("input", draw);
  club.watch(draw);
  const head = club.part(
    stack(),
    () => null,
    ({ you, members }) => [
      heading(t("club.members_count", { count: members.filter((each) => !each.removed).length })),
      you.organiser
        ? pair(
            button(t("club.invite"), () => openInvitation(club), "primary"),
            button(t("club.add_member"), () => addMember(club)),
          )
        : note(t("club.ask_for_invitation")),
    ],
  );
  return [applicants(club), box(head, search, list)];
});
