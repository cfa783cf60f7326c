/** @import {Drill} from "../types.js" */
import { ask } from "../learn/exercise.js";
import { nextKind, record, standing, TOP_LEVEL } from "../learn/progress.js";
import { fetchInto } from "../learn/steps.js";
import { api } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, copyFrom, el, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";

const root = find("#exercise");
const game = /** @type {HTMLSelectElement} */ (find("#game"));
/** @type {Record<string, {games: string[], lesson: string}>} */
const kinds = Object.fromEntries(JSON.parse(root.dataset.kinds ?? ""));
const query = new URLSearchParams(location.search);
const offered = [...game.options].map(({ value }) => value);
/** @type {Drill | undefined} */
let shown;
// Only the latest request may draw.
let turn = 0;

game.value =
  [query.get("game"), recall("learn.game")].find((n) => offered.includes(n ?? "")) ?? offered[0];
game.addEventListener("change", () => {
  remember("learn.game", game.value);
  moveOn(nextPath());
});
find("#share").addEventListener("click", share);
show(
  history.state ?? (query.has("seed") ? `drills/${Object.keys(kinds)[0]}?${query}` : nextPath()),
);

/** What gives this question again, under /api/ and /learn/ alike. @param {Drill} drill */
function pathOf({ kind, game, seed, level }) {
  return `drills/${kind}?${new URLSearchParams({ game, seed: `${seed}`, level: `${level}` })}`;
}

function nextPath() {
  const names = Object.keys(kinds).filter((name) => kinds[name].games.includes(game.value));
  const kind = nextKind(names);
  return `drills/${kind}?${new URLSearchParams({ game: game.value, level: `${standing(kind).level}` })}`;
}

/** @param {string} path @param {Promise<Drill>} [reply] */
function moveOn(path, reply) {
  history.replaceState(null, "", `?game=${game.value}`);
  show(path, reply);
}

/** @param {string} path @param {Promise<Drill>} [reply] */
async function show(path, reply) {
  const mine = ++turn;
  shown = undefined;
  /** @type {Drill} */
  const drill = await fetchInto(root, path, { reply, instead: nextPath() });
  if (mine !== turn) return;
  shown = drill;
  // So that a reload, another language or a look at the lesson keeps the question.
  history.replaceState(pathOf(drill), "");
  game.value = drill.game;
  find("#lesson").setAttribute("href", `/learn/lessons/${kinds[drill.kind].lesson}`);
  drawStanding(drill);
  ask(root, drill, {
    onAnswer(right) {
      const before = standing(drill.kind).level;
      record(drill, right);
      drawStanding(drill);
      const { level } = standing(drill.kind);
      if (level !== before)
        return t(level > before ? "learn.level_up" : "learn.level_down", { level });
    },
    onward() {
      // It is dealt while the explanation is read. A failure is shown when it is wanted.
      const next = nextPath();
      const dealt = api(next);
      dealt.catch(() => {});
      return button(t("learn.next"), () => moveOn(next, dealt), "primary");
    },
  });
}

/** @param {Drill} drill */
function drawStanding({ kind, level }) {
  find("#level").textContent = t("learn.level", { level, top: TOP_LEVEL });
  const { run } = standing(kind);
  find("#run").textContent = run > 1 ? t("learn.run", { count: run }) : "";
}

async function share() {
  if (!shown) return;
  const value = `${root.dataset.origin}/learn/${pathOf(shown)}`;
  const field = el("input", { value, readonly: true, "aria-label": t("learn.link") });
  const copy = async () => toast((await copyFrom(field)) ? t("learn.copied") : t("learn.copy_it"));
  openDialog(
    t("learn.share_title"),
    el("p", {}, t("learn.share_says")),
    el("div", { class: "link" }, field, button(t("learn.copy"), copy, "primary")),
  );
}
