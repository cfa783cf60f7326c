// Planned nights, and who is coming.

/** @import {ClubPlan} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { button, el } from "../lib/dom.js";
import { localTime, readTime } from "../lib/when.js";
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
  ["yes", "I’m in", "Coming"],
  ["maybe", "Maybe", "Maybe"],
  ["no", "I’m out", "Not coming"],
]);
const USUAL_HOUR = 20;
const USUAL_MINUTES = 240;

// In the reader's zone, which it names.
const TIME = new Intl.DateTimeFormat([], {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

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
    el("input", { value, placeholder: "Optional", autocomplete: "off" }),
  );
  const setup = choice(
    [
      ["", "Decide on the night"],
      ...setups.map(({ id, title }) => /** @type {[number, string]} */ ([id, title])),
    ],
    plan?.setup ?? "",
  );
  const cancel = (/** @type {ClubPlan} */ { id }) =>
    club.confirm(
      "Call off this night?",
      "It leaves the club’s page, with everyone’s answers. Nobody is sent word.",
      "Call it off",
      () => ({ type: "cancel_plan", plan: id }),
    );
  club.dialog(
    plan ? "Change the night" : "Plan a night",
    [
      labelled("Starts, in your own time zone", starts),
      pair(labelled("Name", title), labelled("Hours", hours)),
      labelled("Place", place),
      labelled("Note", remark),
      setups.length > 0 && labelled("Game", setup),
      plan && button("Call off this night", () => cancel(plan)),
    ],
    "Save",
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
    "Answer for a member",
    [labelled("Member", member), labelled("Answer", coming)],
    "Save",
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
  const { you, setups, running } = club.view;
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
      `${label} (${plan[coming].length}): ${plan[coming].map((each) => club.nameOf(each)).join(", ")}`,
    ),
  );
  return stack(
    entry(
      TIME.format(plan.starts),
      [plan.title, plan.place, setup?.title],
      you.organiser && button("Change", () => openPlan(club, plan)),
    ),
    plan.note && el("p", {}, plan.note),
    el("div", { class: "answers", role: "group", "aria-label": "Are you coming?" }, ...answers),
    guests.length > 0 && el("div", {}, ...guests),
    pair(
      linkButton("Add to calendar", `${club.url}/plans/${plan.id}.ics`),
      you.organiser && button("Answer for a member", () => answerForAnother(club, plan)),
      // Those who come later should sit at the first one's table, and not open another.
      setup && !running.length && startButton(club, setup, plan),
    ),
  );
}

/** @param {Club} club */
export const plannedNights = (club) =>
  club.part(
    box(),
    (view) => [view.plans, view.setups, view.running.length],
    ({ plans, you }) => [
      heading("What’s next", you.organiser && button("Plan a night", () => openPlan(club))),
      listing(
        plans.map((plan) => describe(club, plan)),
        "No night is planned.",
      ),
    ],
  );
