// What this device keeps: the site itself, its next version, and a promise to keep the games.

import { ask } from "./messages.js";

const AWAKE_MS = 10000;
const RETRY_MS = 15000;
const ALONE_MS = 1000;

const never = new Promise(() => {});

export class Keeping extends EventTarget {
  // "partly", "fetching", "whole", "unreachable" or "full".
  offline = "partly";
  hasUpdate = false;
  isPromised = false;
  installer;

  #base;
  #registration;
  #hasAsked = false;

  constructor(base) {
    super();
    this.#base = base;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#note({ installer: event });
    });
  }

  // Resolves to what the service worker says of the site, once this page is of its version.
  async join() {
    const { serviceWorker } = navigator;
    // Registering again would wait for the network.
    this.#registration = serviceWorker.controller && (await serviceWorker.getRegistration());
    if (this.#registration?.scope !== this.#base) {
      const options = { updateViaCache: "none" };
      this.#registration = await serviceWorker.register(`${this.#base}sw.js`, options);
    }
    const registration = this.#registration;
    // Every open tab shares this lock, and an update needs it alone.
    const lock = `parlour ${this.#base}`;
    if (registration.waiting && registration.active) await takeUpdate(lock, registration.waiting);
    await new Promise((has) =>
      navigator.locks.request(lock, { mode: "shared" }, () => has() ?? never),
    );

    await reaches(
      registration.active ?? registration.waiting ?? registration.installing,
      "activated",
    );
    const site = await ask(registration.active, { type: "hello" });
    if (site.version !== document.querySelector("meta[name=parlour-version]").content) {
      location.reload();
      await never;
    }
    if (!site.missing.length) this.#note({ offline: "whole" });
    // A browser ends a service worker that hears nothing, even in the middle of a slow download.
    setInterval(() => serviceWorker.controller?.postMessage({ type: "stayAwake" }), AWAKE_MS);
    this.#watchForUpdates();
    navigator.storage?.persisted?.().then((isPromised) => this.#note({ isPromised }));
    return site;
  }

  async fetchTheRest() {
    if (["whole", "fetching"].includes(this.offline)) return;
    this.#note({ offline: "fetching" });
    try {
      await ask(this.#registration.active, { type: "keepAll" });
      this.#note({ offline: "whole" });
    } catch ({ name }) {
      this.#note({ offline: name === "QuotaExceededError" ? "full" : "unreachable" });
      if (this.offline === "unreachable") setTimeout(() => this.fetchTheRest(), RETRY_MS);
    }
  }

  // Firefox puts the question to the player, so it waits until there is something to keep.
  async askForPromise() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    this.#note({ isPromised: await navigator.storage?.persist?.().catch(() => false) });
  }

  async install() {
    const { installer } = this;
    this.#note({ installer: null });
    await installer?.prompt();
    this.#hasAsked = false;
    this.askForPromise();
    this.fetchTheRest();
  }

  #watchForUpdates() {
    const registration = this.#registration;
    const watch = async () => {
      const next = registration.installing ?? registration.waiting;
      if (next)
        reaches(next, "installed").then(() => this.#note({ hasUpdate: true }), console.warn);
    };
    registration.addEventListener("updatefound", watch);
    watch();
    registration.update().catch(() => {});
  }

  #note(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}

// With another tab open, the update waits: no game has its version changed under it.
function takeUpdate(lock, worker) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ALONE_MS);
  const takeOver = () => {
    worker.postMessage({ type: "takeOver" });
    return reaches(worker, "activated");
  };
  return navigator.locks.request(lock, { signal: patience.signal }, takeOver).catch(() => {});
}

function reaches(worker, state) {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker.state === state) resolve();
      if (worker.state === "redundant") reject(new DOMException("It was dropped.", "NetworkError"));
    };
    worker.addEventListener("statechange", look);
    look();
  });
}
