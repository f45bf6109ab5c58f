// Walking for as long as an arrow key or a button of the pad is held.
//
// The next step is sent only once the last has been answered, and only if the key is still
// down. So steps never queue up, and letting go stops at once.

const FIRST_PAUSE_MS = 260;
const STRIDE_MS = 130;

export class Walker {
  #hold;
  #key;

  // `step(button)` resolves to whether walking may go on.
  constructor(step) {
    this.step = step;
    addEventListener("keydown", ({ key }) => (this.#key = key), { capture: true });
    addEventListener("keyup", ({ key }) => {
      if (key === this.#key) this.#key = undefined;
      if (key === this.#hold?.button.dataset.key) this.stop();
    });
    document.addEventListener("pointerdown", (event) => {
      const button = event.target.closest("[data-way]");
      if (button) this.#walk(button);
    });
    // A click with no pointer is an arrow's, which may be held, or else a single step.
    document.addEventListener("click", ({ target, detail }) => {
      const button = target.closest("[data-way]");
      if (!button || detail) return;
      if (button.dataset.key === this.#key) this.#walk(button);
      else step(button);
    });
    document.addEventListener("contextmenu", (event) => {
      if (event.target.closest("[data-way]")) event.preventDefault();
    });
    for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => this.stop());
  }

  stop() {
    this.#hold = undefined;
  }

  async #walk(button) {
    const hold = (this.#hold = { button });
    for (let pause = FIRST_PAUSE_MS; this.#hold === hold; pause = STRIDE_MS) {
      const paused = new Promise((resolve) => setTimeout(resolve, pause));
      if (!(await this.step(button))) return;
      await paused;
    }
  }
}
