// Saying who can open an invitation, where that is not everyone.

import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {"computer" | "network" | "internet"} Reach */

const LIMITS = {
  computer: [t("room.link.only_computer"), t("room.link.let_friends_in")],
  network: [t("room.link.only_network"), t("room.link.over_internet")],
};

/** @param {Reach | undefined} reach */
export function reachNote(reach) {
  if (!reach || reach === "internet") return false;
  const [limit, advice] = LIMITS[reach];
  const help = el("a", { href: "/hosting", target: "_blank", rel: "noopener" }, advice);
  return el("p", { class: "reach" }, el("b", {}, limit), " ", help);
}
