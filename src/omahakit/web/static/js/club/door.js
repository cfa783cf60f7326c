// What someone sees who is not, or not yet, a member on this device.

/** @import {Child} from "../lib/dom.js" */
/** @import {ClubDoor} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { deviceLabel } from "./device.js";
import { labelled, linkButton, note } from "./parts.js";

const WAIT_MS = 3000;

/** @param {string} name */
export const secret = (name) => new URLSearchParams(location.hash.slice(1)).get(name) ?? "";

/** @param {string} title @param {Child[]} content */
function show(title, ...content) {
  find("#door").hidden = false;
  fill(find("#door"), el("h1", {}, title), ...content);
}

/** Show a form until the server takes it. @param {string} title @param {Child[]} fields @param {string} verb @param {() => Promise<ClubDoor>} send @returns {Promise<ClubDoor>} */
function ask(title, fields, verb, send) {
  const error = el("p", { class: "error", role: "alert" });
  const confirm = el("button", { class: "primary" }, verb);
  const form = el(
    "form",
    { class: "stack", oninput: () => fill(error) },
    ...fields,
    error,
    confirm,
  );
  show(title, form);
  return new Promise((resolve) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      confirm.disabled = true;
      send().then(resolve, (caught) => {
        fill(error, apiError(caught).message);
        confirm.disabled = false;
      });
    });
  });
}

/** It takes a tap, so that a chat's preview does not spend it. @param {string} id */
const useLink = (id) =>
  ask(t("club.come_in"), [note(t("club.about_link"))], t("club.use_device"), () =>
    api(`clubs/${id}/link`, { token: secret("link"), device: deviceLabel() }),
  );

/** @param {string} id @param {ClubDoor} door */
function join(id, { title, approval }) {
  const name = el("input", {
    value: recall("name"),
    maxlength: 32,
    autocomplete: "nickname",
    autocapitalize: "words",
    required: true,
  });
  const fields = [note(t("club.invited")), labelled(t("site.your_name"), name)];
  return ask(title, fields, approval ? t("club.ask_to_join") : t("club.join"), () => {
    remember("name", name.value);
    return api(`clubs/${id}/join`, {
      invitation: secret("invitation"),
      name: name.value,
      device: deviceLabel(),
    });
  });
}

/** Null for a stranger. @param {string} id @returns {Promise<ClubDoor | null>} */
async function knock(id) {
  try {
    const door = await api(`clubs/${id}/door`, { invitation: secret("invitation") });
    fill(find("#problem"));
    return door;
  } catch (caught) {
    const { status, message } = apiError(caught);
    if (status === 403 || status === 404) return null;
    fill(find("#problem"), message);
    await pause();
    return knock(id);
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, WAIT_MS));

/** @param {string} title @param {string} why */
export function shutOut(title, why) {
  show(title, el("p", { role: "alert" }, why), linkButton(t("home.your_clubs"), "/clubs"));
  return false;
}

/** @param {string} id @returns {Promise<boolean>} whether they got in */
export async function getIn(id) {
  let door = await (secret("link") ? useLink(id) : knock(id));
  if (!door && secret("invitation"))
    return shutOut(t("club.old_invitation"), t("club.ask_for_new"));
  if (!door) return shutOut(t("club.for_members"), t("club.how_to_get_in"));
  if (door.status === "invited") door = await join(id, door);
  if (door.status === "waiting") {
    const words = t("club.awaiting_approval", { name: door.name ?? "" });
    show(door.title, el("p", { role: "status" }, words), note(t("club.opens_when_approved")));
  }
  while (door?.status === "waiting") {
    await pause();
    door = await knock(id);
  }
  if (door?.status !== "member") return shutOut(t("club.not_let_in"), t("club.turned_down"));
  find("#door").hidden = true;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
