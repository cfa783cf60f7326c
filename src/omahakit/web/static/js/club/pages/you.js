/** @import {ClubDevice, ClubDone} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { openDialog } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { openClub } from "../frame.js";
import {
  box,
  columns,
  entry,
  heading,
  linkButton,
  listing,
  note,
  noticeList,
  pair,
  RECOVERY,
  secretLink,
} from "../parts.js";
import { rename } from "../powers.js";

const ARRIVALS = {
  invitation: "Joined on it",
  device: "By your own link",
  help: "Let in by an organiser",
  recovery: "By your recovery link",
};

/** @param {Club} club */
async function addDevice(club) {
  const link = (await club.tap({ type: "link_device" }))?.link;
  const words =
    "Scan this or open the link on your other device. It works once, within a day, and whoever opens it comes in as you.";
  if (link) openDialog("Add a device", note(words), ...secretLink(link));
}

/** @param {Club} club @param {ClubDevice} device */
function describe(club, { id, label, added, how, is_this }) {
  const name = label || "A browser";
  const effect = is_this
    ? "This is the device that you are using. To come back you will need another device, your recovery link or an organiser’s help."
    : "It is shut out of the club and its tables, and the links that it made stop working.";
  const drop = () =>
    club.confirm(`Drop ${name}?`, effect, "Drop it", () => ({ type: "drop_device", device: id }));
  return entry(name, [is_this && "This device", ARRIVALS[how], when(added)], button("Drop", drop));
}

/** @param {Club} club @param {number | null} made */
function recovery(club, made) {
  const show = (/** @type {ClubDone | null} */ done) =>
    done?.link &&
    openDialog("Keep your recovery link", el("p", {}, RECOVERY), ...secretLink(done.link));
  if (made === null)
    return [
      note("You have none. With one, you can get back in after losing every device."),
      button("Make a recovery link", () => club.tap({ type: "renew_recovery" }).then(show)),
    ];
  const replace = () =>
    club.confirm(
      "Replace your recovery link?",
      "The one that you have kept stops working.",
      "Replace it",
      () => club.send({ type: "renew_recovery" }).then(show),
    );
  return [
    note(
      `Yours was made on ${when(made)}. If it is lost, or someone else has seen it, replace it.`,
    ),
    button("Replace the recovery link", replace),
  ];
}

/** @param {Club} club */
function leave(club) {
  club.confirm(
    "Leave the club?",
    "Your results and balance stay with it, and you see nothing of it on any device.",
    "Leave",
    () => ({ type: "remove_member", member: club.view.you.id }),
  );
}

openClub("You", (club) => {
  const devices = club.part(
    box(),
    ({ you }) => you.devices,
    ({ you }) => [
      heading("Your devices"),
      listing(you.devices.map((each) => describe(club, each))),
      button("Add a device", () => addDevice(club), "primary"),
    ],
  );
  const wayBack = club.part(
    box(),
    ({ you }) => you.recovery,
    ({ you }) => [heading("Recovery link"), ...recovery(club, you.recovery)],
  );
  const self = club.part(
    box(),
    () => null,
    ({ you }) => [
      heading(`You are ${you.name}`),
      pair(
        linkButton("Your results", `${club.url}/members/${you.id}`),
        button("Rename", () => rename(club, you)),
        button("Leave the club", () => leave(club)),
      ),
    ],
  );
  const notices = club.part(
    box(),
    ({ you }) => you.notices,
    ({ you }) => (you.notices.length ? [heading("Changes"), noticeList(you.notices)] : []),
  );
  return [columns([devices, wayBack], [self, notices])];
});
