/** @import {Fault} from "./shapes.js" */
import { el } from "../lib/dom.js";
import { list, rich, t } from "../lib/words.js";

/** @param {Omit<Fault, "reason"> & {reason: string | null}} fault @param {number[]} [lines] all that have it */
export function faultWords({ file, line, status, reason }, lines = [line]) {
  const where =
    lines.length > 1
      ? t("history.at_lines", { file, lines: list(lines.map(String), "comma") })
      : t("history.at_line", { file, line });
  return rich("history.fault", {
    where: el("b", {}, line ? where : file),
    status: t(`history.status.${status}`),
    reason: reason ?? "",
  });
}

/** Each cause in a file once, with its lines. @param {Fault[]} faults */
export function faultList(faults) {
  /** @type {Map<string, [Fault, number[]]>} */
  const causes = new Map();
  for (const fault of faults) {
    const key = JSON.stringify([fault.file, fault.status, fault.reason]);
    causes.set(key, [fault, [...(causes.get(key)?.[1] ?? []), fault.line]]);
  }
  const items = [...causes.values()].map((cause) => el("li", {}, ...faultWords(...cause)));
  return el("ul", { class: "faults stack" }, ...items);
}
