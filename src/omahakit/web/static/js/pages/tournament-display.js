// A tournament over many tables, for a TV. It records nothing.

/** @import {Child} from "../lib/dom.js" */
/** @import {LobbyView} from "../types.js" */

import { Bell } from "../desk/bell.js";
import { colourUpNow, miscount, startingStack } from "../desk/chips.js";
import { openField } from "../desk/field.js";
import { showAddress } from "../desk/join-code.js";
import { byName, moveLine, newcomersSeat, seatName, whyTheyMove } from "../desk/moves.js";
import { shrinkToFit } from "../felt/fit.js";
import { CHIPS, money } from "../lib/amounts.js";
import { el, find, redraw } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";
import { t } from "../lib/words.js";
import { openLobby } from "../lobby/lobby.js";
import { keepAwake } from "../room/awake.js";
import { STATES } from "../room/connection.js";
import { showDeleted } from "../room/deleting.js";
import { setClock, timeLeft } from "../tournament/clock.js";
import { announcement, facts, levelName, nextLevel, prizeList } from "../tournament/figures.js";

const MOVES_STAY_MS = 180_000;
const PAGE_MS = 10_000;
const PAGE_NAMES = 36;

const root = find(".tv");
const id = root.dataset.tournament ?? "";
const bell = new Bell((ready) => find(".sound").toggleAttribute("hidden", ready));
const lobby = await openLobby(id, (state) => {
  if (state === "gone") return showDeleted("tournament");
  find("#connection").textContent = STATES[state];
});
const field = await openField(lobby, root);
let [heard, heardAt] = [lobby.view, Date.now()];

/** @param {LobbyView} was @param {LobbyView} view */
function ring(was, view) {
  /** @param {LobbyView} each */
  const level = ({ tournament, room }) =>
    tournament.started && !room?.taking_seats && tournament.levels[tournament.row].number;
  const moved = view.real_chips && (view.moves.at(-1)?.at ?? 0) > was.now;
  if (level(was) !== level(view) && level(view) !== false) bell.ring("level");
  else if (moved || (view.announcement && view.announcement !== was.announcement))
    bell.ring("notice");
}

/** @param {LobbyView} view */
function clock({ tournament, paused, room }) {
  const level = tournament.levels[tournament.row];
  const state = tournament.started && paused && !room?.taking_seats && t("tourney.paused");
  return [
    el("p", {}, [level.number > 0 && levelName(level), state].filter(Boolean).join(" · ")),
    timeLeft(),
    el("h2", {}, level.stakes),
    el("p", {}, nextLevel(tournament)),
  ];
}

/** Everyone by name, a page at a time. @param {number} now */
function names(now) {
  const { standings, started } = field.report;
  const all = standings.filter(({ place }) => !place).sort(byName);
  const pages = Math.ceil(all.length / PAGE_NAMES) || 1;
  const [page, size] = [Math.floor(now / PAGE_MS) % pages, Math.ceil(all.length / pages)];
  const title = started ? t("display.find_your_seat") : t("display.entered");
  const rows = all.slice(page * size, (page + 1) * size).map(({ name, seat }) => ({ name, seat }));
  const draw = () => [
    el("h2", {}, pages > 1 ? t("display.paged", { title, page: page + 1, pages }) : title),
    el(
      "ul",
      { class: "names" },
      ...rows.map(({ name, seat }) =>
        el("li", {}, el("bdi", {}, name), seat && el("b", {}, seatName(seat))),
      ),
    ),
  ];
  return { kind: "names", state: [rows, page, pages], draw };
}

/** What shares the stage with the clock. @param {LobbyView} view @param {number} now @returns {{kind: string, state?: unknown, draw: () => Child[]}} */
function stage(view, now) {
  const { tournament, room } = view;
  if (tournament.finished && !tournament.started)
    return { kind: "result", draw: () => [el("h2", {}, t("display.called_off"))] };
  if (tournament.finished || tournament.deal) {
    const state = [tournament.deal, tournament.standings];
    return { kind: "result", state, draw: () => announcement(view) };
  }
  if (!tournament.started || room?.taking_seats) return names(now);
  const moves = room ? view.moves.filter(({ at }) => now - at < MOVES_STAY_MS) : [];
  if (!moves.length) return { kind: "clock", draw: () => [] };
  const why = whyTheyMove(moves, field.report);
  const lines = () => moves.map((move) => el("li", {}, ...moveLine(move)));
  const draw = () => [el("h2", {}, why), el("ul", { class: "moves" }, ...lines())];
  return { kind: "moves", state: [moves, why], draw };
}

/** @param {LobbyView} view */
function figures({ tournament, places_paid, next_prize, bounty, room }) {
  const { levels, row, started, prizes } = tournament;
  const pause = levels.findIndex(({ number }, at) => at > row && !number);
  const dealing = room && (room.taking_seats || !started) ? room.starting_chips : [];
  const notes = [
    places_paid > prizes.length &&
      t("display.places_paid", { count: places_paid, prize: money(next_prize, tournament) }),
    bounty > 0 && t("display.bounty", { amount: money(bounty, tournament) }),
    started && pause > 0 && t("display.next_break", { level: levels[pause - 1].number }),
    dealing.length > 0 && t("display.starts_with", { chips: money(tournament.stack, CHIPS) }),
  ];
  return [
    facts(tournament),
    prizeList(tournament),
    ...notes.map((note) => note && el("p", {}, note)),
    dealing.length > 0 && startingStack(dealing),
  ];
}

function draw() {
  const { view } = lobby;
  const { tournament, room } = view;
  if (view !== heard) {
    ring(heard, view);
    [heard, heardAt] = [view, Date.now()];
    setClock(view);
  }
  const now = view.now + Date.now() - heardAt;
  const shown = stage(view, now);
  const steady = { ...tournament, ms_left: 0 };
  root.dataset.stage = shown.kind;
  document.title = `${view.title} · omahakit`;
  find("h1").textContent = view.title;
  find(".status").textContent = room?.taking_seats || view.paused ? "" : view.status;
  find(".join").hidden = shown.kind !== "names";
  find(".figures-side").hidden = tournament.finished;
  redraw(find(".big-clock"), [steady, view.paused], () => clock(view));
  redraw(find(".stage"), [shown.kind, shown.state], shown.draw);
  redraw(find(".figures-side"), [steady, room], () => figures(view));
  const deed = view.deeds
    .filter(({ at }) => now - at < MOVES_STAY_MS && !tournament.finished)
    .at(-1);
  const latest = deed && [deed.text, newcomersSeat(field)].filter(Boolean).join(" · ");
  const lines = [view.announcement, (room && miscount(view)) || colourUpNow(view)].filter(Boolean);
  redraw(find(".banner"), lines, () => lines.map((line) => el("p", {}, line)));
  redraw(find(".latest"), latest ?? "", () => [latest]);
  keepAwake(!tournament.finished);
}

find(".tv > header").append(languageChoice());
// Nobody can scroll a TV.
for (const part of root.querySelectorAll(".fitted > *"))
  shrinkToFit(/** @type {HTMLElement} */ (part));
setClock(lobby.view);
field.watch(root, draw);
setInterval(draw, 1000);
showAddress(`tournaments/${id}/invite`);
