// Sending a draft's edits to the server: after a pause, one request at a time, until they are taken.

import { urlOf } from "../../shell/page.js";
import { askJson, encode, newId } from "./server.js";
import { isEmpty, keepUnsent } from "./unsent.js";

const PAUSE_MS = 350;
const RETRY_MS = 3000;

// Fires "change" when any of its fields may have changed, and "saved" when the server has it all.
export class Saving extends EventTarget {
  #id;
  #edits;
  #sending = Promise.resolve();
  #timer;
  // The refusal of the latest try, if it failed.
  failure = null;
  // The browser would not keep the edits either.
  isAtRisk = false;
  // Another tab or device has changed the draft since this page loaded it.
  isBehind = false;

  constructor(id, seen) {
    super();
    this.#id = id;
    this.#edits = { writer: newId(), seen, serial: 0, details: {}, rows: {} };
    addEventListener("pagehide", () => {
      if (!this.isSaved)
        navigator.sendBeacon(urlOf(`/packs/drafts/${id}/edit`), encode(this.#edits));
    });
  }

  get isSaved() {
    return isEmpty(this.#edits);
  }

  // `kind` is "details" or "rows". Each value is copied, so that a later change to it is told apart.
  add(kind, entries) {
    for (const [key, value] of entries) {
      this.#edits[kind][key] = kind === "rows" ? { ...value } : value;
    }
    this.#edits.serial += 1;
    this.#note();
    this.#sendAfter(PAUSE_MS);
  }

  // Resolves once the server has every edit made so far.
  send() {
    clearTimeout(this.#timer);
    this.#sending = this.#sending.catch(() => {}).then(() => this.#request());
    return this.#sending;
  }

  // The edits are safe in another draft.
  abandon() {
    Object.assign(this.#edits, { details: {}, rows: {} });
    this.#note();
  }

  async #request() {
    const edits = this.#edits;
    const sent = { details: { ...edits.details }, rows: { ...edits.rows } };
    try {
      this.isBehind = (await askJson(`/packs/drafts/${this.#id}/edit`, encode(edits))).isBehind;
      this.failure = null;
      for (const [kind, parts] of Object.entries(sent)) {
        for (const key in parts) if (edits[kind][key] === parts[key]) delete edits[kind][key];
      }
    } catch (failure) {
      this.failure = failure;
      if (!this.isSaved) this.#sendAfter(RETRY_MS);
      throw failure;
    } finally {
      this.#note();
    }
    if (this.isSaved && !isEmpty(sent)) this.dispatchEvent(new Event("saved"));
  }

  #sendAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send().catch(() => {}), ms);
  }

  #note() {
    this.isAtRisk = !keepUnsent(this.#id, this.#edits);
    this.dispatchEvent(new Event("change"));
  }
}
