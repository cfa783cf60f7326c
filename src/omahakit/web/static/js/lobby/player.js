// What a player can do in an online tournament, in the lobby and at a table alike.

/** @import {LobbyView} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */

import { gameClub } from "../club/at-game.js";
import { money } from "../lib/amounts.js";
import { button, el } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { ordinal, rich, t } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { openDeal } from "../tournament/actions.js";
import { rebuyLeft } from "../tournament/clock.js";
import { openSeatLink } from "./invite.js";

const PURCHASES = /** @type {const} */ ([
  ["rebuy", t("tourney.rebuy")],
  ["re_enter", t("lobby.re_enter")],
  ["add_on", t("tourney.add_on")],
]);

/** @param {Lobby} lobby @param {number} table */
export const tableAddress = ({ id }, table) => `/t/${id}-${table}`;

/** @param {Lobby} lobby */
export const settleLink = ({ id }) =>
  el("a", { class: "button primary", href: `/tournament/${id}/night` }, t("site.settle_up"));

/** What an entry, a rebuy or a re-entry costs and brings. @param {LobbyView} view */
function stackTerms({ tournament, bounty }) {
  const count = tournament.stack;
  const [price, head] = [tournament.entry + bounty, bounty].map((each) => money(each, tournament));
  return bounty
    ? t("lobby.terms_with_bounty", { count, price, head })
    : t("lobby.terms", { count, price });
}

/** @param {LobbyView} view */
export const addOnTerms = ({ tournament }) =>
  t("lobby.add_on_terms", { count: tournament.add_on, price: money(tournament.entry, tournament) });

/** Each costs an entry, so each asks first. @param {Lobby} lobby */
export const purchaseButtons = (lobby) =>
  PURCHASES.filter(([type]) => lobby.view.you.can.includes(type)).map(([type, verb]) => {
    const ask = () => {
      const [terms, wait] = [
        el("p"),
        el("p", { class: "effect" }, ...rich("tourney.time_left", { time: rebuyLeft() })),
      ];
      const draw = () => {
        terms.textContent = (type === "add_on" ? addOnTerms : stackTerms)(lobby.view);
        wait.hidden = type === "add_on" || !lobby.view.tournament.rebuy_until;
      };
      commandDialog(lobby, verb, [terms, wait], verb, () => ({ type }), { draw });
    };
    return button(verb, ask, type === "add_on" ? "" : "primary");
  });

/** For one who has yet to answer the deal on offer. @param {Lobby} lobby */
export function voteButtons(lobby) {
  const { you, tournament } = lobby.view;
  if (!tournament.deal || !you.can.includes("vote_deal")) return [];
  /** @param {boolean} agree */
  const vote = (agree) => () => lobby.send({ type: "vote_deal", agree });
  const asked = tournament.deal.shares.some((each) => each.player === you.player && !each.agreed);
  if (!asked) return [button(t("tourney.call_off_deal"), vote(false))];
  return [button(t("lobby.play_on"), vote(false)), button(t("lobby.agree"), vote(true), "primary")];
}

/** @param {Lobby} lobby */
export function playerButtons(lobby) {
  const { you, tournament } = lobby.view;
  /** @param {string} type @param {string} label @param {() => unknown} act */
  const item = (type, label, act) => you.can.includes(type) && button(label, act);
  return [
    ...purchaseButtons(lobby),
    item("propose_deal", t("tourney.propose_deal"), () => openDeal(lobby)),
    item("unregister", t("lobby.unregister"), () => lobby.send({ type: "unregister" })),
    item("take_host", t("lobby.become_host"), () => lobby.send({ type: "take_host" })),
    !tournament.finished &&
      item("seat_link", t("lobby.move_device"), () => openSeatLink(lobby, null)),
  ];
}

/** How it ended for one who is out, or has won. @param {LobbyView} view */
export function ownResult({ you, tournament }) {
  if (!you.place) return "";
  const [prize, bounties] = [you.prize, you.bounties].map((each) => money(each, tournament));
  const place = ordinal(you.place);
  // Others may still enter, and so the place is not yet known.
  if (tournament.open_for) return t("lobby.you_are_out");
  if (you.prize && you.bounties) return t("lobby.won_both", { place, prize, bounties });
  if (you.prize) return t("tourney.you_won", { place, prize });
  if (you.bounties) return t("lobby.won_only_bounties", { place, bounties });
  return t("tourney.you_finished", { place });
}

/** A name, and one tap. It answers the terms that it last showed. @param {Lobby} lobby */
export function registration(lobby) {
  const value = lobby.view.you.name || recall("name");
  const name = el("input", { value, maxlength: 32, autocomplete: "nickname", required: !gameClub });
  const [terms, error] = [el("p", { class: "muted" }), el("p", { class: "error", role: "alert" })];
  const submit = el("button", { class: "primary" }, t("lobby.register"));
  const label = !gameClub && el("label", {}, t("site.your_name"), name);
  const form = el("form", { class: "stack register" }, el("div", {}, label, submit), terms, error);
  form.addEventListener("input", () => error.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const reply = await lobby.ask({ type: "register", name: name.value });
    submit.disabled = false;
    if (reply.type === "ok") remember("name", name.value);
    error.textContent = reply.type === "refused" ? reply.message : "";
  });
  lobby.watch(form, () => {
    form.hidden = !lobby.view.you.can.includes("register");
    terms.textContent = stackTerms(lobby.view);
  });
  return form;
}
