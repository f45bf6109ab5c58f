// Telling the player things: announcements, refusals and questions.

const TOAST_MS = 7000;
const KEPT_ANNOUNCEMENTS = 12;
let fading;

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop() ?? null;

// Only the top dialog can be heard while one is open.
const front = () => topDialog() ?? document.getElementById("voice");

// Each sentence is a new node, so the same words twice are heard twice.
export function announce(sentences) {
  const log = front().querySelector(":scope > [role=log]");
  for (const sentence of sentences) {
    log.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  }
  while (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

export function clearAnnouncements() {
  for (const log of document.querySelectorAll("[role=log]")) log.replaceChildren();
}

export function refuse(message) {
  clearRefusals();
  const alert = front().querySelector(":scope > [role=alert]");
  alert.append(Object.assign(document.createElement("span"), { textContent: message }));
  alert.scrollIntoView({ block: "nearest" });
  fading = setTimeout(clearRefusals, TOAST_MS);
}

export function clearRefusals() {
  clearTimeout(fading);
  for (const alert of document.querySelectorAll(":is(dialog, #voice) > [role=alert]")) {
    alert.replaceChildren();
  }
}

export function confirm(question) {
  const dialog = document.getElementById("confirm");
  // One yes must not answer two questions.
  if (dialog.open) return Promise.resolve(false);
  document.getElementById("confirm-question").textContent = question;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
