// Asking which column is which, for a sheet whose headings do not say.

import { clearRefusals, refuse } from "../../shell/voice.js";
import { byId } from "./elements.js";

// Resolves to the choice as a query string, or to null if the dialog is closed without one.
export function chooseColumns({ sample, columns }) {
  const [dialog, form, first] = [byId("columns"), byId("columns-form"), byId("first")];
  const selects = [...form.elements.column];
  const filled = (cells) => cells.filter((cell) => cell.trim());
  const hasWords = (cell) => /\p{L}/u.test(cell ?? "");

  function describeColumns() {
    const [, cells] = sample[first.selectedIndex];
    const names = columns.map((name, index) => `${name}: ${cells[index]?.trim() || "(empty)"}`);
    const wordy = [...columns.keys()].filter((index) => hasWords(cells[index]));
    selects.forEach((select, place) => {
      const chosen = select.value || (wordy.length >= 5 ? wordy[place] : place);
      select.replaceChildren(...names.map((name, index) => new Option(name, index)));
      select.value = chosen;
    });
  }

  first.replaceChildren(
    ...sample.map(([row, cells]) => new Option(`Row ${row}: ${filled(cells).join(", ")}`, row)),
  );
  const isPuzzle = ([, cells]) =>
    filled(cells).length >= 5 && cells.filter((cell) => /^\s*(clue|hint)/i.test(cell)).length < 2;
  first.selectedIndex = Math.max(0, sample.findIndex(isPuzzle));
  for (const select of selects) select.replaceChildren();
  describeColumns();
  first.onchange = describeColumns;

  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(null);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (new Set(selects.map((select) => select.value)).size < selects.length) {
        refuse("One column is chosen twice. Choose five different ones.");
        return;
      }
      clearRefusals();
      resolve(new URLSearchParams(new FormData(form)).toString());
      dialog.close();
    };
  });
}
