// A tournament's lobby socket and its latest view, for every page that follows a tournament.

/** @import {Channel} from "../lib/channel.js" */
/** @import {GetReport, LobbyCommand, LobbyView, LogLine, Report} from "../types.js" */
import { Watchers } from "../lib/channel.js";
import { toast } from "../lib/dialog.js";
import { Connection } from "../room/connection.js";

/** @template Each @typedef {Each extends unknown ? Omit<Each, "seq" | "id"> : never} Unnumbered */
/** @typedef {Unnumbered<LobbyCommand | GetReport>} Order */
/**
 * `log` has the latest lines, and `news` those of them that came with this view: none at first.
 * @typedef {Channel<LobbyView, Order> & {log: LogLine[], news: LogLine[]}} Lobby
 */

const KEPT_LINES = 300;
// The whole field is fetched less often as it grows.
const REST_MS = 400;
const REST_MS_PER_ENTRANT = 10;

/**
 * Gives the lobby once its first view has come.
 * @param {string} id @param {(state: "online" | "offline" | "gone") => void} onState
 * @returns {Promise<Lobby>}
 */
export function openLobby(id, onState) {
  const watchers = new Watchers();
  /** @type {Lobby | undefined} */
  let lobby;
  return new Promise((resolve) => {
    /** @param {LobbyView} view @param {LogLine[]} lines */
    const onView = (view, lines) => {
      if (lobby) {
        const last = lobby.log.at(-1)?.id ?? 0;
        lobby.view = view;
        lobby.news = lines.filter((line) => line.id > last);
        lobby.log = [...lobby.log, ...lobby.news].slice(-KEPT_LINES);
        return watchers.tell();
      }
      /** @type {Lobby} */
      const opened = {
        id,
        view,
        log: lines,
        news: [],
        ask: (order, seq = opened.view.seq) => connection.send(/** @type {any} */ (order), seq),
        async send(order) {
          const reply = await opened.ask(order);
          if (reply.type === "refused") toast(reply.message);
          return reply;
        },
        watch: (element, callback) => watchers.add(element, callback),
      };
      lobby = opened;
      resolve(opened);
    };
    // A Connection is written for a table: its address starts at /t/, and so do its types.
    const connection = new Connection(`../tournament/${id}`, /** @type {any} */ (onView), onState);
  });
}

/** @type {WeakMap<Lobby, {watchers: Watchers, latest?: Report, refresh: () => void}>} */
const fields = new WeakMap();

/**
 * Call back with the whole field, now and soon after each view, while the element is on the page.
 * @param {Lobby} lobby @param {Element} element @param {(report: Report) => void} callback
 */
export function watchReport(lobby, element, callback) {
  const field = fields.get(lobby) ?? followField(lobby);
  fields.set(lobby, field);
  field.watchers.add(element, () => field.latest && callback(field.latest));
  lobby.watch(element, () => field.refresh());
}

/** One fetch serves every part of a page. @param {Lobby} lobby */
function followField(lobby) {
  let [behind, fetching] = [false, false];
  /** @type {NonNullable<ReturnType<typeof fields.get>>} */
  const field = { watchers: new Watchers(), refresh };
  async function refresh() {
    behind = true;
    if (fetching) return;
    fetching = true;
    while (behind) {
      behind = false;
      // A lost connection brings a view when it is back, and so another try.
      const reply = await lobby.ask({ type: "report" });
      if (reply.type === "ok" && reply.report) {
        field.latest = reply.report;
        field.watchers.tell();
      }
      const rest = Math.max(REST_MS, REST_MS_PER_ENTRANT * lobby.view.tournament.entrants);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    fetching = false;
  }
  return field;
}
