// A crowd's pages: saying when a phone is put away, and the host's list of players.

import { announce, clearRefusals, refuse } from "./voice.js";

const scene = document.getElementById("scene");
let isToldAway = false;

// A locked phone may keep its connection for minutes, and the room must not wait for it.
function tellPresence() {
  if (scene.dataset.connection !== "online") isToldAway = false;
  else if (document.hidden !== isToldAway) {
    isToldAway = document.hidden;
    document.getElementById(isToldAway ? "presence-away" : "presence-here")?.click();
  }
}

document.addEventListener("visibilitychange", tellPresence);
new MutationObserver(tellPresence).observe(scene, { attributeFilter: ["data-connection"] });

scene.addEventListener("drawn", () => {
  // Whoever has just come is looking for their name.
  const names = scene.querySelector(".names:not(:focus)");
  names?.scrollTo(0, names.scrollHeight);
  // The button that had the focus goes with the player whom it removed.
  const dialog = scene.querySelector("#seats[open]");
  if (dialog && document.activeElement === document.body)
    dialog.querySelector("summary, button").focus();
});

scene.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-rename")) return;
  event.preventDefault();
  clearRefusals();
  const body = new URLSearchParams(new FormData(form));
  const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
  if (answer?.ok) return announce([`Renamed to ${body.get("name")}.`]);
  const refusal = await answer?.json().catch(() => null);
  refuse(refusal?.message ?? "The name was not changed. Try again.");
});
