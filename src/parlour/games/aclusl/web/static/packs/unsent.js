// Edits that the server has yet to take. They wait in localStorage, which is written at once and so
// outlasts a reload. Each load of the editor has its own key there.

import { askJson, encode } from "./server.js";

const PREFIX = "parlour-unsent/";

export function keysFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return []; // The browser lets this site store nothing.
  }
}

// False if the browser refuses.
export function keepUnsent(id, edits) {
  const key = `${PREFIX}${id}/${edits.writer}`;
  try {
    if (isEmpty(edits)) localStorage.removeItem(key);
    else localStorage.setItem(key, encode(edits));
    return true;
  } catch {
    return isEmpty(edits);
  }
}

export const isEmpty = ({ details, rows }) => !Object.keys({ ...details, ...rows }).length;

export function forgetUnsent(id) {
  for (const key of keysFrom(`${PREFIX}${id}/`)) localStorage.removeItem(key);
}

// Sends what earlier pages left. Resolves to what is to be said of any that has to wait. Edits to
// a draft that is not this player's wait in silence, since its own player may come back.
export async function sendLeftovers() {
  let trouble = "";
  for (const key of keysFrom(PREFIX)) {
    const edits = localStorage.getItem(key);
    try {
      if (edits) await askJson(`/packs/drafts/${key.split("/")[1]}/edit`, edits);
      if (localStorage.getItem(key) === edits) localStorage.removeItem(key);
    } catch ({ code, message }) {
      if (code === "not_found") continue;
      trouble = `Some earlier typing is still only in this browser. ${message}`;
    }
  }
  return trouble;
}
