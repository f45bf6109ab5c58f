// Having the server check a draft as it changes: after a pause, and one request at a time.

import { askJson } from "./server.js";

const PAUSE_MS = 350;

// Returns a function that resolves to the report on the draft as it stands.
export function keepChecked(draft, { onReport, onFailure }) {
  let isStale = true;
  let report, running, timer;

  async function catchUp() {
    while (isStale) {
      isStale = false;
      try {
        report = await askJson("/packs/check", draft.encode());
      } catch (error) {
        isStale = true;
        throw error;
      }
    }
    onReport(report);
    return report;
  }

  function current() {
    clearTimeout(timer);
    running ??= catchUp().finally(() => (running = null));
    return running;
  }

  draft.addEventListener("change", () => {
    isStale = true;
    clearTimeout(timer);
    timer = setTimeout(() => current().catch(onFailure), PAUSE_MS);
  });
  current().catch(onFailure);

  // The shelf may have changed even if the draft has not.
  return () => {
    isStale = true;
    return current();
  };
}
