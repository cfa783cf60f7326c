// The TV's sounds, which must carry over a room's noise.
import { onGesture } from "../room/gestures.js";

const TUNES = { level: [523, 659, 784, 1047, 784, 1047], notice: [880, 660] };
const BEAT = 0.28;

export class Bell {
  /** @type {AudioContext | undefined} */
  #audio;

  /** Browsers allow sound only after a touch or a key. @param {(ready: boolean) => void} onReady */
  constructor(onReady) {
    onGesture(() => {
      const audio = this.#audio ?? new AudioContext();
      this.#audio = audio;
      audio.onstatechange = () => onReady(audio.state === "running");
      audio.resume().then(
        () => onReady(true),
        () => {},
      );
    });
  }

  /** @param {keyof typeof TUNES} tune */
  ring(tune) {
    const audio = this.#audio;
    if (audio?.state !== "running") return;
    for (const [beat, frequency] of TUNES[tune].entries()) {
      const at = audio.currentTime + beat * BEAT;
      const note = new OscillatorNode(audio, { frequency, type: "triangle" });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(0.6, at).exponentialRampToValueAtTime(0.001, at + 4 * BEAT);
      note.connect(fade).connect(audio.destination);
      note.start(at);
      note.stop(at + 4 * BEAT);
    }
  }
}
