// The games that are running, with the way to a seat.

/** @import {ClubGame} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { api } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { gameButton } from "../lib/opening.js";
import { box, entry, heading, linkButton, listing, note, pair, stack } from "./parts.js";

/** @param {Club} club @param {ClubGame} game */
function ways(club, game) {
  const { id, url, tournament, started, seated, waiting, held_for, free_seats } = game;
  const you = club.view.you.id;
  const sit = (/** @type {string} */ label) => gameButton(label, `games/${id}/sit`, {}, "primary");
  const watch = linkButton("Watch", url);
  if (seated.includes(you))
    return [sit(tournament ? "Back to the tournament" : "Back to your seat")];
  // Its own page says whether entry is still open.
  if (tournament && started) return [linkButton("Watch or enter late", url)];
  const isFull = free_seats !== null && free_seats <= held_for.length && !held_for.includes(you);
  if (tournament) return [!isFull && sit("Register"), watch];
  const waits = waiting.includes(you);
  const queue = () => club.tap({ type: "wait_for_seat", game: id, waiting: !waits });
  return [
    !isFull && sit("Sit down"),
    isFull && !waits && button("Join the waiting list", queue, "primary"),
    watch,
    waits && button("Leave the waiting list", queue),
  ];
}

/** @param {ClubGame} game */
function room({ free_seats, tournament, started }) {
  if (tournament) return started ? "Under way" : "Not yet started";
  if (free_seats === null) return "";
  return free_seats ? `${free_seats} ${free_seats === 1 ? "seat" : "seats"} free` : "Full";
}

/** @param {Club} club @param {ClubGame} game */
function describe(club, game) {
  const { you } = club.view;
  const names = (/** @type {number[]} */ members) =>
    members.map((each) => club.nameOf(each)).join(", ");
  const until = new Date(game.held_until ?? 0).toLocaleTimeString([], { timeStyle: "short" });
  const end = () =>
    club.confirm(
      "End this game?",
      "It ends for everyone, as if its host had ended it. Any hand in play is finished first, and then its results count.",
      "End the game",
      () => api(`games/${game.id}/end`, {}).then(() => club.refresh()),
    );
  return stack(
    entry(
      game.title || game.summary,
      [game.title && game.summary, game.real_chips ? "Real chips" : "Online", room(game)],
      you.organiser && button("End", end),
    ),
    game.seated.length > 0 && note(`Playing: ${names(game.seated)}`),
    game.waiting.length > 0 && note(`Waiting, in order: ${names(game.waiting)}`),
    game.held_for.includes(you.id)
      ? el("p", { class: "in-play", role: "alert" }, `A seat is kept for you until ${until}.`)
      : game.held_for.length > 0 && note(`Kept for ${names(game.held_for)} until ${until}.`),
    pair(...ways(club, game)),
  );
}

/** @param {Club} club */
export const runningGames = (club) =>
  club.part(
    box(),
    (view) => view.running,
    ({ running }) =>
      running.length
        ? [heading("Running now"), listing(running.map((game) => describe(club, game)))]
        : [],
  );

/** Say in the tab's title that a seat has come free, for someone who is looking elsewhere. @param {Club} club */
export function callToSeat(club) {
  club.watch(() => {
    const { running, you } = club.view;
    club.watchesUnseen = running.some(({ waiting }) => waiting.includes(you.id));
    if (running.some(({ held_for }) => held_for.includes(you.id)))
      document.title = `Your seat is ready · ${club.view.title}`;
  });
}
