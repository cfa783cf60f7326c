/** @import {Fault} from "./shapes.js" */
import { el } from "../lib/dom.js";

/** Each with its file, line and cause. @param {Fault[]} faults */
export const faultList = (faults) =>
  el(
    "ul",
    { class: "faults stack" },
    ...faults.map(({ file, line, status, reason }) =>
      el("li", {}, el("b", {}, line ? `${file}, line ${line}` : file), ` (${status}): ${reason}`),
    ),
  );
