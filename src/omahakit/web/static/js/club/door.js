// What someone sees who is not, or not yet, a member on this device.

/** @import {Child} from "../lib/dom.js" */
/** @import {ClubDoor} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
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
  ask(
    "Come in on this device",
    [
      note(
        "This link makes this browser yours in the club. If it opened inside another app, open it in your usual browser first.",
      ),
    ],
    "Use this device",
    () => api(`clubs/${id}/link`, { token: secret("link"), device: deviceLabel() }),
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
  const fields = [
    note(
      "You are invited. Your results are kept under the name that you give, and only members see them.",
    ),
    labelled("Your name", name),
  ];
  return ask(title, fields, approval ? "Ask to join" : "Join the club", () => {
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
  show(title, el("p", { role: "alert" }, why), linkButton("Your clubs", "/clubs"));
  return false;
}

/** @param {string} id @returns {Promise<boolean>} whether they got in */
export async function getIn(id) {
  let door = await (secret("link") ? useLink(id) : knock(id));
  if (!door && secret("invitation"))
    return shutOut(
      "This invitation is no longer good",
      "Ask one of the club’s organisers for the new one.",
    );
  if (!door)
    return shutOut(
      "This club is for its members",
      "To join, ask an organiser for the invitation. If you are a member, make a link on your other device, open your recovery link, or ask an organiser to help you back in.",
    );
  if (door.status === "invited") door = await join(id, door);
  if (door.status === "waiting") {
    const words = `You have asked to join as ${door.name}. An organiser has yet to let you in.`;
    show(
      door.title,
      el("p", { role: "status" }, words),
      note("This page opens the club once they do. You can also close it and come back."),
    );
  }
  while (door?.status === "waiting") {
    await pause();
    door = await knock(id);
  }
  if (door?.status !== "member")
    return shutOut("You were not let in", "An organiser turned down your request to join.");
  find("#door").hidden = true;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
