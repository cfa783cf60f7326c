// Stand-ins for the wake lock and the sound that behave as on iOS, and a switch for the screen.
(() => {
  const phone = { locks: new Set(), tones: 0, tapping: false, hidden: false, inCall: false };
  window.phone = phone;
  // Chromium counts a tap for seconds afterwards, and Playwright's own scripts as taps.
  const tapped = () => {
    phone.tapping = true;
    setTimeout(() => (phone.tapping = false));
  };
  addEventListener("click", tapped, { capture: true });
  Object.defineProperty(document, "hidden", { get: () => phone.hidden });

  navigator.wakeLock.request = async () => {
    if (!phone.tapping || phone.hidden) throw new DOMException("Not on a tap", "NotAllowedError");
    const lock = new EventTarget();
    lock.release = async () => phone.locks.delete(lock) && lock.dispatchEvent(new Event("release"));
    phone.locks.add(lock);
    return lock;
  };

  window.AudioContext = class extends AudioContext {
    #state = "suspended";
    #unlocked = false;
    constructor() {
      super();
      phone.audio = this;
    }
    get state() {
      return this.#state;
    }
    become(state) {
      this.#state = state;
      setTimeout(() => this.dispatchEvent(new Event("statechange")));
    }
    async resume() {
      if (phone.hidden || phone.inCall) throw new DOMException("Interrupted", "InvalidStateError");
      this.#unlocked ||= phone.tapping;
      if (this.#unlocked) setTimeout(() => this.become("running"));
    }
  };
  OscillatorNode.prototype.start = () => phone.tones++;
  OscillatorNode.prototype.stop = () => {};

  phone.screen = (on) => {
    phone.hidden = !on;
    phone.tapping = false;
    if (!on) {
      for (const lock of phone.locks) lock.release();
      phone.audio?.become("interrupted");
    }
    document.dispatchEvent(new Event("visibilitychange"));
  };
})();
