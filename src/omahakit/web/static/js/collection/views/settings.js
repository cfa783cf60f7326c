// A collection's devices, its downloads, and deleting it.

import { api, apiError } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { button, el, fill } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { t } from "../../lib/words.js";
import { invitation } from "../../room/links.js";
import { confirm } from "../confirm.js";
import { collection, linkButton, page, route } from "../frame.js";
import { section } from "../report.js";

/** @typedef {{id: string, added: number, this: boolean}} Device */
/** @typedef {{id: string, url: string, created: number, main: boolean}} Listed */

const deviceList = el("ul", { class: "stack", "aria-label": t("collection.devices") });

async function addDevice() {
  try {
    const link = await api(route("/devices/link"), {});
    const how = t("collection.device_link", { count: link.days });
    const dialog = openDialog(
      t("collection.add_device"),
      el("p", { class: "muted" }, how),
      ...invitation(link, link.code),
    );
    await new Promise((closed) => dialog.addEventListener("close", closed));
    await drawDevices();
  } catch (error) {
    toast(apiError(error).message);
  }
}

async function drawDevices() {
  /** @type {Device[]} */
  const devices = await api(route("/devices"));
  fill(deviceList, ...devices.map(deviceRow));
}

/** @param {Device} device */
function deviceRow(device) {
  const drop = () =>
    confirm(
      device.this ? t("collection.drop_this") : t("collection.drop_that"),
      t("collection.drop_effect"),
      t("collection.drop"),
      () => api(route("/devices/drop"), { device: device.id }),
      device.this ? "/hands" : page("/settings"),
    );
  const name = el(
    "b",
    {},
    device.this ? t("collection.this_device") : t("collection.another_device"),
  );
  const since = el(
    "small",
    { class: "muted" },
    t("collection.device_added", { time: when(device.added) }),
  );
  return el(
    "li",
    { class: "line" },
    el("span", {}, name, since),
    button(t("collection.drop"), drop),
  );
}

const rebuild = () =>
  confirm(
    t("collection.rebuild_question"),
    t("collection.rebuild_effect"),
    t("collection.rebuild_confirm"),
    () => api(route("/rebuild"), {}),
    page(""),
    "primary",
  );

const erase = () =>
  confirm(
    t("collection.erase_question"),
    t("collection.erase_effect"),
    t("collection.erase_confirm"),
    () => api(route("/delete"), {}),
    "/hands",
  );

export async function draw() {
  /** @type {[Listed[], void]} */
  const [own] = await Promise.all([api("collections"), drawDevices()]);
  const others = own
    .filter(({ id }) => id !== collection.id)
    .map(({ url, created, main }) =>
      linkButton(
        main
          ? t("collection.those_imported")
          : t("collection.those_begun", { time: when(created) }),
        url,
      ),
    );
  return [
    section(
      t("collection.devices"),
      el("p", { class: "muted" }, t("collection.devices_note")),
      deviceList,
      button(t("collection.add_device"), addDevice, "primary"),
    ),
    others.length > 0 && section(t("collection.other_collections"), ...others),
    section(
      t("collection.this_collection"),
      linkButton(t("collection.see_files"), page("/files")),
      el(
        "a",
        { class: "button", href: page("/download/parquet"), download: true },
        t("collection.download_all"),
      ),
      button(t("collection.rebuild"), rebuild),
      button(t("collection.erase"), erase, "danger"),
    ),
  ];
}
