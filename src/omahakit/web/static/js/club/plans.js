// Planned nights, and who is coming.

/** @import {ClubPlan, ClubView} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { button, el } from "../lib/dom.js";
import { localTime, readTime } from "../lib/when.js";
import { date, list, t } from "../lib/words.js";
import {
  box,
  choice,
  entry,
  heading,
  labelled,
  linkButton,
  listing,
  note,
  pair,
  stack,
} from "./parts.js";
import { startButton } from "./starting.js";

const ANSWERS = /** @type {const} */ ([
  ["yes", t("club.im_in"), t("club.coming")],
  ["maybe", t("club.maybe"), t("club.maybe")],
  ["no", t("club.im_out"), t("club.not_coming")],
]);
const USUAL_HOUR = 20;
const USUAL_MINUTES = 240;

// In the reader's zone, which it names.
/** @type {Intl.DateTimeFormatOptions} */
const TIME = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};

/** A game left running from an earlier night is not tonight's. @param {ClubView} view */
const isPlaying = ({ running }) => running.some((game) => !game.left_from);

function tomorrowEvening() {
  const time = new Date();
  time.setDate(time.getDate() + 1);
  return time.setHours(USUAL_HOUR, 0, 0, 0);
}

/** @param {Club} club @param {ClubPlan} [plan] the one to change */
function openPlan(club, plan) {
  const { setups } = club.view;
  const starts = el("input", {
    type: "datetime-local",
    required: true,
    value: localTime(plan?.starts ?? tomorrowEvening()),
  });
  const hours = el("input", {
    type: "number",
    required: true,
    min: 0,
    step: "any",
    inputmode: "decimal",
    value: (plan?.minutes ?? USUAL_MINUTES) / 60,
  });
  const [title, place, remark] = [plan?.title, plan?.place, plan?.note].map((value) =>
    el("input", { value, placeholder: t("club.optional"), autocomplete: "off" }),
  );
  const setup = choice(
    [
      ["", t("club.decide_later")],
      ...setups.map(({ id, title }) => /** @type {[number, string]} */ ([id, title])),
    ],
    plan?.setup ?? "",
  );
  const cancel = (/** @type {ClubPlan} */ { id }) =>
    club.confirm(
      t("club.confirm_call_off"),
      t("club.call_off_effect"),
      t("club.call_it_off"),
      () => ({ type: "cancel_plan", plan: id }),
    );
  club.dialog(
    plan ? t("club.change_plan") : t("club.plan"),
    [
      labelled(t("club.starts"), starts),
      pair(labelled(t("club.name"), title), labelled(t("club.hours"), hours)),
      labelled(t("club.venue"), place),
      labelled(t("club.note"), remark),
      setups.length > 0 && labelled(t("club.game"), setup),
      plan && button(t("club.call_off"), () => cancel(plan)),
    ],
    t("site.save"),
    () => ({
      type: "plan_night",
      plan: plan?.id,
      starts: readTime(starts) ?? 0,
      minutes: Math.round(Number(hours.value) * 60),
      title: title.value,
      place: place.value,
      note: remark.value,
      setup: Number(setup.value) || null,
    }),
  );
}

/** @param {Club} club @param {ClubPlan} plan */
function answerForAnother(club, plan) {
  const member = choice(
    club.view.members.filter((each) => !each.removed).map(({ id, name }) => [id, name]),
  );
  const coming = choice(ANSWERS.map(([value, , label]) => [value, label]));
  club.dialog(
    t("club.answer_for"),
    [labelled(t("club.member"), member), labelled(t("club.answer"), coming)],
    t("site.save"),
    () => ({
      type: "answer_plan",
      plan: plan.id,
      member: Number(member.value),
      coming: ANSWERS[coming.selectedIndex][0],
    }),
  );
}

/** @param {Club} club @param {ClubPlan} plan */
function describe(club, plan) {
  const { you, setups } = club.view;
  const setup = setups.find((each) => each.id === plan.setup);
  const answers = ANSWERS.map(([coming, label]) => {
    const onclick = () => club.tap({ type: "answer_plan", plan: plan.id, coming });
    return el(
      "button",
      { type: "button", "aria-pressed": String(plan.your_answer === coming), onclick },
      label,
    );
  });
  const guests = ANSWERS.filter(([coming]) => plan[coming].length).map(([coming, , label]) =>
    note(
      t("club.answered", {
        answer: label,
        count: plan[coming].length,
        names: list(
          plan[coming].map((each) => club.nameOf(each)),
          "comma",
        ),
      }),
    ),
  );
  return stack(
    entry(
      date(plan.starts, TIME),
      [plan.title, plan.place, setup?.title],
      you.organiser && button(t("club.change"), () => openPlan(club, plan)),
    ),
    plan.note && el("p", {}, plan.note),
    el(
      "div",
      { class: "answers", role: "group", "aria-label": t("club.are_you_coming") },
      ...answers,
    ),
    guests.length > 0 && el("div", {}, ...guests),
    pair(
      linkButton(t("club.add_to_calendar"), `${club.url}/plans/${plan.id}.ics`),
      you.organiser && button(t("club.answer_for"), () => answerForAnother(club, plan)),
      // Those who come later should sit at the first one's table, and not open another.
      setup && !isPlaying(club.view) && startButton(club, setup, plan),
    ),
  );
}

/** @param {Club} club */
export const plannedNights = (club) =>
  club.part(
    box(),
    (view) => [view.plans, view.setups, isPlaying(view)],
    ({ plans, you }) => [
      heading(t("club.next"), you.organiser && button(t("club.plan"), () => openPlan(club))),
      listing(
        plans.map((plan) => describe(club, plan)),
        t("club.no_plans"),
      ),
    ],
  );
