/** @import {View} from "../types.js" */

import { button, el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { announcement } from "./figures.js";

// The hand that ends it stays in sight for this long.
const LAST_HAND_MS = 4000;

/** A card over the felt, with the deal on offer or the result. */
export class Outcome {
  element = el("section", { class: "payout outcome", hidden: true, "aria-live": "polite" });
  #closable;
  #covered = false;
  #inPlay = false;
  #timer = 0;
  /** @type {View | undefined} */
  #view;

  /** @param {boolean} closable */
  constructor(closable) {
    this.#closable = closable;
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    const { finished, deal, standings } = view.tournament ?? {};
    const lastHand = Boolean(finished && !view.ledger && view.hand?.wins.length);
    if (!finished) {
      clearTimeout(this.#timer);
      this.#covered = false;
    } else if (lastHand && this.#inPlay) {
      this.#covered = true;
      this.#timer = setTimeout(() => this.#cover(false), LAST_HAND_MS);
    }
    this.#inPlay = !finished && !deal;
    const shown = !this.#covered && Boolean(finished || deal);
    this.element.hidden = !shown;
    redraw(this.element, shown && [finished, deal, standings], () =>
      shown
        ? [
            ...announcement(view),
            this.#closable &&
              lastHand &&
              button(t("tourney.see_last_hand"), () => this.#cover(true)),
          ]
        : [],
    );
  }

  /** @param {boolean} covered */
  #cover(covered) {
    this.#covered = covered;
    if (this.#view) this.draw(this.#view);
  }
}
