// What can be done to a member, by an organiser or by themselves.

/** @import {ClubMember} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { openDialog, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { choice, labelled, note, secretLink } from "./parts.js";

/** @param {ClubMember} member */
export const aboutMember = ({ organiser, has_device, removed }) =>
  removed ? ["No longer a member"] : [organiser && "Organiser", !has_device && "No device"];

/** @param {string} [value] */
export const nameInput = (value) =>
  el("input", {
    value,
    maxlength: 32,
    autocomplete: "off",
    autocapitalize: "words",
    required: true,
    autofocus: true,
  });

/** @param {Club} club @param {{id: number, name: string}} member */
export function rename(club, { id, name }) {
  const input = nameInput(name);
  club.dialog("Rename", [labelled("New name", input)], "Save", () => ({
    type: "rename_member",
    member: id,
    name: input.value,
  }));
}

/** @param {Club} club @param {ClubMember} member */
function helpIn(club, { id, name }) {
  const effect = `The link lets whoever opens it in as ${name}, once, within a day. It gives back their seat but none of their cards. Every member can see that you made it.`;
  const make = async () => {
    const { link } = await club.send({ type: "help_back_in", member: id });
    if (link)
      openDialog(
        `A link for ${name}`,
        note(`Send it to ${name} and nobody else.`),
        ...secretLink(link),
      );
  };
  club.confirm(`Let ${name} in on a new device?`, effect, "Make the link", make, "primary");
}

/** @param {Club} club @param {ClubMember} member */
function merge(club, { id, name }) {
  const others = club.view.members.filter((each) => each.id !== id && !each.removed);
  const into = choice([
    ["", "Choose"],
    ...others.map((each) => /** @type {[number, string]} */ ([each.id, each.name])),
  ]);
  into.required = true;
  const effect = el(
    "p",
    {},
    `That member keeps their name, and gets the nights, balance and devices of ${name}. This cannot be undone.`,
  );
  const act = async () => {
    await club.send({ type: "merge_members", member: id, into: Number(into.value) });
    toast(`${name} is now ${club.nameOf(Number(into.value))}.`);
  };
  club.dialog(
    `Merge ${name}`,
    [labelled("Is the same person as", into), effect],
    "Merge them",
    act,
    "danger",
  );
}

/** @param {Club} club @param {ClubMember} member */
function appoint(club, { id, name, organiser }) {
  club.confirm(
    organiser ? `Make ${name} an ordinary member?` : `Make ${name} an organiser?`,
    "Organisers invite, rename, merge and remove members, change the club’s settings, and can delete it.",
    organiser ? "Make an ordinary member" : "Make an organiser",
    () => ({ type: "appoint", member: id, organiser: !organiser }),
    "primary",
  );
}

/** @param {Club} club @param {ClubMember} member */
function remove(club, { id, name }) {
  club.confirm(
    `Remove ${name}?`,
    "They see nothing of the club from now on. Their results and balance stay. The invitation is renewed, so the one that you have sent stops working.",
    "Remove",
    () => ({ type: "remove_member", member: id }),
  );
}

/** An organiser's. @param {Club} club @param {ClubMember} member */
export function powersOver(club, member) {
  const { id, name, removed, organiser, has_device } = member;
  const isOther = id !== club.view.you.id;
  const common = [
    button("Rename", () => rename(club, member)),
    button("Merge with another", () => merge(club, member)),
  ];
  if (removed)
    return [
      button("Reinstate", () =>
        club.tap(
          { type: "reinstate", member: id },
          `${name} is a member again, and needs a link to get in.`,
        ),
      ),
      ...common,
    ];
  return [
    isOther && button(has_device ? "Help back in" : "Give a device", () => helpIn(club, member)),
    ...common,
    button(organiser ? "Make an ordinary member" : "Make an organiser", () =>
      appoint(club, member),
    ),
    isOther && button("Remove", () => remove(club, member)),
  ];
}
