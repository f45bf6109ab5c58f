// A crowd's pages: saying when a phone is put away, and the host's renaming.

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
