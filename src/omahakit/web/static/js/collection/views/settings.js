// A collection's devices, its downloads, and deleting it.

import { api, apiError } from "../../lib/api.js";
import { formDialog, openDialog, toast } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { invitation } from "../../room/links.js";
import { collection, linkButton, page, route } from "../frame.js";
import { section } from "../report.js";

/** @typedef {{id: string, added: number, this: boolean}} Device */
/** @typedef {{id: string, url: string, created: number, main: boolean}} Listed */

/** Ask first. @param {string} title @param {string} effect @param {string} verb
 * @param {() => Promise<unknown>} act @param {string} then where to go */
function confirm(title, effect, verb, act, then, style = "danger") {
  const submit = async () => {
    try {
      await act();
    } catch (error) {
      return apiError(error).message;
    }
    location.assign(then);
    return null;
  };
  formDialog(title, [el("p", {}, effect)], verb, submit, style);
}

async function addDevice() {
  try {
    const link = await api(route("/devices/link"), {});
    const how = `Open this link on your other device. It works once, within ${link.days} days. Whoever opens it can see and delete all these hands, so keep it private.`;
    openDialog("Add a device", el("p", { class: "muted" }, how), ...invitation(link, link.code));
  } catch (error) {
    toast(apiError(error).message);
  }
}

/** @param {Device} device */
function deviceRow(device) {
  const drop = () =>
    confirm(
      device.this ? "Drop this device?" : "Drop that device?",
      "It can no longer open these hands. Links that nobody has used yet stop working too.",
      "Drop",
      () => api(route("/devices/drop"), { device: device.id }),
      device.this ? "/hands" : page("/settings"),
    );
  const name = el("b", {}, device.this ? "This device" : "Another device");
  const since = el("small", { class: "muted" }, `Added ${when(device.added)}`);
  return el("li", { class: "line" }, el("span", {}, name, since), button("Drop", drop));
}

const rebuild = () =>
  confirm(
    "Read every file again?",
    "This mends a damaged index, and may take minutes. Your hands, notes and tags are kept.",
    "Read them again",
    () => api(route("/rebuild"), {}),
    page(""),
    "primary",
  );

const erase = () =>
  confirm(
    "Delete all these hands?",
    "Every hand, note, tag and joined name is erased from this server, for all your devices. This cannot be undone.",
    "Delete them all",
    () => api(route("/delete"), {}),
    "/hands",
  );

export async function draw() {
  /** @type {[Device[], Listed[]]} */
  const [devices, own] = await Promise.all([api(route("/devices")), api("collections")]);
  const others = own
    .filter(({ id }) => id !== collection.id)
    .map(({ url, created, main }) =>
      linkButton(main ? "Those of omaha import" : `Those begun ${when(created)}`, url),
    );
  return [
    section(
      "Devices",
      el(
        "p",
        { class: "muted" },
        "Only these can open your hands. A browser that clears its cookies is no longer one of them, so add a second.",
      ),
      el("ul", { class: "stack", "aria-label": "Devices" }, ...devices.map(deviceRow)),
      button("Add a device", addDevice, "primary"),
    ),
    others.length > 0 && section("Other hands that this device can open", ...others),
    section(
      "This collection",
      el(
        "a",
        { class: "button", href: page("/download/parquet"), download: true },
        "Download all as Parquet",
      ),
      button("Read every file again", rebuild),
      button("Delete all these hands", erase, "danger"),
    ),
  ];
}
