// The problems that the server found: listed together, and marked at their cells.

import { byId, counted, element } from "./elements.js";

const LISTED = 100;
const WORDS = { error: "Error", warning: "Warning" };

export class Problems {
  all = [];
  errors = [];
  #byCell = new Map();
  #listed = LISTED;
  #panel = byId("problems");

  // `goTo` puts the focus in a cell.
  constructor(goTo) {
    this.#panel.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      if (button.value) return goTo(button.value);
      this.#listed += LISTED;
      this.#list();
    });
  }

  // Errors come first, since they are what stands between the pack and a game.
  take(problems) {
    this.errors = problems.filter(({ level }) => level === "error");
    this.all = [...this.errors, ...problems.filter(({ level }) => level !== "error")];
    this.#byCell = new Map(this.all.map((problem) => [problem.cell, problem]).reverse());
    this.#list();
  }

  get tally() {
    const counts = { error: this.errors.length, warning: this.all.length - this.errors.length };
    const found = Object.entries(counts).filter(([, count]) => count);
    return found.map(([level, count]) => counted(count, level)).join(" and ");
  }

  atCell(cell) {
    return this.#byCell.get(cell);
  }

  after(cell) {
    const cells = [...new Set(this.all.map((problem) => problem.cell))];
    return cells[(cells.indexOf(cell) + 1) % cells.length];
  }

  markCells() {
    for (const box of document.querySelectorAll("[data-cell]")) {
      const problem = this.atCell(box.dataset.cell);
      box.dataset.level = problem?.level ?? "";
      box.querySelector(".note").textContent = problem
        ? `${WORDS[problem.level]}: ${problem.message}`
        : "";
      const field = box.querySelector("textarea, [type=text]");
      field?.setAttribute("aria-invalid", problem?.level === "error");
    }
  }

  #list() {
    const [heading, list, more] = this.#panel.children;
    heading.textContent = this.tally || "Nothing to mend";
    this.#panel.classList.toggle("clear", !this.all.length);
    const focused = list.contains(document.activeElement) && document.activeElement.value;
    list.replaceChildren(...this.all.slice(0, this.#listed).map(item));
    more.hidden = this.all.length <= this.#listed;
    if (focused) list.querySelector(`[value="${focused}"]`)?.focus();
  }
}

function item({ cell, level, message }) {
  const words = element("span", "", element("b", "", `${WORDS[level]}: `), message);
  const button = element("button", level, element("span", "where", cell), words);
  return element("li", "", Object.assign(button, { type: "button", value: cell }));
}
