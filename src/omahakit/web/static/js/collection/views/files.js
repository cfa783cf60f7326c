// The files that the hands came from, and removing them.

import { handCount } from "../../lib/amounts.js";
import { api } from "../../lib/api.js";
import { button, el, fill } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { t } from "../../lib/words.js";
import { asked, thisPage } from "../address.js";
import { confirm } from "../confirm.js";
import { ask, route } from "../frame.js";
import { section } from "../report.js";
import { searchField } from "../searching.js";

/** @typedef {{number: number, name: string, added: string, hands: number, left_out: number}} KeptFile */

const found = el("div", { class: "stack" });
let searches = 0;

/** @param {KeptFile[]} files @param {string} title */
const remove = (files, title) =>
  confirm(
    title,
    t("collection.remove_effect", { count: files.length }),
    t("collection.remove"),
    () => api(route("/files/remove"), { files: files.map(({ number }) => number) }),
    thisPage({}),
  );

/** @param {KeptFile} file */
function fileRow(file) {
  const title = t("collection.remove_file", { name: file.name });
  const facts = [
    t("collection.file_added", {
      hands: handCount(file.hands),
      time: when(Date.parse(file.added)),
    }),
    file.left_out && t("collection.file_left_out", { count: file.left_out }),
  ];
  const told = el("small", { class: "muted" }, facts.filter(Boolean).join(" · "));
  const removal = button(t("collection.remove"), () => remove([file], title));
  removal.ariaLabel = title;
  return el("li", { class: "line" }, el("span", {}, el("bdi", {}, file.name), told), removal);
}

async function search() {
  const turn = ++searches;
  /** @type {{count: number, files: KeptFile[]}} */
  const { count, files } = await ask(
    route("/files", new URLSearchParams({ search: asked("search") })),
  );
  if (turn !== searches) return;
  const all = t("collection.remove_files", { count: files.length });
  const none = asked("search") ? t("collection.no_files") : t("collection.nothing_yet");
  fill(
    found,
    count > files.length && el("p", { class: "muted" }, t("collection.more_files", { count })),
    Boolean(asked("search")) && count > 1 && button(all, () => remove(files, all), "danger"),
    count
      ? el("ul", { class: "stack", "aria-label": t("collection.files") }, ...files.map(fileRow))
      : el("p", {}, none),
  );
}

export async function draw() {
  await search();
  return [section(t("collection.files"), searchField(t("collection.find_file"), search), found)];
}
