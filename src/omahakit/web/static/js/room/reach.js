// Saying who can open an invitation, where that is not everyone.

import { el } from "../lib/dom.js";

/** @typedef {"computer" | "network" | "internet"} Reach */

const LIMITS = {
  computer: ["This link works only on this computer.", "How to let friends in"],
  network: ["This link works only on this Wi-Fi or network.", "How to play over the internet"],
};

/** @param {Reach | undefined} reach */
export function reachNote(reach) {
  if (!reach || reach === "internet") return false;
  const [limit, advice] = LIMITS[reach];
  const help = el("a", { href: "/hosting", target: "_blank", rel: "noopener" }, advice);
  return el("p", { class: "reach" }, el("b", {}, limit), " ", help);
}
