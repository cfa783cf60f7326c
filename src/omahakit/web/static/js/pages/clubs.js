/** @import {ClubFounded, ClubListed} from "../types.js" */

import { deviceLabel } from "../club/device.js";
import { box, linkButton, linkedEntry, RECOVERY, secretLink } from "../club/parts.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { readFields } from "../lib/fields.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";

const form = find("#found");
const refusal = find(".error", form);
const submit = find("button", form);
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, form));

/** @param {Record<string, unknown>} club @returns {Promise<ClubFounded>} */
async function found(club) {
  try {
    return await api("clubs", { ...club, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  } catch (error) {
    if (apiError(error).body.field !== "zone") throw error;
    toast(t("club.unknown_zone"));
    return api("clubs", club);
  }
}

/** @param {ClubFounded} club */
function handOver({ url, recovery }) {
  const title = el("h2", { tabindex: -1 }, t("club.keep_recovery"));
  const onward = linkButton(t("club.kept_recovery"), url, "go");
  form.replaceWith(box(title, el("p", {}, RECOVERY), ...secretLink(recovery), onward));
  find("#joined").hidden = find("#joining").hidden = true;
  title.focus();
}

field("name").value = recall("name");
form.hidden = false;
form.addEventListener("input", () => fill(refusal));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  submit.toggleAttribute("disabled", true);
  const password = form.querySelector("[name=password]") ? "" : undefined;
  const typed = readFields(field, { title: "", name: "", approval: false, password });

  try {
    handOver(await found({ ...typed, device: deviceLabel() }));
    remember("name", field("name").value);
  } catch (error) {
    fill(refusal, apiError(error).message);
    submit.removeAttribute("disabled");
  }
});

// Also fires when the Back button restores the page as it was left.
addEventListener("pageshow", async () => {
  try {
    /** @type {ClubListed[]} */
    const clubs = await api("clubs");
    find("#joined").hidden = !clubs.length;
    const lines = clubs.map(({ url, title, name }) =>
      linkedEntry(url, title, [t("home.as", { name })]),
    );
    fill(find("#joined ul"), ...lines.map((line) => el("li", {}, line)));
  } catch (error) {
    fill(find("#problem"), apiError(error).message);
  }
});
