// A hand's note and tags, in the replayer.

import { api, apiError } from "../lib/api.js";
import { formDialog, toast } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {string} path of the hand in the API @param {{note: string, tags: string[]}} remarks */
export function drawRemarks(path, remarks) {
  const tags = remarks.tags.map((tag) => el("bdi", { class: "hand-tag" }, tag));
  fill(find("#remarks"), ...tags, el("bdi", {}, remarks.note));
  find("#remarks").hidden = !tags.length && !remarks.note;
  find("#note").onclick = () => {
    const note = el("textarea", { rows: 5, maxlength: 2000 }, remarks.note);
    const words = el("input", { value: remarks.tags.join(", "), autocapitalize: "off" });
    const fields = [
      el("label", {}, t("collection.note"), note),
      el("label", {}, t("collection.tags"), words),
    ];
    formDialog(t("collection.note_and_tags"), fields, t("site.save"), async () => {
      try {
        const saved = await api(`${path}/note`, { note: note.value, tags: words.value.split(",") });
        if ("progress" in saved) return t("collection.save_later");
        drawRemarks(path, saved);
      } catch (error) {
        return apiError(error).message;
      }
      toast(t("collection.saved"));
      return null;
    });
  };
}
