// The games that are running, with the way to a seat.

/** @import {ClubGame} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { api } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { gameButton } from "../lib/opening.js";
import { date, list, t } from "../lib/words.js";
import { box, day, entry, heading, linkButton, listing, note, pair, stack } from "./parts.js";

/** @param {Club} club @param {ClubGame} game */
function ways(club, game) {
  const { id, url, tournament, started, seated, waiting, held_for, free_seats } = game;
  const you = club.view.you.id;
  const sit = (/** @type {string} */ label) => gameButton(label, `games/${id}/sit`, {}, "primary");
  const watch = linkButton(t("club.watch"), url);
  if (seated.includes(you))
    return [sit(tournament ? t("club.back_to_tournament") : t("club.back_to_seat"))];
  // Its own page says whether entry is still open.
  if (tournament && started) return [linkButton(t("club.watch_or_enter"), url)];
  const isFull = free_seats !== null && free_seats <= held_for.length && !held_for.includes(you);
  if (tournament) return [!isFull && sit(t("club.register")), watch];
  const waits = waiting.includes(you);
  const queue = () => club.tap({ type: "wait_for_seat", game: id, waiting: !waits });
  return [
    !isFull && sit(t("club.sit_down")),
    isFull && !waits && button(t("club.join_waiting"), queue, "primary"),
    watch,
    waits && button(t("club.leave_waiting"), queue),
  ];
}

/** @param {ClubGame} game */
function room({ free_seats, tournament, started }) {
  if (tournament) return started ? t("club.under_way") : t("club.not_started");
  if (free_seats === null) return "";
  return free_seats ? t("club.seats_free", { count: free_seats }) : t("club.full");
}

/** @param {Club} club @param {ClubGame} game */
function describe(club, game) {
  const { you } = club.view;
  const names = (/** @type {number[]} */ members) =>
    list(
      members.map((each) => club.nameOf(each)),
      "comma",
    );
  const until = date(game.held_until ?? 0, { timeStyle: "short" });
  const present = game.tournament && !game.started ? "club.registered" : "club.playing";
  const end = () =>
    club.confirm(t("club.confirm_end"), t("club.end_effect"), t("club.end_game"), () =>
      api(`games/${game.id}/end`, {}).then(() => club.refresh()),
    );
  return stack(
    entry(
      game.title || game.summary,
      [game.title && game.summary, !game.real_chips && t("new.online"), room(game)],
      you.organiser && button(t("club.end"), end),
    ),
    game.left_from &&
      el("p", { class: "caution" }, t("club.left_running", { date: day(game.left_from) })),
    game.seated.length > 0 && note(t(present, { names: names(game.seated) })),
    game.waiting.length > 0 && note(t("club.waiting", { names: names(game.waiting) })),
    game.held_for.includes(you.id)
      ? el("p", { class: "in-play", role: "alert" }, t("club.kept_for_you", { time: until }))
      : game.held_for.length > 0 &&
          note(t("club.kept_for", { names: names(game.held_for), time: until })),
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
        ? [heading(t("club.running")), listing(running.map((game) => describe(club, game)))]
        : [],
  );

/** Say in the tab's title that a seat has come free, for someone who is looking elsewhere. @param {Club} club */
export function callToSeat(club) {
  club.watch(() => {
    const { running, you } = club.view;
    club.watchesUnseen = running.some(({ waiting }) => waiting.includes(you.id));
    if (running.some(({ held_for }) => held_for.includes(you.id)))
      document.title = t("club.seat_ready", { club: club.view.title });
  });
}
