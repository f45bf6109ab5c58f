// The connection to a table. Requests go one at a time. One that was in flight when the
// connection broke is sent again under the same id, which the server accepts only once.

import { urlOf } from "./page.js";

const TURNED_AWAY = 4000;
const PING_MS = 10000;
const PATIENCE_MS = 5000;
const LONGEST_PAUSE_MS = 3000;

export class Link {
  #socket;
  #queue = [];
  #lines = [];
  #failures = 0;
  #watchdog;
  #retry;
  online = false;

  // `on` has page(message), refused(message) and status("online" | "offline" | "gone").
  constructor(path, on) {
    this.url = location.origin.replace(/^http/, "ws") + urlOf(path);
    this.on = on;
    this.#connect();
    setInterval(() => this.#probe(), PING_MS);
    addEventListener("online", () => this.#probe());
    document.addEventListener("visibilitychange", () => this.#probe());
  }

  // `compose` makes the message when its turn comes. The promise gives the server's reply.
  request(compose) {
    return new Promise((resolve) => {
      if (this.#queue.push({ compose, resolve }) === 1) this.#sendFirst();
    });
  }

  #sendFirst() {
    const first = this.#queue[0];
    if (!first) return;
    first.message ??= { id: newId(), ...first.compose() };
    if (this.online) this.#socket.send(JSON.stringify(first.message));
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(code);
    this.#expectAnswer(2 * PATIENCE_MS);
  }

  #receive(message) {
    this.#watchdog = clearTimeout(this.#watchdog);
    if (message.type === "page") {
      // Each entry is a new line, or the start and end of a run of the last page's lines.
      const old = this.#lines;
      this.#lines = message.lines.flatMap((each) => (Array.isArray(each) ? old.slice(...each) : each));
      this.on.page({ ...message, html: this.#lines.join("\n") });
      message.replies.forEach((reply) => this.#receive(reply));
      if (this.online) return;
      this.online = true;
      this.#failures = 0;
      this.on.status("online");
      this.#sendFirst();
    } else if (message.id === null || message.id === this.#queue[0]?.message?.id) {
      if (message.type === "refused") this.on.refused(message);
      if (message.id === null && !this.online) return;
      this.#queue.shift()?.resolve(message);
      this.#sendFirst();
    }
  }

  #drop(code) {
    this.#watchdog = clearTimeout(this.#watchdog);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.online = false;
    this.on.status(code === TURNED_AWAY ? "gone" : "offline");
    if (code !== TURNED_AWAY) this.#tryLater();
  }

  #tryLater() {
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#reconnect(), pause);
  }

  // After each socket that fails, Firefox holds the next one back for longer, up to a minute.
  // So none is opened until the server is known to be there.
  async #reconnect() {
    this.#retry = clearTimeout(this.#retry);
    if (await isServerUp()) this.#connect();
    else this.#tryLater();
  }

  // A phone that has slept still thinks that its socket is open. Only silence shows otherwise.
  #probe() {
    if (document.hidden) return;
    if (this.online) {
      this.#socket.send(JSON.stringify({ type: "ping", id: "ping" }));
      this.#expectAnswer(PATIENCE_MS);
    } else if (this.#retry) {
      this.#reconnect();
    }
  }

  #expectAnswer(within) {
    this.#watchdog ??= setTimeout(() => this.#drop(), within);
  }
}

async function isServerUp() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 2 * PATIENCE_MS);
  const reply = await fetch(urlOf("/health"), { signal: patience.signal }).catch(() => null);
  return reply?.ok;
}

// crypto.randomUUID is missing on plain http, which is how phones reach us.
function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
