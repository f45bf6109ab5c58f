// A file that is being read, and read again each time that its owner settles something about it.

import { chooseColumns } from "./columns.js";
import { askJson } from "./server.js";

export class Reading {
  #body;
  #wishes = { encoding: "", sheet: "", columns: [] };
  // What the server last made of the file.
  found = null;

  // With no `file`, the body is pasted cells.
  constructor(body, file = "") {
    this.#body = body;
    this.file = file;
  }

  // False if a question about the columns was left unanswered. Nothing has changed then.
  async read(changes = {}) {
    const wishes = { ...this.#wishes, ...changes };
    const { encoding, sheet, columns } = wishes;
    const query = new URLSearchParams([
      ...Object.entries({ file: this.file, encoding, sheet }),
      ...columns,
    ]);
    try {
      this.found = await askJson(`/packs/preview?${query}`, this.#body);
    } catch (refusal) {
      if (!refusal.sample) throw refusal;
      const choice = await chooseColumns(refusal, query.has("ask") && this.found.draft);
      return Boolean(choice) && this.read({ ...changes, sheet: refusal.sheet, columns: choice });
    }
    this.#wishes = { ...wishes, sheet: this.found.draft.source.sheet };
    return true;
  }

  swap() {
    const { columns, header } = this.found.draft;
    const [solution, clue] = columns;
    return this.read({
      columns: [
        ["column", clue],
        ["column", solution],
        ["first", header + 1],
      ],
    });
  }

  askColumns() {
    return this.read({ columns: [["ask", ""]] });
  }
}
