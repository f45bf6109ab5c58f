// Having the server check a draft whenever it has been saved, one request at a time.

import { askJson } from "./server.js";

// Returns a function that saves the draft, and resolves to the report on it.
export function keepChecked(draft, { onReport, onFailure }) {
  let isStale, running;

  async function catchUp() {
    let report;
    while (isStale) {
      isStale = false;
      report = await askJson(`${draft.path}/check`);
    }
    onReport(report);
    return report;
  }

  function check() {
    isStale = true;
    running ??= catchUp().finally(() => {
      running = null;
    });
    return running;
  }

  draft.saving.addEventListener("saved", () => check().catch(onFailure));
  check().catch(onFailure);
  return () => draft.saving.send().then(check);
}
