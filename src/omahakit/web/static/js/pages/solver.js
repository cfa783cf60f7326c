// The address holds all that the page shows: the spot, `solving` or `solved`, `at`, `show` and `play`.

/** @import {Summary} from "../solver/solution.js" */
import { apiError } from "../lib/api.js";
import { closeDialog, openDialog } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { copyField } from "../room/links.js";
import { chips, fitDigitsTo } from "../solver/actions.js";
import { showCategories } from "../solver/categories.js";
import { SpotForm } from "../solver/form.js";
import { HandList } from "../solver/hand-list.js";
import { Play } from "../solver/play.js";
import { accuracy, Solution } from "../solver/solution.js";
import { showPoint } from "../solver/strategy.js";

const presets = /** @type {HTMLSelectElement} */ (find("#presets"));
const trouble = find("#trouble");
const form = new SpotForm(() => note());
const hands = new HandList(() => note());
const play = new Play({
  say: (message) => fill(trouble, message),
  restart: () => go([]),
  study(at, hand) {
    hands.filter.value = hand;
    go(at, false);
  },
});
/** @type {Solution | null} */
let solution = null;
/** @type {string[]} */
let steps = [];
let isPlaying = false;
let turn = 0;
/** The address that is being read, which nothing may write over. @type {URLSearchParams | null} */
let loading = null;

/** Write the address. @param {boolean} [isNew] makes a step that Back undoes */
function note(isNew = false) {
  if (loading) return;
  const query = form.query;
  if (solution?.iterations) query.set("solved", String(solution.iterations));
  else if (solution) query.set("solving", "yes");
  if (steps.length) query.set("at", steps.join(" "));
  if (hands.filter.value) query.set("show", hands.filter.value);
  if (solution && isPlaying) query.set("play", "yes");
  if (isNew && `?${query}` !== location.search) history.pushState(null, "", `?${query}`);
  else history.replaceState(null, "", `?${query}`);
}

/** @param {boolean} [mayReturn] */
function close(mayReturn = false) {
  turn++;
  solution?.close(mayReturn);
  solution = null;
  hands.hide();
  play.hide();
  find("#solved").hidden = true;
}

/** @param {number | null} iterations null unless the address names a solution @param {boolean} [isNew] */
async function solve(iterations, isNew = false) {
  close();
  form.hide();
  solution = new Solution(form.spot, iterations, summarise);
  note(isNew);
  try {
    if (!(await solution.open())) return;
  } catch (caught) {
    close();
    if (!iterations) note();
    return form.refused(apiError(caught));
  }
  find("#solved").hidden = false;
  note();
  draw(true);
}

/** @param {Summary} summary */
function summarise(summary) {
  const { first, second } = form.spot;
  fitDigitsTo(summary.values[0] + summary.values[1]);
  const [own, other] = summary.values.map(chips);
  const range = (/** @type {string} */ text) => el("b", {}, text || t("solving.any_hand"));
  fill(
    find("#ranges-solved"),
    ...rich("solving.ranges", { first: range(first), own, second: range(second), other }),
  );
  fill(
    find("#accuracy"),
    accuracy(summary),
    !summary.reached_target && ` ${t("solving.stopped_short")}`,
  );
}

/** @param {string[]} to @param {boolean} [toPlay] */
function go(to, toPlay = isPlaying) {
  [steps, isPlaying] = [to, toPlay];
  note(true);
  draw(true);
}

/** @param {boolean} takesFocus @param {string} [news] */
async function draw(takesFocus, news = "") {
  const [own, shown] = [++turn, solution];
  if (!shown) return;
  fill(trouble, news);
  find("#strategy").hidden = isPlaying;
  find("#play").hidden = !isPlaying;
  find("#solved").classList.toggle("playing", isPlaying);
  find("#to-strategy").setAttribute("aria-pressed", String(!isPlaying));
  find("#to-play").setAttribute("aria-pressed", String(isPlaying));
  hands.hide();
  play.hide();
  if (isPlaying) return play.show(shown, steps);
  find("#strategy").classList.add("stale");
  try {
    const node = await shown.ask("node", { steps }, () => own === turn);
    if (!node) return;
    showPoint(node, go);
    showCategories(node, (words) => {
      hands.narrow(words);
      note();
    });
    if (node.made.length) hands.show(shown, steps, node.actions);
    if (takesFocus) find("#turn").focus({ preventScroll: true });
    find("#strategy").classList.remove("stale");
  } catch (caught) {
    const { message, status } = apiError(caught);
    if (status !== 400 || !steps.length) return fill(trouble, message);
    steps = [];
    note();
    draw(takesFocus, t("solving.no_such_line", { reason: message }));
  }
}

/** @param {string} search */
async function load(search) {
  const query = new URLSearchParams(search);
  const solved = Number(query.get("solved")) || null;
  loading = query;
  await form.load(query);
  if (loading !== query) return;
  loading = null;
  steps = query.get("at")?.split(" ").filter(Boolean) ?? [];
  hands.filter.value = query.get("show") ?? "";
  isPlaying = query.has("play");
  const isOpen = JSON.stringify(form.spot) === JSON.stringify(solution?.spot);
  if (solved && isOpen && solved === solution?.iterations) draw(false);
  else if (solved || query.has("solving")) solve(solved);
  else edit();
}

/** @param {boolean} [isNew] */
function edit(isNew = false) {
  close();
  form.show();
  note(isNew);
}

function share() {
  const field = copyField(find("#share").dataset.origin + location.pathname + location.search);
  const words = t("solving.link_note");
  openDialog(t("solving.link_title"), el("p", { class: "muted" }, words), field);
  find("button", field).click();
}

form.element.addEventListener("submit", async (event) => {
  event.preventDefault();
  await form.settle();
  if (!solution) solve(null, true);
});
presets.addEventListener("change", () => {
  history.pushState(null, "");
  fill(find("#unknown-game"));
  load(presets.value);
});
find("#stop").addEventListener("click", () => solution?.stop());
find("#cancel").addEventListener("click", () => edit());
find("#change").addEventListener("click", () => {
  steps = [];
  hands.filter.value = "";
  edit(true);
});
find("#share").addEventListener("click", share);
find("#to-strategy").addEventListener("click", () => go(steps, false));
find("#to-play").addEventListener("click", () => go(steps, true));
addEventListener("popstate", () => {
  closeDialog();
  load(location.search);
});
addEventListener("pagehide", () => close(true));
addEventListener("pageshow", ({ persisted }) => persisted && load(location.search));

const given = new URLSearchParams(location.search);
const { game } = form.spot;
const preset = [...presets.options].find(({ value }) => value.startsWith(`game=${game}&`));
load(given.has("board") || !preset ? location.search : preset.value);
