// The lines of the log and of the chat, and reading further back than the socket's first view.

/** @import {Room} from "../page-types.js" */
/** @import {LogLine} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";

const KEPT_LINES = 600;

/** Asking a page for its scroll lays everything out, so only these are asked. @type {WeakSet<Element>} */
const shown = new WeakSet();

/** @param {LogLine} line */
export function words({ kind, name, text, cards }) {
  return [
    ...(kind === "chat" ? [el("bdi", { class: "speaker" }, name), " "] : []),
    el("span", {}, text),
    ...(cards.length ? [inlineCards(cards)] : []),
  ];
}

/** @param {Element} item */
const idOf = (item) => Number(item.getAttribute("data-id"));

/** A hidden page cannot be scrolled, and turning a tablet is enough to show one. @param {HTMLElement} page */
export function openAtEnd(page) {
  new ResizeObserver(() => {
    if (!shown.has(page)) page.scrollTop = page.scrollHeight;
    if (page.clientHeight > 0) shown.add(page);
    else shown.delete(page);
  }).observe(page);
}

export class Log {
  #more = button(t("room.earlier"), () => this.#readBack());
  #earlier = el("li", { class: "earlier", hidden: true }, this.#more);
  // Old chat outlasts the lines around it, so reading back starts from the end and fills the gaps.
  #before = "";
  #hasReadBack = false;
  #room;
  #log;
  #chat;

  /** @param {Room} room @param {HTMLElement} log @param {HTMLElement} chat */
  constructor(room, log, chat) {
    this.#room = room;
    this.#log = log;
    this.#chat = chat;
    log.append(this.#earlier);
    for (const page of [log, chat]) openAtEnd(page);
  }

  /** @param {LogLine[]} lines newer than any so far */
  append(lines) {
    if (!lines.length) return;
    for (const [page, own] of this.#shares(lines)) {
      const atEnd = shown.has(page) && page.scrollHeight - page.scrollTop - page.clientHeight < 40;
      page.append(...own.map((line) => this.#item(line)));
      // What someone has gone back to read is kept.
      if (!this.#hasReadBack)
        for (const old of this.#items(page).slice(0, -KEPT_LINES)) old.remove();
      if (atEnd) page.scrollTop = page.scrollHeight;
    }
    this.#offerMore();
  }

  /** @param {LogLine[]} lines @returns {[HTMLElement, LogLine[]][]} */
  #shares(lines) {
    return [
      [this.#log, lines],
      [this.#chat, lines.filter((line) => line.kind === "chat")],
    ];
  }

  /** @param {HTMLElement} page */
  #items(page) {
    return [...page.querySelectorAll("[data-id]")];
  }

  /** Lines are numbered from 1. */
  #offerMore() {
    const items = this.#items(this.#log);
    this.#earlier.hidden = items.length >= idOf(items[items.length - 1]);
  }

  async #readBack() {
    this.#more.disabled = this.#hasReadBack = true;
    const had = this.#log.children.length;
    const fromEnd = this.#log.scrollHeight - this.#log.scrollTop;
    try {
      for (let more = true; more && this.#log.children.length === had; ) {
        const page = await api(`tables/${this.#room.id}/log?before=${this.#before}`);
        this.#insert(page.lines);
        more = page.more;
        this.#before = more ? String(page.lines[0].id) : "";
      }
      this.#offerMore();
      this.#log.scrollTop = this.#log.scrollHeight - fromEnd - this.#log.clientHeight / 2;
    } catch (error) {
      toast(apiError(error).message);
    }
    this.#more.disabled = false;
  }

  /** Any that are newer than the page's last are left to the socket. @param {LogLine[]} lines */
  #insert(lines) {
    const last = Math.max(...this.#items(this.#log).slice(-1).map(idOf));
    for (const [page, own] of this.#shares(lines.filter((line) => line.id < last))) {
      const items = this.#items(page);
      for (const line of own) {
        const next = items.find((item) => idOf(item) >= line.id);
        if (!next || idOf(next) > line.id) page.insertBefore(this.#item(line), next ?? null);
      }
    }
  }

  /** @param {LogLine} line */
  #item(line) {
    const { id, view } = this.#room;
    const link = { href: `/t/${id}/hands`, target: "_blank", rel: "noopener", class: "to-hands" };
    const opens = line.kind === "hand" && !view.ledger;
    const about = { "data-kind": line.kind, "data-id": line.id };
    return el("li", about, ...words(line), opens && el("a", link, t("room.hands")));
  }
}
