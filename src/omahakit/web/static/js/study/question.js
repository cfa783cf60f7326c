import { api, apiError } from "../lib/api.js";

/** @import {ApiError} from "../lib/api.js" */

const RETRY_MS = 1000;
const PASSING = [429, 503];

/** Keeps one answer up to date. One request is out at a time, and only the newest is heard. */
export class Question {
  /** @type {object | null} */
  #body = null;
  #isOut = false;
  #timer = 0;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {object} listener
   * @param {(answer: any) => void} listener.answered
   * @param {(error: ApiError, retrying: boolean) => void} listener.failed
   * @param {number} [listener.after] milliseconds to wait, so that a slow answer holds up no other
   * @param {Element[]} [listener.shownIn] marked stale until the answer comes
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
  }

  /** @param {object | null} body null withdraws the question */
  ask(body) {
    if (JSON.stringify(body) === JSON.stringify(this.#body)) return;
    this.#body = body;
    this.#mark(body !== null);
    clearTimeout(this.#timer);
    if (this.#listener.after) this.#timer = setTimeout(() => this.#send(), this.#listener.after);
    else this.#send();
  }

  /** @param {boolean} stale */
  #mark(stale) {
    for (const element of this.#listener.shownIn ?? []) element.classList.toggle("stale", stale);
  }

  async #send() {
    clearTimeout(this.#timer);
    const body = this.#body;
    if (this.#isOut || !body) return;
    this.#isOut = true;
    const { answer, error } = await api(this.#path, body).then(
      (answer) => ({ answer, error: null }),
      (caught) => ({ answer: null, error: apiError(caught) }),
    );
    this.#isOut = false;
    if (body !== this.#body) this.#send();
    else if (error) {
      const retrying = error.status === undefined || PASSING.includes(error.status);
      if (retrying) this.#timer = setTimeout(() => this.#send(), RETRY_MS);
      this.#listener.failed(error, retrying);
    } else {
      this.#mark(false);
      this.#listener.answered(answer);
    }
  }
}
