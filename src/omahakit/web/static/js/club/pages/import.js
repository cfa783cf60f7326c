/** @import {ClubMember, ImportChoices, ImportName, ImportNight, ImportPreview} from "../../types.js" */
import { api, apiError } from "../../lib/api.js";
import { choiceList } from "../../lib/choice-list.js";
import { el, fill, find, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import { day, net as result } from "../parts.js";

const { id = "" } = find("#club").dataset;
const { most = "" } = find("#import").dataset;
const picker = /** @type {HTMLInputElement} */ (find("#file"));
const owed = /** @type {HTMLInputElement} */ (find("#owed"));
const save = /** @type {HTMLButtonElement} */ (find("#save"));
const PARTS = ["#questions", "#names", "#nights", "#saving"];

/** @returns {Required<Omit<ImportChoices, "owed">>} */
const noChoices = () => ({ answers: {}, names: {}, nights: {} });

let file = "";
let fileName = "";
let choices = noChoices();
let clubNights = 0;
let asked = 0;
/** @type {ClubMember[]} */
let members = [];
let refreshClub = async () => {};

const body = () => ({ file, choices: { ...choices, owed: owed.checked } });
/** @param {number} count */
const nightCount = (count) => t("club_import.night_count", { count });

/** @param {ImportPreview} preview */
function questions({ questions, faults, notes }) {
  const listed = el("ul", { class: "error" }, ...faults.map((text) => el("li", {}, text)));
  return [
    el("h2", {}, t("club_import.about_file")),
    ...notes.map((text) => el("p", { class: "muted" }, text)),
    ...questions.flatMap(({ key, text, options, answer }) => [
      key === "faults" && listed,
      choiceList(key, text, options, answer, (value) => {
        choices.answers[key] = value;
        // Another reading gives other nights and other faults, which have not been seen.
        choices.nights = {};
        if (key !== "faults" && key !== "unit") delete choices.answers.faults;
        refresh();
      }),
    ]),
  ];
}

/** @param {ImportName} match */
function nameField({ key, name, who, like, nights }) {
  const isMember = members.some((each) => each.name.toLowerCase() === name.toLowerCase());
  const offered = [...like, ...(isMember ? [] : [name]), ...members.map((each) => each.id)];
  const all = [...new Set(who === null ? offered : [...offered, who])];
  /** @param {number | string} each */
  const label = (each) =>
    typeof each === "string"
      ? t("club_import.new_member", { name: each })
      : members.find((x) => x.id === each)?.name;
  const select = el(
    "select",
    { name: `name ${key}`, "aria-invalid": who === null && "true" },
    who === null &&
      el(
        "option",
        { selected: true, disabled: true },
        t("club_import.is_this", { name: label(like[0]) ?? "" }),
      ),
    ...all.map((each, value) => el("option", { value, selected: each === who }, label(each))),
  );
  select.addEventListener("change", () => {
    choices.names = { ...choices.names, [key]: all[Number(select.value)] };
    refresh();
  });
  return el("label", {}, el("span", {}, el("bdi", {}, name), `, ${nightCount(nights)}`), select);
}

/** @param {ImportNight} night */
function nightLine({ key, date, title, unit, results, notes, included }) {
  const box = el("input", { type: "checkbox", name: `night ${key}`, checked: included });
  box.addEventListener("change", () => {
    choices.nights[key] = box.checked;
    refresh();
  });
  const nets = results.flatMap(({ name, net }, at) => [
    at > 0 && ", ",
    el("bdi", {}, name),
    "\u00a0",
    result(net, unit),
  ]);
  return el(
    "li",
    {},
    el("label", { class: "check" }, box, [day(date), title].filter(Boolean).join(" · ")),
    el("small", {}, ...nets),
    ...notes.map((text) => el("p", { class: "caution" }, text)),
  );
}

/** @param {ImportPreview} preview */
function draw(preview) {
  const { names, nights, obstacle } = preview;
  const [focused, value] = ["name", "value"].map((x) => document.activeElement?.getAttribute(x));
  redraw(find("#questions"), [preview.questions, preview.faults, preview.notes], () =>
    questions(preview),
  );
  redraw(find("#names"), names, () => [
    el("h2", {}, t("club_import.who_is_who")),
    el("div", { class: "import-names" }, ...names.map(nameField)),
  ]);
  redraw(find("#nights"), nights, () => [
    el("h2", {}, t("club.nights")),
    el("ul", { class: "import-nights" }, ...nights.map(nightLine)),
  ]);
  const fields = [...document.getElementsByName(focused ?? "")];
  fields.find((each) => each.getAttribute("value") === value)?.focus({ preventScroll: true });
  find("#questions").hidden = !preview.questions.length && !preview.notes.length;
  for (const part of PARTS.slice(1)) find(part).hidden = !nights.length;
  clubNights = preview.club_nights;
  fill(find("#obstacle"), obstacle);
  if (!nights.length && preview.questions.every((each) => each.answer !== null))
    fill(find("#unread"), obstacle);
  save.textContent = t("club_import.save", {
    count: nights.filter((each) => each.included).length,
  });
  save.disabled = obstacle !== null;
}

async function refresh() {
  const own = ++asked;
  save.disabled = true;
  fill(find("#unread"));
  fill(find("#status"), t("club_import.reading", { file: fileName }));
  try {
    const preview = await api(`clubs/${id}/import/preview`, body());
    if (own !== asked) return;
    draw(preview);
  } catch (error) {
    if (own !== asked) return;
    for (const place of ["#unread", "#obstacle"]) fill(find(place), apiError(error).message);
    find("#unread").scrollIntoView({ block: "nearest" });
  }
  fill(find("#status"), t("club_import.not_saved", { file: fileName }));
}

function clear() {
  asked++;
  choices = noChoices();
  for (const part of PARTS) find(part).hidden = true;
  for (const part of PARTS.slice(0, -1)) redraw(find(part), null, () => []);
  for (const place of ["#status", "#unread"]) fill(find(place));
}

picker.addEventListener("change", () => {
  const chosen = picker.files?.[0];
  if (!chosen) return;
  clear();
  if (chosen.size > Number(most)) {
    fill(find("#unread"), t("club_import.too_large", { megabytes: Number(most) >> 20 }));
    return;
  }
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    [file, fileName] = [String(reader.result).split("base64,")[1] ?? "", chosen.name];
    // So that the same file can be chosen again once it is mended.
    picker.value = "";
    refresh();
  });
  reader.addEventListener("error", () => fill(find("#unread"), t("club_import.unopened")));
  reader.readAsDataURL(chosen);
});

save.addEventListener("click", async () => {
  save.disabled = true;
  try {
    const { nights } = await api(`clubs/${id}/import`, { ...body(), club_nights: clubNights });
    clear();
    await refreshClub();
    const link = el("a", { href: `/club/${id}/nights` }, t("club_import.see_them"));
    fill(
      find("#status"),
      el("b", { class: "gain" }, t("club_import.saved", { count: nights }), " "),
      link,
    );
    find("#status").scrollIntoView({ block: "center" });
  } catch (error) {
    // It may have been saved after all, and then shows as a repeat.
    choices.nights = Object.fromEntries(Object.entries(choices.nights).filter(([, on]) => !on));
    await refresh();
    fill(find("#obstacle"), apiError(error).message);
  }
});

openClub(t("club_import.title"), (club) => {
  club.watch(() => {
    members = club.view.members;
  });
  refreshClub = () => club.refresh();
  picker.disabled = !club.view.you.organiser;
  if (picker.disabled) fill(find("#unread"), t("club_import.organisers_only"));
  return [];
});
