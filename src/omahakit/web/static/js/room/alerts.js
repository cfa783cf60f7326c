// Telling a player that the table waits for them: a chime, a buzz, the tab's title, a notification
// and the screen reader.

/** @import {View} from "../types.js" */
import { timeToShow } from "../felt/faces.js";
import { buzz } from "../lib/buzz.js";
import { toast } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { onGesture, onReturn } from "./gestures.js";
import { notify, withdrawNotification } from "./notify.js";
import { nameOf } from "./people.js";

/** @type {AudioContext | undefined} */
let audio;
let lastTurn = "";
let lastReaction = 0;
// Whether this turn's chime is waiting for the sound to come back.
let owed = false;

// Browsers allow sound only after a touch or a key.
onGesture(wakeSound);
onReturn(resume);
onReturn(withdrawNotification);

/** Some also allow it on a page that a touched one has led to. */
export function wakeSound() {
  if (!audio || audio.state === "closed") {
    audio = new AudioContext();
    audio.addEventListener("statechange", () => owed && ring());
  }
  resume();
}

/** A dark screen or a call leaves the sound "suspended", or in Safari "interrupted". */
function resume() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

export const isMuted = () => recall("muted") === "yes";

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
  chime();
}

export function chime() {
  owed = false;
  if (isMuted() || !audio) return;
  buzz(60);
  resume();
  ring();
}

/** Tones given to a stopped context would sound whenever it starts, long after the turn. */
function ring() {
  owed = audio?.state !== "running";
  if (owed || !audio) return;
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.08);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Say something to screen readers only. @param {(Node | string)[]} words */
export function speak(...words) {
  const spoken = find("#spoken");
  spoken.append(el("p", {}, ...words));
  if (spoken.children.length > 8) spoken.firstElementChild?.remove();
}

/** @param {View} view */
export function alertTurn({ you, table, hand, turn: acting, seats, ledger }) {
  // A ledger also asks people about turns that are not theirs.
  const asked = ledger
    ? you.prompt?.type === "act" && acting[0] === you.seat
    : you.prompt && you.prompt.type !== "ahead";
  // An online tournament does not wait long for a rebuy.
  const broke =
    !ledger && you.can.includes("rebuy") && seats[you.seat ?? -1]?.status === "no_chips";
  const flag = asked ? t("room.your_turn") : broke ? t("room.rebuy_title") : "";
  const turn = asked
    ? JSON.stringify([hand?.number, hand?.street, { ...you.prompt, sizes: null }])
    : flag;
  document.title = `${flag && `● ${flag} · `}${table.title || table.game_title} · omahakit`;
  if (lastTurn && turn !== lastTurn) withdrawNotification();
  if (turn && turn !== lastTurn) {
    chime();
    if (document.hidden) notify(flag, table.title || table.game_title);
    if (asked) speak(t("room.your_turn_spoken"));
    else toast(t("room.rebuy_now"));
  }
  if (!turn) owed = false;
  lastTurn = turn;
}

/** @param {View} view */
export function speakReactions(view) {
  const fresh = view.table.faces.filter(
    (face) => face.reacted_at > lastReaction && timeToShow(face, view),
  );
  for (const { player, reaction, reacted_at } of fresh) {
    const said = { name: nameOf(view, player), reaction: t(`felt.reaction.${reaction}`) };
    speak(t("room.react.said", said));
    lastReaction = Math.max(lastReaction, reacted_at);
  }
}
