// The invitation, and those who are waiting to be let in.

/** @import {ClubApplicant} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { apiError } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { t } from "../lib/words.js";
import { entry, heading, listing, note, pair, secretLink, stack } from "./parts.js";

/** @param {Club} club */
export async function openInvitation(club) {
  const link = await club.get("invitation").catch((error) => toast(apiError(error).message));
  if (!link) return;
  const renew = () =>
    club.confirm(t("club.confirm_renew"), t("club.renew_effect"), t("club.renew"), () =>
      club.send({ type: "renew_invitation" }).then(() => openInvitation(club)),
    );
  openDialog(
    t("club.invite"),
    note(club.view.approval ? t("club.link_asks") : t("club.link_joins")),
    ...secretLink(link),
    button(t("club.renew_invitation"), renew),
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
    const outcome = approve ? t("club.is_in", { name }) : t("club.was_turned_down", { name });
    answered.set(id, { applicant, outcome });
    if (!(await club.tap({ type: "answer_applicant", applicant: id, approve })))
      answered.delete(id);
  };
  return stack(
    entry(name, [device, when(at)]),
    claims !== null && el("p", {}, t("club.claims", { name: club.nameOf(claims) })),
    was !== null && el("p", {}, t("club.was_removed", { name: club.nameOf(was) })),
    isOpen
      ? pair(
          button(t("club.turn_down"), answer(false)),
          button(t("club.let_in"), answer(true), "go"),
        )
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
      return rows.length ? [heading(t("club.applicants")), listing(rows)] : [];
    },
  );
