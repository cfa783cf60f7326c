/** @import {Room} from "../page-types.js" */
/** @import {React} from "../types.js" */
import { choiceField } from "../lib/choice-fields.js";
import { openDialog } from "../lib/dialog.js";
import { button, el, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { oneTap } from "./forms.js";

const REACTIONS = /** @type {React["reaction"][]} */ (
  JSON.parse(find(".room").dataset.reactions ?? "")
);

/** @param {Room} room */
export function openReactions(room) {
  const send = oneTap(room);
  const buttons = REACTIONS.map((reaction) =>
    button(t(`felt.reaction.${reaction}`), () => send({ type: "react", reaction })),
  );
  openDialog(
    t("room.react.title"),
    el("div", { class: "pair" }, ...buttons),
    choiceField("reactions"),
  );
}
