import { confirmDelete } from "../history/uploads.js";
import { ASK_LANGUAGE, api, apiError } from "../lib/api.js";
import { button, el, fill, find } from "../lib/dom.js";
import { when } from "../lib/when.js";
import { number, t } from "../lib/words.js";

/** @typedef {{id: string, title: string, size: number, created: number}} Upload */

const form = /** @type {HTMLFormElement} */ (find("#upload"));
const picker = /** @type {HTMLInputElement} */ (find("[name=files]"));
const bar = /** @type {HTMLProgressElement} */ (find("progress"));
const problem = find("#problem");
const most = Number(form.dataset.most);
/** Kept after a wrong password, so that they need not be chosen again. @type {File[]} */
let waiting = [];

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 2 ** 20
    ? t("history.kilobytes", { size: Math.ceil(bytes / 1024) })
    : t("history.megabytes", { size: number(bytes / 2 ** 20, 1) });

/** @param {string} message */
function refuse(message) {
  bar.hidden = true;
  problem.textContent = message;
}

/** @param {File[]} files */
function upload(files) {
  if (!bar.hidden) return;
  waiting = [];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  if (!files.length) return refuse(t("history.nothing_chosen"));
  if (total > most) return refuse(t("history.too_large", { size: size(total), most: size(most) }));
  const manifest = {
    files: files.map(({ name, size }) => ({ name, size })),
    password: new FormData(form).get("password") ?? "",
  };
  // fetch does not tell how much it has sent.
  const request = new XMLHttpRequest();
  request.responseType = "json";
  request.upload.onprogress = (event) => {
    bar.value = event.loaded / (event.total || 1);
  };
  request.onerror = () => refuse(t("history.cut_off"));
  request.onload = () => {
    if (request.status === 201) return location.assign(request.response.url);
    refuse(request.response?.message ?? t("history.refused", { status: request.status }));
    if (request.response?.field !== "password") return;
    waiting = files;
    find("[name=password]").focus();
  };
  problem.textContent = "";
  bar.hidden = false;
  request.open("POST", "/api/uploads");
  request.setRequestHeader(...ASK_LANGUAGE);
  request.send(new Blob([JSON.stringify(manifest), "\n", ...files]));
}

/** @param {Upload} upload */
function entry({ id, title, size: bytes, created }) {
  const facts = el("small", { class: "muted" }, `${when(created)} · ${size(bytes)}`);
  return el(
    "li",
    { class: "upload" },
    el("a", { href: `/h/${id}` }, el("b", {}, title), facts),
    button(t("history.delete"), () => confirmDelete(`uploads/${id}`, title, list)),
  );
}

async function list() {
  try {
    /** @type {Upload[]} */
    const uploads = await api("uploads");
    find("#uploads").hidden = !uploads.length;
    fill(find("#uploads ul"), ...uploads.map(entry));
  } catch (error) {
    problem.textContent = apiError(error).message;
  }
}

picker.addEventListener("change", () => {
  upload([...(picker.files ?? [])]);
  picker.value = "";
});
form.addEventListener("input", ({ target }) => {
  if (target !== picker) problem.textContent = "";
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = String(new FormData(form).get("text"));
  upload(waiting.length || !text.trim() ? waiting : [new File([text], t("history.pasted"))]);
});
for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    find(".drop").classList.toggle("over", name === "dragover");
    if (name === "drop") upload([...event.dataTransfer.files]);
  });
}
// Also fires when the Back button restores the page as it was left.
addEventListener("pageshow", () => {
  bar.hidden = true;
  list();
});
