// The draft being edited. It keeps every change, then fires "change".
// It fires "elsewhere" when another tab has changed it.

import { keepPart, load, onChangeElsewhere } from "./storage.js";

const DETAILS = ["title", "description", "mode"];

export class Draft extends EventTarget {
  #id;
  #original;
  #byNumber;
  #changed = new Set();
  // True once the browser has refused to keep a change.
  isAtRisk = false;

  static async open(id) {
    const stored = await load(id).catch(() => null);
    return stored ? new Draft(id, stored) : null;
  }

  constructor(id, { original, parts }) {
    super();
    this.#id = id;
    this.#original = original;
    this.#byNumber = new Map(original.rows.map((row) => [row.number, row]));
    this.label = parts.label ?? {};
    this.columns = original.columns;
    this.details = {};
    for (const name of DETAILS) {
      const { text, cell } = original[name];
      this.details[name] = { text: parts[name] ?? text, cell: cell || name };
    }
    for (const row of Object.values(parts).filter((part) => part.cells)) {
      this.#byNumber.set(row.number, row);
      this.#changed.add(row.number);
    }
    this.rows = [...this.#byNumber.values()].sort((a, b) => a.number - b.number);
    onChangeElsewhere(id, () => this.dispatchEvent(new Event("elsewhere")));
  }

  get size() {
    return this.#puzzles().length;
  }

  row(number) {
    return this.#byNumber.get(number);
  }

  rowAt(cell) {
    return this.row(numberOf(cell));
  }

  setDetail(name, text) {
    this.details[name].text = text;
    this.#keep([[name, text]]);
  }

  changeRow(row, changes) {
    Object.assign(row, changes);
    this.#changed.add(row.number);
    this.#keep([[row.number, row]]);
  }

  addRows(cellsOfEach) {
    const last = this.rows.at(-1)?.number ?? this.#original.header;
    const added = cellsOfEach.map((cells, index) => ({ number: last + 1 + index, cells }));
    for (const row of added) {
      this.rows.push(row);
      this.#byNumber.set(row.number, row);
    }
    this.#keep(added.map((row) => [row.number, row]));
    return added;
  }

  // The pack is now on the shelf under this name.
  shelved(name) {
    this.#keep([], { name, isSpare: true });
    this.isAtRisk = false;
  }

  // As the server takes it. A doubt about the file goes once its row has been typed in.
  encode() {
    const notes = this.#original.notes.filter(({ cell }) => !this.#changed.has(numberOf(cell)));
    const whole = { ...this.#original, ...this.details, rows: this.#puzzles(), notes };
    return JSON.stringify(whole, (_, value) => value?.toWellFormed?.() ?? value);
  }

  #puzzles() {
    return this.rows.filter((row) => !row.isDeleted && row.cells.some((cell) => cell.trim()));
  }

  #keep(parts, standing = { isSpare: false }) {
    const about = { title: this.details.title.text, size: this.size, at: Date.now() };
    Object.assign(this.label, about, standing);
    try {
      keepPart(this.#id, "label", this.label);
      for (const [part, value] of parts) keepPart(this.#id, part, value);
    } catch {
      this.isAtRisk = true;
    }
    this.dispatchEvent(new Event("change"));
  }
}

const numberOf = (cell) => Number(cell.replace(/^[A-Z]+/, ""));
