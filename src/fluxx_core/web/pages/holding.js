// Stopping the countdown of a chance to react while the viewer reads or thinks.
// It goes by what they do and never by what they hold, so a pause proves no Surprise.

const AFTER_A_TOUCH = 3000; // milliseconds for which a touch or a key stops the countdown

/** Tells the server whenever the viewer begins or ceases to need more time. */
export class Holding {
  #isAsked = false;
  #hasAskedToWait = false;
  #isTouched = false;
  #isSent = false;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    const note = (/** @type {Event} */ event) => {
      const target = event.target instanceof Element ? event.target : null;
      const isOverACard = target?.closest(".offers .card, .pickable");
      if (!this.#isAsked || (event.type === "pointermove" && !isOverACard)) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#isTouched = false;
        redraw();
      }, AFTER_A_TOUCH);
      // A button answers, and the redraw that a hold brings would move it.
      if (this.#isTouched || target?.closest(".answers")) return;
      this.#isTouched = true;
      redraw();
    };
    for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) {
      addEventListener(type, note, { passive: true });
    }
  }

  /** Holds until the viewer answers. */
  wait() {
    this.#hasAskedToWait = true;
  }

  /**
   * @param {Chance | null} chance the viewer's, unless they have answered it
   * @param {boolean} isReading
   * @param {(on: boolean) => boolean} send returns whether it was sent
   */
  follow(chance, isReading, send) {
    if (!chance || !this.#isAsked) {
      this.#hasAskedToWait = this.#isSent = Boolean(chance?.isHeld); // as after a reload
      this.#isTouched = false;
    }
    this.#isAsked = chance !== null;
    const wanted = this.#hasAskedToWait || this.#isTouched || isReading;
    if (chance && wanted !== this.#isSent && send(wanted)) this.#isSent = wanted;
  }
}
