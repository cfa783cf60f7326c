/** @import {Room} from "../page-types.js" */
/** @import {LogLine, View} from "../types.js" */
import { gameClub } from "../club/at-game.js";
import { money, signed } from "../lib/amounts.js";
import { toast } from "../lib/dialog.js";
import { el, find, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { speak } from "./alerts.js";
import { later } from "./later.js";
import { nightLink } from "./links.js";
import { Log, words } from "./log.js";

// More at once would not be read before the toast is gone.
const MOST_TOASTED = 3;
const WITH_CHAT = ["log", "chat"];

/** @param {View} view */
function sheetTable({ sheet, table }) {
  const cashed = sheet.some((row) => row.cashed_out);
  const headings = [
    t("room.sheet.player"),
    t("room.sheet.bought_in"),
    ...(cashed ? [t("room.sheet.cashed_out")] : []),
    t("room.sheet.stack"),
    t("room.sheet.net"),
  ];
  const rows = [...sheet]
    .sort((a, b) => b.net - a.net)
    .map((row) =>
      el(
        "tr",
        { class: row.seated ? undefined : "muted" },
        el("th", { scope: "row" }, row.name),
        el("td", {}, money(row.bought_in, table)),
        cashed && el("td", {}, money(row.cashed_out, table)),
        el("td", {}, money(row.stack, table)),
        el("td", { class: ["down", "", "up"][Math.sign(row.net) + 1] }, signed(row.net, table)),
      ),
    );
  return el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows),
  );
}

/** The log (with the chat in it), the chat alone, the sheet and the last hand. */
export class Panel {
  #element = find("#panel");
  #toggle = find("#toggle-panel");
  #message = /** @type {HTMLInputElement} */ (find(".say [name=text]"));
  #name = /** @type {HTMLInputElement} */ (find(".say [name=name]"));
  #tab = "log";
  #lastLine = Number.NEGATIVE_INFINITY;
  #unread = 0;
  #started = false;
  #log;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#log = new Log(room, this.#page("log"), this.#page("chat"));
    for (const tab of this.#element.querySelectorAll("[data-tab]")) {
      tab.addEventListener("click", () => this.open(tab.getAttribute("data-tab") ?? "log"));
    }
    this.#toggle.addEventListener("click", () => {
      if (this.#element.classList.contains("open")) this.close();
      else this.open(this.#unread ? "chat" : this.#tab === "last" ? "log" : this.#tab);
    });
    find(".say").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#say();
    });
    find("#last-hand").addEventListener("click", () => this.open("last"));
    this.#name.value = recall("name");
    this.#select("log");
  }

  /** @param {string} tab */
  open(tab) {
    this.#element.classList.add("open");
    this.#toggle.setAttribute("aria-expanded", "true");
    this.#select(tab);
    if (WITH_CHAT.includes(tab)) this.#setUnread(0);
  }

  close() {
    this.#element.classList.remove("open");
    this.#toggle.setAttribute("aria-expanded", "false");
    this.#message.blur();
  }

  startTyping() {
    this.open(WITH_CHAT.includes(this.#tab) ? this.#tab : "chat");
    this.#message.focus();
  }

  /** @param {LogLine[]} log */
  draw(log) {
    const { view } = this.#room;
    redraw(
      this.#page("sheet"),
      [
        view.sheet,
        view.table.currency,
        view.table.ended,
        view.tournament?.standings,
        view.tournament?.finished,
      ],
      () => [
        view.tournament
          ? this.#room.ofTournament?.standingsTable(view.tournament)
          : sheetTable(view),
        nightLink(this.#room),
      ],
    );
    this.#drawLastHand();
    const mayChat = view.you.can.includes("chat");
    this.#name.hidden = !mayChat || view.you.player !== null || Boolean(gameClub);
    this.#message.disabled = !mayChat;
    this.#message.placeholder = mayChat ? t("room.chat.say") : t("room.chat.seat_first");

    const lines = log.filter((line) => line.id > this.#lastLine);
    this.#lastLine = lines.at(-1)?.id ?? this.#lastLine;
    this.#log.append(lines);
    // The first lines are history, not news.
    const news = this.#started ? lines.flatMap((line) => this.#announce(line)) : [];
    if (news.length) toast(news.slice(-MOST_TOASTED).join("\n"));
    this.#started = true;
  }

  /** @param {LogLine} line @returns {string[]} what must be shown even with the panel closed */
  #announce(line) {
    if (line.kind === "correction" || line.concerns === this.#room.view.you.player)
      return [line.text];
    if (line.kind !== "chat" || (WITH_CHAT.includes(this.#tab) && this.#element.offsetParent)) {
      speak(...words(line));
      return [];
    }
    this.#setUnread(this.#unread + 1);
    const text = line.text.length > 80 ? `${line.text.slice(0, 80)}…` : line.text;
    return [t("room.chat.line", { name: line.name, text })];
  }

  /** @param {string} name */
  #page(name) {
    return find(`[data-page="${name}"]`, this.#element);
  }

  /** @param {string} tab */
  #select(tab) {
    this.#tab = tab;
    for (const name of ["log", "chat", "sheet", "last"]) {
      this.#page(name).hidden = name !== tab;
      find(`[data-tab="${name}"]`).setAttribute("aria-pressed", String(name === tab));
    }
    find(".say").hidden = !WITH_CHAT.includes(tab);
    this.#drawLastHand();
  }

  /** It is fetched only while it can be seen. */
  #drawLastHand() {
    if (this.#tab === "last" && this.#element.offsetParent)
      later(({ drawLastHand }) => drawLastHand(this.#room, this.#page("last")));
  }

  /** @param {number} count */
  #setUnread(count) {
    this.#unread = count;
    for (const badge of document.querySelectorAll(".badge"))
      badge.textContent = count ? String(count) : "";
  }

  async #say() {
    const text = this.#message.value;
    if (!text.trim()) return;
    this.#message.value = "";
    const name = this.#name.hidden ? undefined : this.#name.value;
    const reply = await this.#room.send({ type: "chat", text, name });
    if (reply.type === "ok") return name && remember("name", name);
    this.#message.value ||= text;
    if (reply.field === "name") this.#name.focus();
  }
}
