// Secrets on a shared device. A button's data-uncover names the seat whose secrets it shows.
//
// They show while the button is held. A tap or a key leaves them open until the next one, since
// not everybody can hold and read at once; any move covers them again.

import { patch } from "./patch.js";
import { clearAnnouncements } from "./voice.js";

const HOLD_MS = 400;

export class Covers {
  #scene;
  #covered;
  #wanted = null;

  // `ask(seat)` has the server uncover a seat, or with null cover it. It resolves once answered.
  constructor(scene, ask, afterCovering) {
    this.#scene = scene;
    this.#covered = scene.innerHTML;
    let heldSince;
    let unanswered = 0;
    const turnTo = (seat) => {
      this.#wanted = seat;
      unanswered++;
      ask(seat).then(() => unanswered--);
      // Covering waits for no answer, which may never come.
      if (seat !== null || this.#shown() === null) return;
      const focused = document.activeElement;
      this.draw(this.#covered);
      afterCovering(focused);
    };
    const toggle = (button) => {
      const seat = Number(button.dataset.uncover);
      const isComing = unanswered > 0 && this.#wanted === seat;
      const isOpen = isComing || button.getAttribute("aria-pressed") !== "false";
      turnTo(isOpen ? null : seat);
      return !isOpen;
    };
    scene.addEventListener("pointerdown", ({ target, timeStamp }) => {
      const button = target.closest("[data-uncover]");
      heldSince = button && toggle(button) ? timeStamp : undefined;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, ({ timeStamp }) => {
        if (timeStamp - heldSince > HOLD_MS) turnTo(null);
        heldSince = undefined;
      });
    }
    scene.addEventListener("click", ({ target, detail }) => {
      const button = target.closest("[data-uncover]");
      if (button && detail === 0) toggle(button);
    });
    scene.addEventListener("contextmenu", (event) => {
      if (event.target.closest("[data-uncover]")) event.preventDefault();
    });
  }

  // Show a page, unless it has secrets that have been covered since they were asked for.
  draw(html) {
    const before = this.#shown();
    patch(this.#scene, html);
    const isLate = this.#shown() !== null && this.#wanted === null;
    if (this.#shown() === null) this.#covered = html;
    if (isLate) patch(this.#scene, this.#covered);
    if (before !== null && before !== this.#shown()) clearAnnouncements();
    return !isLate;
  }

  #shown() {
    return this.#scene.querySelector("[data-uncover][aria-pressed=true]")?.dataset.uncover ?? null;
  }
}
