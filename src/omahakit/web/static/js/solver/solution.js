// A solution is named by its spot, and a server that lacks it solves it while it is asked for.

import { apiError } from "../lib/api.js";
import { fill, find } from "../lib/dom.js";
import { percent, t } from "../lib/words.js";
import { withPassword } from "./password.js";

/**
 * @typedef {{iterations: number, exploitability: number, merged: boolean, reached_target: boolean, values: number[]}} Summary
 * @typedef {{stage: keyof typeof STAGES, done: number, iterations: number, exploitability: number | null, merged: boolean}} Progress
 */

const POLL_MS = 150;
const RETRY_MS = 1500;
const STAGES = {
  waiting: t("solving.stage.waiting"),
  preparing: t("solving.stage.preparing"),
  compiling: t("solving.stage.compiling"),
  solving: t("solving.stage.solving"),
  saving: t("solving.stage.saving"),
};

const panel = find("#progress");
const stop = find("#stop");

/** @param {{exploitability: number | null, merged: boolean, iterations: number}} now */
export function accuracy({ exploitability, merged, iterations }) {
  if (exploitability === null) return iterations ? t("solving.so_far", { count: iterations }) : "";
  const figures = { share: percent(exploitability, 3), count: iterations };
  return t(merged ? "solving.exploitable_merged" : "solving.exploitable", figures);
}

export class Solution {
  #isStopping = false;
  #isClosed = false;
  /** How many questions are waiting for the solve. */
  #waiting = 0;
  #heard;

  /** @param {import("./form.js").Spot} spot @param {number | null} iterations @param {(summary: Summary) => void} heard */
  constructor(spot, iterations, heard) {
    this.spot = spot;
    this.iterations = iterations;
    this.#heard = heard;
  }

  /**
   * Null if the solution was closed, or the answer stopped being wanted, meanwhile.
   * @param {string} route @param {object} [body] @param {() => boolean} [isWanted]
   */
  async ask(route, body = {}, isWanted = () => true) {
    this.#waiting++;
    try {
      while (!this.#isClosed && isWanted()) {
        const about = { spot: this.spot, iterations: this.iterations, stop: this.#isStopping };
        const answer = await withPassword(`solver/${route}`, { ...about, ...body }).catch(apiError);
        if (this.#isClosed || !isWanted()) break;
        if (answer instanceof Error) {
          const { status, message, body: fault } = apiError(answer);
          if (fault.field || (status && ![429, 503].includes(status))) throw answer;
          this.#show({ stage: "waiting", done: 0, iterations: 0 }, message);
        } else if (answer.progress) this.#show(answer.progress, accuracy(answer.progress));
        else {
          this.iterations = answer.solution.iterations;
          this.#isStopping = false;
          this.#heard(answer.solution);
          return answer;
        }
        await new Promise((wake) => setTimeout(wake, answer.progress ? POLL_MS : RETRY_MS));
      }
      return null;
    } finally {
      if (!--this.#waiting && !this.#isClosed) panel.hidden = true;
    }
  }

  /** Solve, with the progress in view from the start. */
  open() {
    this.#show({ stage: "preparing", done: 0, iterations: 0 }, "");
    find("h2", panel).focus();
    return this.ask("solve");
  }

  /** Make do with the solution so far. */
  stop() {
    this.#isStopping = true;
    stop.toggleAttribute("disabled", true);
  }

  /** @param {boolean} [soon] leaves the solve going for long enough to reload the page */
  close(soon = false) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    // A beacon outlives the page.
    if (!panel.hidden)
      navigator.sendBeacon("/api/solver/cancel", JSON.stringify({ spot: this.spot, soon }));
    panel.hidden = true;
  }

  /** @param {Pick<Progress, "stage" | "done" | "iterations">} progress @param {string} note */
  #show({ stage, done, iterations }, note) {
    const title =
      this.#isStopping && stage === "solving" ? t("solving.stage.stopping") : STAGES[stage];
    panel.hidden = false;
    if (find("h2", panel).textContent !== title) fill(find("h2", panel), title);
    fill(find("#so-far"), note);
    if (done) find("progress", panel).setAttribute("value", String(done));
    else find("progress", panel).removeAttribute("value");
    stop.toggleAttribute("disabled", this.#isStopping || stage !== "solving" || !iterations);
  }
}
