// Getting files from a device to the server, some megabytes at a time.

/** @import {Imported} from "./shapes.js" */
import { ApiError, ASK_LANGUAGE } from "../lib/api.js";
import { t } from "../lib/words.js";

/** `inFolder` is whether it came with its folder, where it need not be a history.
 * @typedef {{name: string, file: Blob, inFolder: boolean}} Chosen */

const BATCH_BYTES = 16 << 20;
const NAME_LETTERS = 255;
/** Of a batch's time, as a progress bar shows it. */
const SENDING = 0.2;

/** @param {string} path @param {Blob} file @param {boolean} inFolder @returns {Chosen[]} */
export function chosen(path, file, inFolder) {
  const parts = path.replace(/^\//, "").split("/");
  const isHidden = inFolder && parts.slice(1).some((part) => part.startsWith("."));
  return isHidden
    ? []
    : [{ name: [...parts.join("/")].slice(-NAME_LETTERS).join(""), file, inFolder }];
}

/** The files of a dropped file or folder. @param {FileSystemEntry} entry @returns {Promise<Chosen[]>} */
export async function filesOf(entry, inFolder = false) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return chosen(entry.fullPath, await new Promise((...ends) => file.file(...ends)), inFolder);
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    // Each call gives only the next hundred or so.
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...ends) => reader.readEntries(...ends));
    if (!entries.length) return found.flat();
    for (const each of entries) found.push(await filesOf(each, true));
  }
}

/** @param {Chosen[]} files */
export const sizeOf = (files) => files.reduce((sum, { file }) => sum + file.size, 0);

/** @param {Chosen[]} files @param {number} mostFiles */
export function inBatches(files, mostFiles) {
  /** @type {Chosen[][]} */
  const batches = [];
  let size = 0;
  for (const each of files) {
    const last = batches.at(-1);
    size += each.file.size;
    if (
      last &&
      size <= BATCH_BYTES &&
      last.length < mostFiles &&
      last[0].inFolder === each.inFolder
    )
      last.push(each);
    else {
      batches.push([each]);
      size = each.file.size;
    }
  }
  return batches;
}

/** @param {Chosen[]} batch @param {string} password */
export function bodyOf(batch, password) {
  const files = batch.map(({ name, file }) => ({ name, size: file.size }));
  return new Blob([JSON.stringify({ files, password }), "\n", ...batch.map(({ file }) => file)]);
}

/** POST an import, and follow its progress. Rejects with an ApiError.
 * @param {string} path @param {Blob | string} body @param {(share: number) => void} report
 * @param {AbortSignal} stop @returns {Promise<Imported>} */
export const send = (path, body, report, stop) =>
  new Promise((resolve, reject) => {
    // fetch does not tell how much it has sent.
    const request = new XMLHttpRequest();
    /** @param {string} text */
    const parsed = (text) => {
      try {
        return JSON.parse(text);
      } catch {
        return {};
      }
    };
    const lastLine = () => parsed(request.responseText.split("\n").at(-2) ?? "");
    const cutOff = () => reject(new ApiError({ message: t("collection.cut_off") }));
    request.upload.onprogress = ({ loaded, total }) => report((SENDING * loaded) / (total || 1));
    request.onprogress = () => report(SENDING + (1 - SENDING) * (lastLine().progress ?? 1));
    request.onerror = cutOff;
    request.onabort = () => reject(new ApiError({ message: t("collection.stopped") }));
    request.onload = () => {
      const last = request.status === 200 ? lastLine() : parsed(request.responseText);
      if ("added" in last) resolve(last);
      else if (last.message || request.status !== 200) reject(new ApiError(last, request.status));
      else cutOff();
    };
    request.open("POST", `/api/${path}`);
    request.setRequestHeader(...ASK_LANGUAGE);
    request.setRequestHeader("Accept", "application/x-ndjson");
    request.send(body);
    if (stop.aborted) request.abort();
    stop.addEventListener("abort", () => request.abort());
  });
