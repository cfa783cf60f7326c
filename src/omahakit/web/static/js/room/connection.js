/** @import {Command} from "../page-types.js" */
/** @import {Checker} from "../proof/checker.js" */
/** @import {AnyCommand, LogLine, Message, Ping, Reply, Seed, View} from "../types.js" */
import { LANGUAGE, t } from "../lib/words.js";

const PING_AFTER_MS = 3000;
const DEAD_AFTER_MS = 9000;
const OPEN_WITHIN_MS = 3000;
const HASTY_TRIES = 4;
const WAKE_GRACE_MS = 2000;
const NO_SUCH_TABLE = 4404;

export const STATES = {
  online: "",
  offline: t("room.offline"),
};

/** @type {Reply} */
const OFFLINE = {
  type: "refused",
  id: 0,
  code: "offline",
  message: t("room.dropped"),
};

/** A proxy answers for a server that is down, with a status from 500. */
const isServerUp = () =>
  fetch("/", {
    method: "HEAD",
    cache: "no-store",
    signal: AbortSignal.timeout(DEAD_AFTER_MS),
  }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** A table's socket, which replaces itself whenever it closes or goes quiet. */
export class Connection {
  /** At a table, it hears of each deal and sees each view. @type {Checker | null} */
  checker = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #nextId = 1;
  #heardAt = 0;
  #failures = 0;
  #retry = 0;
  #gone = false;
  #url;
  #onView;
  #onState;

  /**
   * @param {string} table
   * @param {(view: View, log: LogLine[]) => void} onView
   * @param {(state: "online" | "offline" | "gone") => void} onState
   */
  constructor(table, onView, onState) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/t/${table}/socket?language=${LANGUAGE}`;
    this.#onView = onView;
    this.#onState = onState;
    this.#open();
    setInterval(() => this.#beat(), 1000);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
  }

  /** Nothing is queued while offline: an action must answer the table as it is. @param {Command} command @param {number} seq of the view that it answers @returns {Promise<Reply>} */
  send(command, seq) {
    return this.ask({ ...command, seq });
  }

  /** @param {AnyCommand | Seed} message @returns {Promise<Reply>} */
  ask(message) {
    const id = this.#nextId++;
    if (!this.#write({ ...message, id })) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {AnyCommand | Ping | Seed} message */
  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open() {
    clearTimeout(this.#retry);
    this.#heardAt = Date.now();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => {
      this.#gone = event.code === NO_SUCH_TABLE;
      this.#drop();
    };
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "view") {
      this.#failures = 0;
      this.#onState("online");
      this.#onView(message.view, message.log);
      this.checker?.see(message.view);
    } else if (message.type === "ok" || message.type === "refused") {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    } else if (message.type !== "pong") {
      this.checker?.hear(message);
    }
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.checker?.disconnected();
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
    this.#onState(this.#gone ? "gone" : "offline");
    if (!this.#gone) this.#retryLater();
  }

  #retryLater() {
    const delay = Math.min(250 * 2 ** this.#failures++, 4000) * (0.75 + Math.random() / 2);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#tryAgain(), delay);
  }

  /** Each failed socket makes Firefox hold the next back longer, so a long outage is waited out without any. */
  async #tryAgain() {
    const isWorthIt = this.#failures <= HASTY_TRIES || (await isServerUp());
    if (this.#socket || this.#gone) return;
    if (isWorthIt) this.#open();
    else this.#retryLater();
  }

  #beat() {
    if (!this.#socket) return;
    const quiet = Date.now() - this.#heardAt;
    // A proxy may have picked a frozen server. Later tries wait longer, for a slow network.
    const hasty = this.#socket.readyState === WebSocket.CONNECTING && this.#failures < HASTY_TRIES;
    // A hidden tab's timers may run only once a minute, so its silence proves nothing.
    if (quiet > (hasty ? OPEN_WITHIN_MS : DEAD_AFTER_MS) && !document.hidden) this.#drop();
    else if (quiet > PING_AFTER_MS) this.#write({ type: "ping" });
  }

  /** After a sleep the socket may look open and be dead: give it a moment to answer. */
  #wake() {
    if (document.hidden || this.#gone) return;
    if (!this.#socket) this.#open();
    else if (this.#write({ type: "ping" }))
      this.#heardAt = Date.now() - DEAD_AFTER_MS + WAKE_GRACE_MS;
  }
}
