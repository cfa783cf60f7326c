/** @import {Fault} from "./shapes.js" */
import { el } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";

/** @param {Omit<Fault, "reason"> & {reason: string | null}} fault */
export const faultWords = ({ file, line, status, reason }) =>
  rich("history.fault", {
    where: el("b", {}, line ? t("history.at_line", { file, line }) : file),
    status: t(`history.status.${status}`),
    reason: reason ?? "",
  });

/** Each with its file, line and cause. @param {Fault[]} faults */
export const faultList = (faults) =>
  el("ul", { class: "faults stack" }, ...faults.map((fault) => el("li", {}, ...faultWords(fault))));
