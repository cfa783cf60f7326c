/** @import {ClubMember} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
import { openClub } from "../frame.js";
import { applicants, openInvitation } from "../newcomers.js";
import { box, heading, labelled, linkedEntry, listing, note, pair, stack } from "../parts.js";
import { aboutMember, nameInput } from "../powers.js";

// A shorter list needs no search.
const MANY = 12;

/** @param {Club} club */
function addMember(club) {
  const name = nameInput();
  const why = note(
    "For someone who has no phone. You can give them a device later, from their page.",
  );
  club.dialog("Add a member", [why, labelled("Name", name)], "Add", async () => {
    await club.send({ type: "add_member", name: name.value });
    toast(`${name.value} is a member.`);
  });
}

openClub("Members", (club) => {
  const search = el("input", {
    type: "search",
    placeholder: "Find a member",
    "aria-label": "Find a member",
  });
  const list = stack();
  const line = (/** @type {ClubMember} */ member) =>
    linkedEntry(`${club.url}/members/${member.id}`, member.name, [
      member.id === club.view.you.id && "You",
      ...aboutMember(member),
    ]);
  const draw = () => {
    const { members } = club.view;
    search.hidden = members.length <= MANY && !search.value;
    const found = members
      .filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
      .sort((a, b) => Number(a.removed) - Number(b.removed));
    redraw(list, found, () => [listing(found.map(line), "No member has such a name.")]);
  };
  search.addEventListener("input", draw);
  club.watch(draw);
  const head = club.part(
    stack(),
    () => null,
    ({ you, members }) => [
      heading(`Members (${members.filter((each) => !each.removed).length})`),
      you.organiser
        ? pair(
            button("Invite members", () => openInvitation(club), "primary"),
            button("Add a member", () => addMember(club)),
          )
        : note("To bring in a friend, ask an organiser for the invitation."),
    ],
  );
  return [applicants(club), box(head, search, list)];
});
