// The dialog of a player's own choices.

/** @import {Room} from "../page-types.js" */
/** @import {Face} from "../types.js" */
import { avatarUrl, faceOf } from "../felt/faces.js";
import { choiceField } from "../lib/choice-fields.js";
import { choice, choose } from "../lib/choices.js";
import { openDialog } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { allowNotifications, CAN_NOTIFY } from "./notify.js";
import { chooseOwn, saved } from "./own.js";

const FIELDS = /** @type {const} */ (["order", "stacks", "deck", "felt", "theme", "reactions"]);
const AVATARS = /** @type {Face["avatar"][]} */ (JSON.parse(find(".room").dataset.avatars ?? ""));

const errorLine = () => el("p", { class: "error", role: "alert" });

/** @param {Room} room */
function avatarField(room) {
  const { view } = room;
  const current = (faceOf(view, view.you.player) ?? saved("choose_avatar"))?.avatar ?? null;
  const error = errorLine();
  const options = [null, ...AVATARS].map((avatar) => {
    const onchange = async () => {
      error.textContent = await chooseOwn(room, { type: "choose_avatar", avatar });
    };
    return el(
      "label",
      {},
      el("input", { type: "radio", name: "avatar", checked: avatar === current, onchange }),
      avatar
        ? el("img", { src: avatarUrl(avatar), alt: t(`room.avatar.${avatar}`) })
        : el("span", {}, t("room.own.no_avatar")),
    );
  });
  const legend = el("legend", {}, t("room.own.avatar"));
  return el("fieldset", {}, legend, el("div", { class: "avatars" }, ...options), error);
}

/** @param {Room} room */
function sizesField(room) {
  const { you } = room.view;
  const current = you.player ? you.sizes : (saved("choose_sizes")?.percents ?? []);
  const error = errorLine();
  const inputs = [0, 1, 2].map((index) =>
    el("input", {
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: 500,
      value: current[index],
      "aria-label": t("room.own.size", { number: index + 1 }),
    }),
  );
  const onchange = async () => {
    const percents = inputs.filter((each) => each.value).map((each) => each.valueAsNumber);
    error.textContent = inputs.every((each) => each.validity.valid)
      ? await chooseOwn(room, { type: "choose_sizes", percents })
      : t("room.own.bad_size", { least: Number(inputs[0].min), most: Number(inputs[0].max) });
  };
  return el(
    "fieldset",
    { onchange },
    el("legend", {}, t("room.own.sizes")),
    el("div", { class: "link" }, ...inputs),
    error,
    el("small", { class: "muted" }, t("room.own.sizes_help")),
  );
}

function notifyField() {
  if (!CAN_NOTIFY) return el("small", { class: "muted" }, t("room.own.notify_needs_https"));
  const error = errorLine();
  const checked = choice("notify") === "on" && Notification.permission === "granted";
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", async () => {
    error.textContent = box.checked ? await allowNotifications() : "";
    if (error.textContent) box.checked = false;
    choose("notify", box.checked ? "on" : "off");
  });
  return el("div", {}, el("label", { class: "check" }, box, t("room.own.notify")), error);
}

/** @param {Room} room */
export function openPreferences(room) {
  openDialog(
    t("room.own.title"),
    el("div", { class: "pair" }, ...FIELDS.map(choiceField)),
    avatarField(room),
    sizesField(room),
    notifyField(),
    el("small", { class: "muted" }, t("room.own.remembered")),
  ).classList.add("preferences");
}
