// Telling whether the draft is saved, and offering the way on when it is not.

import { urlOf } from "../../shell/page.js";
import { refuse } from "../../shell/voice.js";
import { byId, say } from "./elements.js";
import { startDraft } from "./server.js";

export function showStanding(draft) {
  const { saving } = draft;

  saving.addEventListener("change", () => {
    const failure = !saving.isSaved && saving.failure;
    const advice = saving.isAtRisk
      ? "Export the draft before you leave this page."
      : "Your typing waits in this browser.";
    say(byId("saving"), saving.isSaved ? "Saved" : failure ? "Not saved" : "Saving…");
    say(byId("unsaved"), failure ? `Not saved yet. ${failure.message} ${advice}` : "");
    byId("save-anew").hidden = failure?.code !== "not_found";
    byId("catch-up").hidden = !saving.isBehind || Boolean(failure);
  });

  byId("catch-up").addEventListener("click", () => location.reload());
  byId("save-anew").addEventListener("click", async () => {
    try {
      const path = await startDraft(draft.encode());
      saving.abandon();
      location.replace(urlOf(path));
    } catch ({ message }) {
      refuse(message);
    }
  });

  // Coming back to this tab shows what was typed elsewhere.
  addEventListener("focus", async () => {
    await saving.send().catch(() => {});
    if (saving.isBehind && saving.isSaved && !saving.failure) location.reload();
  });
  addEventListener("beforeunload", (event) => {
    if (!saving.isAtRisk) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
