// The whole field, kept up to date for the parts of the desk.

/** @import {Lobby, Order} from "../lobby/lobby.js" */
/** @import {Report} from "../types.js" */
import { Watchers } from "../lib/channel.js";
import { toast } from "../lib/dialog.js";
import { t } from "../lib/words.js";
import { watchReport } from "../lobby/lobby.js";

/**
 * @typedef {object} Field
 * @property {Lobby} lobby
 * @property {Report} report
 * @property {(element: Element, callback: () => void) => void} watch at each view and each report
 * @property {(order: Order, seq?: number) => Promise<boolean>} record answers the report on show
 */

/** @param {Lobby} lobby @param {Element} root @returns {Promise<Field>} */
export function openField(lobby, root) {
  const watchers = new Watchers();
  /** @type {Field | undefined} */
  let field;
  lobby.watch(root, () => watchers.tell());
  return new Promise((resolve) => {
    /** @param {Report} report */
    const keep = (report) => {
      field ??= { lobby, report, watch: (...watcher) => watchers.add(...watcher), record };
      if (report.seq >= field.report.seq) field.report = report;
      watchers.tell();
      resolve(field);
    };
    /** @type {Field["record"]} */
    const record = async (order, seq = field?.report.seq) => {
      const reply = await lobby.ask(order, seq);
      if (reply.type === "refused") toast(reply.code === "stale" ? t("desk.stale") : reply.message);
      await hurry();
      return reply.type === "ok";
    };
    /** @type {Promise<void> | undefined} */
    let hurrying;
    // Reports come slowly in a large field, and the host does not wait for the next in its turn.
    const hurry = () => {
      hurrying ??= lobby.ask({ type: "report" }).then((reply) => {
        hurrying = undefined;
        if (reply.type === "ok" && reply.report) keep(reply.report);
      });
      return hurrying;
    };
    lobby.watch(root, () => {
      const { you, tournament, deeds } = lobby.view;
      if (!you.host || !field) return;
      const { started, deeds: known } = field.report;
      if (started !== tournament.started || known.at(-1)?.id !== deeds.at(-1)?.id) hurry();
    });
    watchReport(lobby, root, keep);
  });
}

/** Whether a name fits what is typed in a search, whatever its case and accents. @param {string} name @param {string} typed */
export function matches(name, typed) {
  /** @param {string} text */
  const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return bare(name).includes(bare(typed));
}
