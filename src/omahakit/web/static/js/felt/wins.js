// The words for a share of the pot, wherever it is drawn.
/** @import {WinView} from "../types.js" */
import { t } from "../lib/words.js";

/** With a dead small blind a walk wins no chips: the big blind is only returned. @param {WinView} win */
export const isEmptyWalk = (win) => win.amount === 0 && win.pot === 0 && !win.holding;

/** Which pot it is, and the hand that won it. @param {WinView} win */
export const wonWith = (win) =>
  isEmptyWalk(win) ? t("felt.walk") : [win.label, win.holding].filter(Boolean).join(" · ");
