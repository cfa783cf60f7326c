// Adding files, folders, zips, pasted text, and hands played at this server's tables.

/** @import {Chosen} from "../sending.js" */
import { api } from "../../lib/api.js";
import { toast } from "../../lib/dialog.js";
import { button, el, fill, find } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { rich, t } from "../../lib/words.js";
import { asked } from "../address.js";
import { collection, page, route } from "../frame.js";
import { runImport } from "../importing.js";
import { bodyOf, chosen, filesOf, inBatches, sizeOf } from "../sending.js";

/** @typedef {{id: string, title: string, summary: string, updated: number}} Joined */

const FIRST_TABLES = 5;

/** @param {Chosen[]} files */
function addFiles(files) {
  const { mostBytes, mostFiles } = find("#upload").dataset;
  const tooLarge = t("collection.too_large", { megabytes: Number(mostBytes) >> 20 });
  /** @param {Chosen} each */
  const whyNot = ({ file }) =>
    file.size > Number(mostBytes) ? tooLarge : file.size ? "" : t("collection.empty_file");
  const unsent = files
    .filter((each) => whyNot(each) && (each.file.size || !each.inFolder))
    .map((each) => ({ file: each.name, line: 0, status: "unreadable", reason: whyNot(each) }));
  const sound = files.filter((each) => !whyNot(each));
  const steps = inBatches(sound, Number(mostFiles)).map((batch) => ({
    path: batch[0].inFolder ? "/files?folder=yes" : "/files",
    weight: sizeOf(batch),
    body: (/** @type {string} */ password) => bodyOf(batch, password),
  }));
  return runImport(steps, unsent);
}

/** @param {string[]} ids */
const addTables = (ids) =>
  runImport(
    ids.map((id) => ({
      path: `/tables/${encodeURIComponent(id)}`,
      weight: 1,
      body: (password) => JSON.stringify({ password }),
    })),
  );

/** @param {Joined[]} tables */
function drawTables(tables) {
  // The one whose list of hands led here comes first.
  const isAsked = (/** @type {Joined} */ { id }) => Number(id === asked("table").split("-")[0]);
  const rows = [...tables]
    .sort((one, other) => isAsked(other) - isAsked(one))
    .map(({ id, title, summary, updated }) => {
      const facts = el("small", { class: "muted" }, when(updated));
      const name = el("span", {}, el("bdi", {}, title || summary), facts);
      return el(
        "li",
        { class: "line" },
        name,
        button(t("collection.add"), () => addTables([id])),
      );
    });
  const older = el("ul", { class: "stack" }, ...rows.slice(FIRST_TABLES));
  fill(
    find("#played"),
    el("h2", {}, t("collection.played_here")),
    el("p", { class: "muted" }, t("collection.played_note")),
    el("ul", { class: "stack" }, ...rows.slice(0, FIRST_TABLES)),
    rows.length > FIRST_TABLES &&
      el("details", {}, el("summary", {}, t("collection.older_tables")), older),
    rows.length > 1 && button(t("collection.add_all"), () => addTables(tables.map(({ id }) => id))),
  );
  find("#played").hidden = !rows.length;
}

/** @param {HTMLFormElement} form */
function listen(form) {
  for (const name of ["files", "folder"]) {
    const picker = /** @type {HTMLInputElement} */ (find(`[name=${name}]`));
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      addFiles(
        files.flatMap((file) =>
          chosen(file.webkitRelativePath || file.name, file, name === "folder"),
        ),
      );
      picker.value = "";
    });
  }
  const pasted = /** @type {HTMLTextAreaElement} */ (find("[name=text]"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (pasted.value.trim()) addFiles(chosen(t("history.pasted"), new Blob([pasted.value]), false));
    else document.getElementById("again")?.click();
  });
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      find(".drop").classList.toggle("over", name === "dragover");
      if (name !== "drop") return;
      // They can be had only during the event.
      const found = [...event.dataTransfer.items].map((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry ? filesOf(entry) : file ? chosen(file.name, file, false) : [];
      });
      const files = await Promise.all(found).catch(() => null);
      if (files) addFiles(files.flat());
      else toast(t("collection.unreadable_drop"));
    });
  }
}

export async function draw() {
  const form = /** @type {HTMLFormElement} */ (find("#upload"));
  fill(find("h1"), t("collection.add_hands"));
  listen(form);
  const [tables, devices] = await Promise.all([
    api("tables"),
    collection.id ? api(route("/devices")) : [],
  ]);
  drawTables(tables);
  // Whoever sent the link to a collection is an owner too.
  if (devices.length > 1)
    fill(
      find("#private"),
      ...rich("collection.seen_by", {
        count: devices.length,
        link: el("a", { href: page("/settings") }, t("collection.see_which")),
      }),
    );
  form.hidden = false;
  return [];
}
