// What has been recorded, to be undone, and the moves that the host must call out.

/** @import {DeedView, MoveView} from "../types.js" */
/** @import {Field} from "./field.js" */
import { closeDialog, openDialog } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { date, t } from "../lib/words.js";
import { moveLine, newcomersSeat, whyTheyMove } from "./moves.js";
import { openCredit } from "./player.js";

/** @param {Field} field @param {DeedView} deed */
function undoButton(field, { id, text }) {
  const element = button(t("desk.undo"), () => field.record({ type: "take_back", deed: id }));
  element.ariaLabel = t("desk.undo_what", { what: text });
  return element;
}

/** Everything recorded, the latest first. @param {Field} field */
export function deedList(field) {
  const list = el("ul", { class: "deeds" });
  field.watch(list, () => {
    const { deeds } = field.report;
    redraw(list, deeds, () => [
      !deeds.length && el("li", {}, t("desk.nothing_recorded")),
      ...[...deeds].reverse().map((deed) => {
        const note = deed.obstacle
          ? t("desk.undo_first", { what: deed.obstacle })
          : date(deed.at, { timeStyle: "short" });
        const words = el("p", {}, deed.text, el("small", {}, note));
        return el("li", {}, words, !deed.obstacle && undoButton(field, deed));
      }),
    ]);
  });
  return list;
}

/** The button to send another in place of one who was drawn to even the tables. @param {Field} field @param {MoveView} move */
function insteadButton(field, { player: drawn, name, origin, to }) {
  const mates = field.report.tables.find(({ number }) => number === origin.table)?.players;
  if (!mates || origin.table === to.table || mates.some(({ seat }) => seat === origin.seat))
    return false;
  const choose = () =>
    openDialog(
      t("desk.who_instead", { name }),
      el("p", { class: "muted" }, t("desk.usual_mover")),
      el(
        "div",
        { class: "pair choices" },
        ...mates.map((mate) =>
          button(mate.name, () => {
            closeDialog();
            field.record({ type: "move_instead", drawn, player: mate.player });
          }),
        ),
      ),
    );
  return button(t("desk.someone_else"), choose);
}

/** Under the thumb: moves until they have been called, and the last thing recorded. @param {Field} field */
export function tray(field) {
  const { lobby } = field;
  const moves = el("div", { class: "calls", role: "status" });
  const last = el("div", { class: "last", role: "status" });
  const draw = () => {
    const [{ report }, { room }] = [field, lobby.view];
    const [id, at] = recall("moves-called").split(" ");
    const due = lobby.view.moves.filter((move) => id !== lobby.id || move.at > Number(at));
    const called = () => {
      remember("moves-called", `${lobby.id} ${due.at(-1)?.at}`);
      draw();
    };
    redraw(moves, [due, report.tables, report.finished], () =>
      due.length && !report.finished
        ? [
            el(
              "header",
              {},
              el("h2", {}, whyTheyMove(due, report)),
              button(t("desk.done"), called, "primary"),
            ),
            el(
              "ul",
              { tabindex: 0, "aria-label": t("desk.moves") },
              ...due.map((move) =>
                el("li", {}, el("p", {}, ...moveLine(move)), insteadButton(field, move)),
              ),
            ),
          ]
        : [],
    );
    const deed = report.deeds.at(-1);
    const seat = newcomersSeat(field);
    const where = seat && el("b", {}, seat);
    // The view may be ahead of the report.
    const open = room?.uncredited?.deed === deed?.id && room?.uncredited;
    redraw(last, [deed, seat, open], () =>
      deed
        ? [
            el("p", {}, deed.text, where),
            open && button(t("desk.by_whom"), () => openCredit(field, open)),
            undoButton(field, deed),
          ]
        : [],
    );
  };
  field.watch(moves, draw);
  return el("div", { class: "tray" }, moves, last);
}
