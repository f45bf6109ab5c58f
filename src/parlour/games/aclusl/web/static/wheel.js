// Turns the wheel by the table's clock, so that every screen shows the same wedge at one moment.

const DEGREES = 15;
const LINGER_MS = 1300;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Wheel {
  #moment = 0;
  #frame;
  #held;
  #wedge;

  // `now` gives milliseconds of play, and `tick` is called as each wedge passes.
  constructor(now, tick) {
    this.now = now;
    this.tick = tick;
  }

  // Call this when the page has changed. It draws again and again only while there is motion.
  turn() {
    cancelAnimationFrame(this.#frame);
    this.#draw(this.now(), this.tick);
    const isSpinning = !calm.matches && document.querySelector("#wheel[data-spinning]");
    if (isSpinning || this.#held) this.#frame = requestAnimationFrame(() => this.turn());
  }

  // The line that stops the wheel where it was last drawn. One that is not seen stops at random.
  stop() {
    if (calm.matches) return "stop";
    if (this.#held) return null;
    this.#held = { place: this.#wedge, until: performance.now() + LINGER_MS };
    return `stop ${this.#moment}`;
  }

  // After Bankrupt or Lose Turn the next spin has begun already, but the bad news is left up.
  stopped({ place, wedge }) {
    const until = performance.now() + (typeof wedge === "string" ? LINGER_MS : 0);
    this.#held = { place: place + 0.5, until };
  }

  #draw(now, tick) {
    if (this.#held?.until <= performance.now()) this.#held = undefined;
    const wheel = document.getElementById("wheel");
    if (!wheel) return;
    const { start, began, rest, wedgeMs, spinning } = wheel.dataset;
    let place = this.#held?.place ?? Number(rest) + 0.5;
    if (spinning !== undefined && !this.#held && !calm.matches) {
      this.#moment = Math.max(0, Math.floor(now - began));
      place = Number(start) + this.#moment / wedgeMs;
      if (Math.floor(place / 2) !== Math.floor(this.#wedge / 2)) tick();
    }
    this.#wedge = place;
    const turned = `rotate(${(-place * DEGREES) % 360})`;
    const wedges = document.getElementById("wedges");
    if (wedges.getAttribute("transform") !== turned) wedges.setAttribute("transform", turned);
  }
}
