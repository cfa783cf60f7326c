/** @import {BetOptions} from "../page-types.js" */
/** @import {Unit} from "../lib/amounts.js" */
import { money, plain, readPlain } from "../lib/amounts.js";
import { find, style } from "../lib/dom.js";
import { t } from "../lib/words.js";

const STEPS = 200;

/** The size of a raise: a typed amount and a slider that follow each other. */
export class AmountControl {
  // If false, an amount typed out of range stands, for the table to refuse.
  clamps = true;
  #element = find(".amount");
  #typed = /** @type {HTMLInputElement} */ (find(".typed"));
  #slider = /** @type {HTMLInputElement} */ (find(".slider"));
  /** @type {Unit} */
  #unit = { currency: "", decimals: 0 };
  #least = 0;
  #most = 0;
  #round = "";
  #chosen = false;
  #onChange;

  /** @param {() => void} onChange @param {() => void} onSettle when a drag or the typing ends @param {() => void} onEnter */
  constructor(onChange, onSettle, onEnter) {
    this.#onChange = onChange;
    this.#slider.max = String(STEPS);
    this.#slider.addEventListener("input", () =>
      this.choose(this.#amountAt(Number(this.#slider.value))),
    );
    this.#slider.addEventListener("keydown", (event) => {
      const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (!direction || typeof this.value !== "number") return;
      event.preventDefault();
      this.choose(this.value + direction * this.#grain(this.value));
      onSettle();
    });
    this.#typed.addEventListener("focus", () => this.#typed.select());
    this.#typed.addEventListener("input", () => {
      this.#chosen = true;
      this.#follow();
    });
    this.#typed.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#typed.blur();
      if (event.key !== "Enter") return;
      // An amount out of range is corrected first, for the player to see.
      const value = this.value;
      if (typeof value === "number" && value !== readPlain(this.#typed.value, this.#unit))
        this.choose(value);
      else onEnter();
    });
    this.#element.addEventListener("change", onSettle);
  }

  /** An amount, or text for the server to read. */
  get value() {
    const amount = readPlain(this.#typed.value.trim() || "0", this.#unit);
    if (amount === null) return this.#typed.value;
    return this.clamps ? this.#clamp(amount) : amount;
  }

  /** A chosen amount is kept while its betting round lasts. @param {BetOptions | null} options @param {Unit} unit @param {string} round */
  offer(options, unit, round) {
    const [least, most] = [options?.min_raise_to ?? 0, options?.max_raise_to ?? 0];
    this.#element.hidden = least === most;
    find("#pot-sum").hidden = !options?.sizes.some((size) => size.percent === 100);
    if (least === this.#least && most === this.#most && round === this.#round) return;
    const keep = this.#chosen && round === this.#round && least !== most;
    [this.#least, this.#most, this.#unit, this.#round, this.#chosen] = [
      least,
      most,
      unit,
      round,
      keep,
    ];
    find(".most").textContent = t("room.most", { amount: money(most, unit) });
    if (!keep) this.#typed.value = plain(least, unit);
    else if (document.activeElement !== this.#typed && typeof this.value === "number")
      this.#typed.value = plain(this.value, unit);
    this.#follow();
  }

  /** @param {number} amount */
  choose(amount) {
    this.#chosen = true;
    this.#typed.value = plain(this.#clamp(amount), this.#unit);
    this.#follow();
  }

  /** @param {number} amount */
  #clamp(amount) {
    return Math.min(this.#most, Math.max(this.#least, amount));
  }

  /** A round step for amounts of this size. @param {number} amount */
  #grain(amount) {
    return amount < 100 ? 1 : 5 * 10 ** (String(amount).length - 3);
  }

  /** The slider is finer at its low end, where most bets are. @param {number} step */
  #amountAt(step) {
    if (step === 0) return this.#least;
    if (step === STEPS) return this.#most;
    const amount = Math.round(this.#least * (this.#most / this.#least) ** (step / STEPS));
    return Math.round(amount / this.#grain(amount)) * this.#grain(amount);
  }

  #follow() {
    if (typeof this.value === "number") {
      const share =
        Math.log(this.#clamp(this.value) / this.#least) / Math.log(this.#most / this.#least) || 0;
      this.#slider.value = String(share * STEPS);
      this.#slider.setAttribute("aria-valuetext", money(this.value, this.#unit));
      style(this.#slider, { "--filled": `${share * 100}%` });
    }
    this.#onChange();
  }
}
