// The invitation, and those who are waiting to be let in.

/** @import {ClubApplicant} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { apiError } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { entry, heading, listing, note, pair, secretLink, stack } from "./parts.js";

/** @param {Club} club */
export async function openInvitation(club) {
  const link = await club.get("invitation").catch((error) => toast(apiError(error).message));
  if (!link) return;
  const renew = () =>
    club.confirm(
      "Renew the invitation?",
      "The link that you have sent stops working. Those who have joined stay.",
      "Renew",
      () => club.send({ type: "renew_invitation" }).then(() => openInvitation(club)),
    );
  openDialog(
    "Invite members",
    note(
      club.view.approval
        ? "Anyone with this link can ask to join."
        : "Anyone with this link can join, and see all the club’s results.",
    ),
    ...secretLink(link),
    button("Renew the invitation", renew),
  );
}

/** They keep their rows, so that a second tap does not fall on the next. @type {Map<number, {applicant: ClubApplicant, outcome: string}>} */
const answered = new Map();

/** @param {Club} club @param {ClubApplicant} applicant */
function describe(club, applicant) {
  const { id, name, device, at, claims, was } = applicant;
  const isOpen = club.view.applicants.some((each) => each.id === id);
  /** @param {boolean} approve */
  const answer = (approve) => async () => {
    if (answered.has(id)) return;
    const outcome = approve ? `${name} is in.` : `${name} was turned down.`;
    answered.set(id, { applicant, outcome });
    if (!(await club.tap({ type: "answer_applicant", applicant: id, approve })))
      answered.delete(id);
  };
  return stack(
    entry(name, [device, when(at)]),
    claims !== null &&
      el(
        "p",
        {},
        `Letting them in makes them the member ${club.nameOf(claims)}, with those results and that balance.`,
      ),
    was !== null && el("p", {}, `This browser belonged to ${club.nameOf(was)}, who was removed.`),
    isOpen
      ? pair(button("Turn down", answer(false)), button("Let in", answer(true), "go"))
      : el("p", { class: "entry", role: "status" }, answered.get(id)?.outcome),
  );
}

/** @param {Club} club */
export const applicants = (club) =>
  club.part(
    el("section", { class: "box stack news" }),
    (view) => [view.applicants, answered.size],
    (view) => {
      const open = view.applicants.filter(({ id }) => !answered.has(id));
      const all = [...open, ...[...answered.values()].map((each) => each.applicant)];
      const rows = all.sort((a, b) => a.id - b.id).map((each) => describe(club, each));
      return rows.length ? [heading("Asking to join"), listing(rows)] : [];
    },
  );
