// The puzzles as cells to type in. Only a page of them is drawn, however many there are.

import { byId, copyOf } from "./elements.js";

const PAGE = 25;

// Fires "draw" when its cells are new, and "look" and "preview" with a row as the detail.
export class Rows extends EventTarget {
  #draft;
  #found;
  #page = 0;
  // How many of each row's cells have a column here, and whether its wrong answers do.
  #width = 2;
  #hasChoices = false;
  #list = byId("rows");

  constructor(draft) {
    super();
    this.#draft = draft;
    this.#found = draft.rows;
    this.#list.addEventListener("input", ({ target }) => this.#typed(target));
    this.#list.addEventListener("focusin", ({ target }) => this.#tell("look", this.#rowOf(target)));
    this.#list.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.#list.addEventListener("keydown", (event) => this.#entered(event));
    byId("add-row").addEventListener("click", () => this.#add());
    byId("swap-sides").addEventListener("click", () => this.#swap());
    byId("add-clue").addEventListener("click", () => this.#widen(this.#width + 1, false));
    byId("add-choices").addEventListener("click", () => this.#widen(this.#width, true));
    byId("search").addEventListener("input", ({ target }) => this.#search(target.value));
    byId("page").addEventListener("change", ({ target }) => this.draw(target.selectedIndex));
    for (const button of byId("pager").querySelectorAll("[data-turn]")) {
      button.addEventListener("click", () => {
        this.draw(this.#page + Number(button.dataset.turn));
        this.#list.scrollIntoView();
      });
    }
  }

  draw(page = this.#page) {
    this.#fitColumns();
    const pages = Math.max(1, Math.ceil(this.#found.length / PAGE));
    this.#page = (page + pages) % pages;
    const shown = this.#found.slice(this.#page * PAGE, (this.#page + 1) * PAGE);
    this.#list.replaceChildren(...shown.map((row) => this.#item(row)));
    if (byId("page").length !== pages) {
      const option = (_, index) => new Option(`Page ${index + 1} of ${pages}`);
      byId("page").replaceChildren(...Array.from({ length: pages }, option));
    }
    byId("page").selectedIndex = this.#page;
    byId("pager").hidden = pages === 1;
    byId("no-match").hidden = shown.length > 0 || !byId("search").value;
    this.#tell("draw");
  }

  focus(row, place = 0) {
    const id = `cell-${this.#draft.columns[place]}${row.number}`;
    this.#width = Math.max(this.#width, place + 1);
    if (!byId(id)) {
      if (!this.#found.includes(row)) {
        byId("search").value = "";
        this.#found = this.#draft.rows;
      }
      this.draw(Math.floor(this.#found.indexOf(row) / PAGE));
    }
    byId(id)?.focus({ preventScroll: true });
    byId(id)?.parentElement.scrollIntoView({ block: "center" });
  }

  #fitColumns() {
    for (const { cells, choices } of this.#draft.rows) {
      while (cells.slice(this.#width).some((cell) => cell.trim())) this.#width += 1;
      this.#hasChoices ||= choices?.length > 0;
    }
    byId("puzzles").dataset.clues = this.#width - 1;
    for (const heading of document.querySelectorAll("[data-column]")) {
      heading.hidden = heading.dataset.column >= this.#width;
    }
    byId("swap-sides").hidden = this.#width > 2 || this.#hasChoices;
    byId("add-clue").hidden = this.#width === this.#draft.columns.length;
    byId("add-choices").hidden = this.#hasChoices;
  }

  #widen(width, withChoices) {
    this.#width = width;
    this.#hasChoices ||= withChoices;
    this.draw();
    this.#list
      .querySelector(withChoices ? ".choices textarea" : `[data-place="${width - 1}"]`)
      ?.focus();
  }

  #swap() {
    this.#draft.swapSides();
    this.draw();
    this.#tell("look", this.#draft.rows[0]);
  }

  #item(row) {
    const item = copyOf(byId(row.isDeleted ? "deleted-row" : "row"));
    item.dataset.row = row.number;
    if (row.isDeleted) {
      item.firstElementChild.textContent = `Row ${row.number} is deleted. ${row.cells[0]}`;
      return item;
    }
    item.querySelector(".number").textContent = row.number;
    for (const box of [...item.querySelectorAll(".cell")].slice(this.#width)) box.remove();
    item.querySelectorAll(".cell").forEach((box, place) => {
      const [label, field, note] = box.children;
      const cell = `${this.#draft.columns[place]}${row.number}`;
      box.dataset.cell = cell;
      label.htmlFor = field.id = `cell-${cell}`;
      label.lastChild.textContent = `, cell ${cell}`;
      note.id = `note-${cell}`;
      field.value = row.cells[place];
      field.setAttribute("aria-describedby", note.id);
    });
    item.querySelector(".choices textarea").value = (row.choices ?? []).join("\n");
    if (!this.#hasChoices) item.querySelector(".choices").remove();
    const [preview, bin, accept] = item.querySelectorAll("button");
    preview.setAttribute("aria-label", `Preview row ${row.number}`);
    bin.setAttribute("aria-label", `Delete row ${row.number}`);
    accept.hidden = !row.left_over;
    return item;
  }

  #typed(field) {
    const row = this.#rowOf(field);
    if (!field.dataset.place) {
      return this.#draft.changeRow(row, { choices: field.value.split("\n").filter(Boolean) });
    }
    const cells = [...row.cells];
    cells[field.dataset.place] = field.value;
    this.#draft.changeRow(row, { cells });
    this.#tell("look", row);
  }

  #pressed(button) {
    if (!button) return;
    const row = this.#rowOf(button);
    const deed = button.dataset.do;
    if (deed === "preview") return this.#tell("preview", row);
    const changes = deed === "accept" ? { left_over: "" } : { isDeleted: deed === "delete" };
    this.#draft.changeRow(row, changes);
    this.draw();
    this.#list.querySelector(`[data-row="${row.number}"] :is(textarea, button)`).focus();
  }

  // Enter goes on to the next cell, and from the very last to a new puzzle.
  #entered(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("[data-place]")) return;
    event.preventDefault();
    const row = this.#rowOf(event.target);
    const place = Number(event.target.dataset.place) + 1;
    if (place < this.#width) return this.focus(row, place);
    const next = this.#found.find((each) => each.number > row.number && !each.isDeleted);
    if (next) this.focus(next);
    else this.#add();
  }

  #add() {
    this.focus(this.#draft.addRows([{ cells: ["", "", "", "", ""] }])[0]);
  }

  #search(words) {
    const wanted = words.trim().toLowerCase();
    const has = (row) => row.cells.some((cell) => cell.toLowerCase().includes(wanted));
    this.#found = wanted ? this.#draft.rows.filter(has) : this.#draft.rows;
    this.draw(0);
  }

  #rowOf(inside) {
    return this.#draft.row(Number(inside.closest("[data-row]").dataset.row));
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
