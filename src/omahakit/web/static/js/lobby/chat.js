/** @import {Lobby} from "./lobby.js" */

import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openAtEnd, words } from "../room/log.js";

/** The lobby's chat, among the lines of its log. @param {Lobby} lobby */
export function chat(lobby) {
  const lines = el("ol", { class: "lines", tabindex: 0, "aria-label": t("lobby.chat_and_log") });
  const message = el("input", {
    "aria-label": t("lobby.message"),
    maxlength: 500,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const send = el("button", {}, t("lobby.send"));
  const form = el("form", { class: "say" }, message, send);
  const element = el("div", { class: "lobby-chat" }, lines, form);
  let last = 0;
  openAtEnd(lines);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = message.value;
    if (!text.trim()) return;
    message.value = "";
    const reply = await lobby.send({ type: "chat", text });
    if (reply.type !== "ok") message.value ||= text;
  });
  lobby.watch(element, () => {
    const mayChat = lobby.view.you.can.includes("chat");
    message.disabled = send.disabled = !mayChat;
    message.placeholder = mayChat ? t("lobby.say_something") : t("lobby.players_only");
    const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    for (const line of lobby.log.filter(({ id }) => id > last)) {
      lines.append(el("li", { "data-kind": line.kind }, ...words(line)));
      last = line.id;
    }
    while (lines.children.length > lobby.log.length) lines.firstElementChild?.remove();
    if (atEnd) lines.scrollTop = lines.scrollHeight;
  });
  return element;
}
