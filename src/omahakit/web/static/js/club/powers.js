// What can be done to a member, by an organiser or by themselves.

/** @import {ClubMember} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { openDialog, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choice, labelled, note, secretLink } from "./parts.js";

/** @param {ClubMember} member */
export const aboutMember = ({ organiser, has_device, removed }) =>
  removed
    ? [t("club.former_member")]
    : [organiser && t("club.organiser"), !has_device && t("club.no_device")];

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
  club.dialog(t("club.rename"), [labelled(t("club.new_name"), input)], t("site.save"), () => ({
    type: "rename_member",
    member: id,
    name: input.value,
  }));
}

/** @param {Club} club @param {ClubMember} member */
function helpIn(club, { id, name }) {
  const effect = t("club.help_effect", { name });
  const make = async () => {
    const { link } = await club.send({ type: "help_back_in", member: id });
    if (link)
      openDialog(
        t("club.link_for", { name }),
        note(t("club.send_only_to", { name })),
        ...secretLink(link),
      );
  };
  club.confirm(t("club.confirm_help", { name }), effect, t("club.make_link"), make, "primary");
}

/** @param {Club} club @param {ClubMember} member */
function merge(club, { id, name }) {
  const others = club.view.members.filter((each) => each.id !== id && !each.removed);
  const into = choice([
    ["", t("club.choose")],
    ...others.map((each) => /** @type {[number, string]} */ ([each.id, each.name])),
  ]);
  into.required = true;
  const effect = el("p", {}, t("club.merge_effect", { name }));
  const act = async () => {
    await club.send({ type: "merge_members", member: id, into: Number(into.value) });
    toast(t("club.merged", { name, other: club.nameOf(Number(into.value)) }));
  };
  club.dialog(
    t("club.merge_name", { name }),
    [labelled(t("club.same_person"), into), effect],
    t("club.merge_them"),
    act,
    "danger",
  );
}

/** @param {Club} club @param {ClubMember} member */
function appoint(club, { id, name, organiser }) {
  club.confirm(
    organiser ? t("club.confirm_demote", { name }) : t("club.confirm_appoint", { name }),
    t("club.about_organisers"),
    organiser ? t("club.demote") : t("club.appoint"),
    () => ({ type: "appoint", member: id, organiser: !organiser }),
    "primary",
  );
}

/** @param {Club} club @param {ClubMember} member */
function remove(club, { id, name }) {
  club.confirm(
    t("club.confirm_remove", { name }),
    t("club.remove_effect"),
    t("club.remove"),
    () => ({ type: "remove_member", member: id }),
  );
}

/** An organiser's. @param {Club} club @param {ClubMember} member */
export function powersOver(club, member) {
  const { id, name, removed, organiser, has_device } = member;
  const isOther = id !== club.view.you.id;
  const common = [
    button(t("club.rename"), () => rename(club, member)),
    button(t("club.merge"), () => merge(club, member)),
  ];
  if (removed)
    return [
      button(t("club.reinstate"), () =>
        club.tap({ type: "reinstate", member: id }, t("club.reinstated", { name })),
      ),
      ...common,
    ];
  return [
    isOther &&
      button(has_device ? t("club.help_in") : t("club.give_device"), () => helpIn(club, member)),
    ...common,
    button(organiser ? t("club.demote") : t("club.appoint"), () => appoint(club, member)),
    isOther && button(t("club.remove"), () => remove(club, member)),
  ];
}
