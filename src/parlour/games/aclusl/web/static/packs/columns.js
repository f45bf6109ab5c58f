// Asking which column is which, for a sheet whose headings do not say.

import { clearRefusals, refuse } from "../../shell/voice.js";
import { byId } from "./elements.js";

const filled = (cells) => cells.filter((cell) => cell.trim());
const hasWords = (cell) => /\p{L}/u.test(cell ?? "");

// Resolves to the choice as pairs for a query, or to null if the dialog is closed without one.
// It starts from the `draft`, if the sheet has been read already.
export function chooseColumns({ message, sample, columns, header }, draft) {
  const [dialog, form, first] = [byId("columns"), byId("columns-form"), byId("first")];
  const selects = [...form.elements.column];
  const headings = sample.find(([row]) => row === header)?.[1] ?? [];

  function describeColumns(isNew) {
    const [, cells] = sample[first.selectedIndex];
    const names = columns.map((name, index) => {
      const heading = headings[index]?.trim() && cells !== headings ? ` (${headings[index]})` : "";
      return `${name}${heading}: ${cells[index]?.trim() || "(empty)"}`;
    });
    const wordy = [...columns.keys()].filter((index) => hasWords(cells[index]));
    const guess = wordy.length === 5 ? wordy : wordy.length > 1 ? wordy.slice(0, 2) : [0, 1];
    const inUse = draft ? draft.columns.slice(0, draft.source.clues + 1) : null;
    const likely = inUse?.map((name) => columns.indexOf(name)) ?? guess;
    selects.forEach((select, place) => {
      const chosen = isNew ? (likely[place] ?? "") : select.value;
      const none = place > 1 ? [new Option("None", "")] : [];
      select.replaceChildren(...none, ...names.map((name, index) => new Option(name, index)));
      select.value = chosen;
    });
  }

  byId("columns-cause").textContent = message;
  first.replaceChildren(
    ...sample.map(([row, cells]) => new Option(`Row ${row}: ${filled(cells).join(", ")}`, row)),
  );
  const isPuzzle = ([row, cells]) =>
    row > (draft ? draft.header : header) && filled(cells).length > 1;
  first.selectedIndex = Math.max(0, sample.findIndex(isPuzzle));
  describeColumns(true);
  first.onchange = () => describeColumns(false);

  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(null);
    form.onsubmit = (event) => {
      event.preventDefault();
      const chosen = filled(selects.map((select) => select.value));
      if (new Set(chosen).size < chosen.length) {
        refuse("One column is chosen twice. Choose different ones.");
        return;
      }
      clearRefusals();
      resolve([...new FormData(form)]);
      dialog.close();
    };
  });
}
