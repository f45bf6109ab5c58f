// Carrying over the drafts that release 0.1.0 kept in the browser. It kept each as it was opened in
// IndexedDB, and its label, its details and each changed row in localStorage.

import { askJson, encode } from "./server.js";
import { keysFrom } from "./unsent.js";

const PREFIX = "parlour-draft/";
const NOTHING = { title: {}, description: {}, mode: {}, rows: [], notes: [] };

async function inDatabase(mode, work) {
  const opening = indexedDB.open("parlour-packs");
  opening.onupgradeneeded = () => opening.result.createObjectStore("drafts");
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const transaction = opening.result.transaction("drafts", mode);
  const request = work(transaction.objectStore("drafts"));
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  opening.result.close();
  return request.result;
}

async function carry(id) {
  const original = (await inDatabase("readonly", (drafts) => drafts.get(id))) ?? NOTHING;
  const keys = keysFrom(`${PREFIX}${id}/`);
  if (!keys.length) return; // Another tab was quicker.
  const parts = Object.fromEntries(
    keys.map((key) => [key.split("/")[2], JSON.parse(localStorage.getItem(key))]),
  );
  const rows = new Map(original.rows.map((row) => [row.number, row]));
  for (const part of Object.values(parts)) if (part.cells) rows.set(part.number, part);
  const notes = original.notes.filter(({ cell }) => !parts[cell.replace(/^[A-Z]+/, "")]);
  const draft = { ...original, rows: [...rows.values()], notes };
  for (const name of ["title", "description", "mode"]) {
    draft[name] = { ...original[name], text: parts[name] ?? original[name].text };
  }
  await askJson(`/packs/drafts/${id}/add${parts.label?.isSpare ? "?spare" : ""}`, encode(draft));
  for (const key of keys) localStorage.removeItem(key);
  await inDatabase("readwrite", (drafts) => drafts.delete(id));
}

// Resolves to what is to be said of any that have to stay here for now.
export async function carryOver() {
  let trouble = "";
  for (const id of new Set(keysFrom(PREFIX).map((key) => key.split("/")[1]))) {
    await carry(id).catch(({ message = "Reload the page to try again." }) => {
      trouble = `An earlier draft is still only in this browser. ${message}`;
    });
  }
  return trouble;
}
