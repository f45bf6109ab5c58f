// What every page does: the host's key, dialogs, shortcuts, sliders and forms.

import "./presses.js";
import { shortcutFor } from "./keys.js";
import { confirm, refuse } from "./voice.js";

const PATIENCE_MS = 10000;

// The address of one of the parlour's paths, such as "/daily".
export const urlOf = (path) => new URL("../..", import.meta.url).pathname + path.slice(1);

// By a link, which the static site can steer.
export const visit = (path) => Object.assign(document.createElement("a"), { href: urlOf(path) }).click();

async function presentKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  const answer = await fetch(urlOf("/host"), { method: "POST", body: new URLSearchParams({ key }) });
  if (!answer.ok) refuse("That is not this parlour's key. Use the link that the command printed.");
  else if ((await answer.json()).changed) location.reload();
}

presentKey();
addEventListener("hashchange", presentKey);

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-close]")) target.closest("dialog").close();
  // Of the dialogs that a button names, the first that is on the page opens.
  const names = target.closest("[data-open]")?.dataset.open.split(" ") ?? [];
  names.map((id) => document.getElementById(id)).find(Boolean)?.showModal();
  if (target.closest("[data-print]")) print();
  if (target.matches("dialog") && isOutside(target, event)) target.close();
});

function isOutside(dialog, { clientX, clientY }) {
  const box = dialog.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

document.addEventListener("keydown", (event) => {
  const button = shortcutFor(event);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

document.addEventListener("input", ({ target }) => {
  const output = target.id && document.querySelector(`output[for="${target.id}"]`);
  if (output) output.value = target.value;
});

document.getElementById("volume-form")?.addEventListener("change", ({ currentTarget }) => {
  const body = new URLSearchParams(new FormData(currentTarget));
  fetch(urlOf("/volumes"), { method: "POST", body }).catch(() => refuse("The volumes were not saved."));
});

// A form is posted once, however long its answer takes. One whose loading was stopped, or that
// the Back button has brought back, can be posted again.
let postedAt = -Infinity;
addEventListener("pageshow", () => (postedAt = -Infinity));

addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (performance.now() - postedAt < PATIENCE_MS) return event.preventDefault();
  if (form.dataset.confirm) {
    event.preventDefault();
    if (!(await confirm(form.dataset.confirm))) return;
    form.submit();
  }
  postedAt = performance.now();
});
