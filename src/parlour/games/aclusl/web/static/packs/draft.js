// The draft being edited. It hands every change to its `saving`.

import { Saving } from "./saving.js";
import { askJson, encode } from "./server.js";

export class Draft {
  #sheet;
  #byNumber;

  static async open(id) {
    return new Draft(id, await askJson(`/packs/drafts/${id}`));
  }

  constructor(id, { sheet, revision }) {
    const { title, description, mode, clues, alphabet, language, columns, rows } = sheet;
    this.#sheet = sheet;
    this.#byNumber = new Map(rows.map((row) => [row.number, row]));
    this.path = `/packs/drafts/${id}`;
    this.saving = new Saving(id, revision);
    this.details = { title, description, mode, clues, alphabet, language };
    this.columns = columns;
    this.rows = rows;
  }

  get size() {
    return this.#puzzles().length;
  }

  row(number) {
    return this.#byNumber.get(number);
  }

  rowAt(cell) {
    return this.row(Number(cell.replace(/^[A-Z]+/, "")));
  }

  setDetail(name, text) {
    this.details[name].text = text;
    this.saving.add("details", [[name, text]]);
  }

  changeRow(row, changes) {
    this.saving.add("rows", [[row.number, Object.assign(row, changes)]]);
  }

  swapSides() {
    for (const row of this.rows) row.cells = [row.cells[1], row.cells[0], ...row.cells.slice(2)];
    this.saving.add("rows", this.#byNumber);
  }

  // Each of `rows` has its `cells`, and any that are `left_over`.
  addRows(rows) {
    const last = this.rows[this.rows.length - 1]?.number ?? this.#sheet.header;
    const added = new Map();
    for (const given of rows) {
      const row = { ...given, number: last + 1 + added.size };
      this.rows.push(row);
      this.#byNumber.set(row.number, row);
      added.set(row.number, row);
    }
    this.saving.add("rows", added);
    return [...added.values()];
  }

  // All of it, as it stands on this page.
  encode() {
    return encode({ ...this.#sheet, rows: this.#puzzles(), notes: [] });
  }

  #puzzles() {
    const isFilled = (row) => row.left_over || row.cells.some((cell) => cell.trim());
    return this.rows.filter((row) => !row.isDeleted && isFilled(row));
  }
}
