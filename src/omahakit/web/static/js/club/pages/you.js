/** @import {ClubDevice, ClubDone} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { openDialog } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { t } from "../../lib/words.js";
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
  invitation: t("club.came_by_invitation"),
  device: t("club.came_by_link"),
  help: t("club.came_by_help"),
  recovery: t("club.came_by_recovery"),
};

/** @param {Club} club */
async function addDevice(club) {
  const link = (await club.tap({ type: "link_device" }))?.link;
  const words = t("club.about_device_link");
  if (link) openDialog(t("club.add_device"), note(words), ...secretLink(link));
}

/** @param {Club} club @param {ClubDevice} device */
function describe(club, { id, label, added, how, is_this }) {
  const name = label || t("club.a_browser");
  const effect = is_this ? t("club.drop_this_effect") : t("club.drop_effect");
  const drop = () =>
    club.confirm(t("club.confirm_drop", { device: name }), effect, t("club.drop_it"), () => ({
      type: "drop_device",
      device: id,
    }));
  return entry(
    name,
    [is_this && t("club.this_device"), ARRIVALS[how], when(added)],
    button(t("club.drop"), drop),
  );
}

/** @param {Club} club @param {number | null} made */
function recovery(club, made) {
  const show = (/** @type {ClubDone | null} */ done) =>
    done?.link &&
    openDialog(t("club.keep_recovery"), el("p", {}, RECOVERY), ...secretLink(done.link));
  if (made === null)
    return [
      note(t("club.no_recovery")),
      button(t("club.make_recovery"), () => club.tap({ type: "renew_recovery" }).then(show)),
    ];
  const replace = () =>
    club.confirm(t("club.confirm_replace"), t("club.replace_effect"), t("club.replace_it"), () =>
      club.send({ type: "renew_recovery" }).then(show),
    );
  return [
    note(t("club.recovery_made", { date: when(made) })),
    button(t("club.replace_recovery"), replace),
  ];
}

/** @param {Club} club */
function leave(club) {
  club.confirm(t("club.confirm_leave"), t("club.leave_effect"), t("club.leave"), () => ({
    type: "remove_member",
    member: club.view.you.id,
  }));
}

openClub(t("club.you"), (club) => {
  const devices = club.part(
    box(),
    ({ you }) => you.devices,
    ({ you }) => [
      heading(t("club.your_devices")),
      listing(you.devices.map((each) => describe(club, each))),
      button(t("club.add_device"), () => addDevice(club), "primary"),
    ],
  );
  const wayBack = club.part(
    box(),
    ({ you }) => you.recovery,
    ({ you }) => [heading(t("club.recovery")), ...recovery(club, you.recovery)],
  );
  const self = club.part(
    box(),
    () => null,
    ({ you }) => [
      heading(t("club.you_are", { name: you.name })),
      pair(
        linkButton(t("club.your_results"), `${club.url}/members/${you.id}`),
        button(t("club.rename"), () => rename(club, you)),
        button(t("club.leave_club"), () => leave(club)),
      ),
    ],
  );
  const notices = club.part(
    box(),
    ({ you }) => you.notices,
    ({ you }) => (you.notices.length ? [heading(t("club.changes")), noticeList(you.notices)] : []),
  );
  return [columns([devices, wayBack], [self, notices])];
});
