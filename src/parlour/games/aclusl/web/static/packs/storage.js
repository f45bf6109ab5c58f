// Drafts kept in this browser. The draft as it was opened may be large, so it goes in IndexedDB.
// Each change to it goes in localStorage, which is written at once and so outlasts any reload.

const PREFIX = "parlour-draft/";
const SPARE_MS = 7 * 24 * 3600 * 1000;

export const NO_ROOM =
  "This browser will not keep the draft. Let this site store data, or discard an older draft.";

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

const keysFrom = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

// `part` is "label", the name of a detail, or the number of a row.
export function keepPart(id, part, value) {
  localStorage.setItem(`${PREFIX}${id}/${part}`, JSON.stringify(value));
}

// A label's `isSpare` says that the draft holds nothing which is not on the shelf already.
export async function create(draft, label) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  try {
    await inDatabase("readwrite", (drafts) => drafts.put(draft, id));
    const about = { title: draft.title.text, size: draft.rows.length, at: Date.now() };
    keepPart(id, "label", { ...about, ...label });
  } catch {
    throw new Error(NO_ROOM);
  }
  return id;
}

export async function load(id) {
  const start = `${PREFIX}${id}/`;
  const parts = keysFrom(start).map((key) => [
    key.slice(start.length),
    JSON.parse(localStorage.getItem(key)),
  ]);
  const original = await inDatabase("readonly", (drafts) => drafts.get(id));
  return original && { original, parts: Object.fromEntries(parts) };
}

export function onChangeElsewhere(id, tell) {
  addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}${id}/`) && tell());
}

export async function discard(id) {
  for (const key of keysFrom(`${PREFIX}${id}/`)) localStorage.removeItem(key);
  await inDatabase("readwrite", (drafts) => drafts.delete(id));
}

// The drafts with work in them, the latest first. Spare ones are cleared out once they are old.
export function unfinished() {
  const labels = keysFrom(PREFIX)
    .filter((key) => key.endsWith("/label"))
    .map((key) => ({ id: key.split("/")[1], ...JSON.parse(localStorage.getItem(key)) }));
  for (const { id, isSpare, at } of labels) if (isSpare && Date.now() - at > SPARE_MS) discard(id);
  return labels.filter((label) => !label.isSpare).sort((a, b) => b.at - a.at);
}
