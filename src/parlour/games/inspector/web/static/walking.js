// Walking for as long as an arrow key or a button of the pad is held.
//
// The next step is sent only once the last has been answered, and only if the key is still
// down. So steps never queue up, and letting go stops at once.

const FIRST_PAUSE_MS = 260;
const STRIDE_MS = 130;
const WAYS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

export class Walker {
  #hold;

  // `step(way)` resolves to whether walking may go on. `isFree()` says whether the arrows are ours.
  constructor(step, isFree) {
    this.step = step;
    document.addEventListener("keydown", (event) => {
      const way = WAYS[event.key];
      if (!way || event.ctrlKey || event.metaKey || event.altKey || !isFree(event)) return;
      event.preventDefault();
      if (!event.repeat) this.#walk(way);
    });
    document.addEventListener("keyup", ({ key }) => WAYS[key] === this.#hold?.way && this.stop());
    document.addEventListener("pointerdown", (event) => {
      const button = event.target.closest("[data-way]");
      if (button) this.#walk(button.dataset.way);
    });
    document.addEventListener("click", ({ target, detail }) => {
      const button = target.closest("[data-way]");
      if (button && detail === 0) step(button.dataset.way);
    });
    document.addEventListener("contextmenu", (event) => {
      if (event.target.closest("[data-way]")) event.preventDefault();
    });
    for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => this.stop());
  }

  stop() {
    this.#hold = undefined;
  }

  async #walk(way) {
    const hold = (this.#hold = { way });
    for (let pause = FIRST_PAUSE_MS; this.#hold === hold; pause = STRIDE_MS) {
      const paused = new Promise((resolve) => setTimeout(resolve, pause));
      if (!(await this.step(way))) return;
      await paused;
    }
  }
}
