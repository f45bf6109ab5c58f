// The tab's end of its Python, and of the children that it asks for.

import { answerWith, ask } from "./messages.js";

const UNFETCHED = 69;

const workerFrom = (name) => new Worker(new URL(name, import.meta.url), { type: "module" });

// A worker whose script does not come says nothing else.
function askNew(worker, question) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new DOMException("A script did not come.", "NetworkError"));
    ask(worker, question).then(resolve, reject);
  });
}

export class Python {
  #site;
  #worker = workerFrom("worker.js");

  // `on` has tell({ words }), stopped() and cleared().
  constructor(site, on) {
    this.#site = site;
    this.#worker.onmessage = answerWith(on);
  }

  async findStorage() {
    const canKeep = await askNew(this.#worker, { type: "findStorage", base: this.#site.base });
    const tell = () =>
      this.#worker.postMessage({ type: "visibility", isVisible: !document.hidden });
    document.addEventListener("visibilitychange", tell);
    tell();
    return canKeep;
  }

  start() {
    return ask(this.#worker, { type: "start", site: this.#site });
  }

  open() {
    return ask(this.#worker, { type: "open", site: this.#site });
  }

  answer(request) {
    const isForChild = request.url === `${this.#site.root}/site/child`;
    return isForChild ? this.#runChild(request) : ask(this.#worker, request);
  }

  // Gives a port. Each way, text is a message, and a number closes the socket with that code.
  connect(url) {
    const { port1, port2: port } = new MessageChannel();
    this.#worker.postMessage({ type: "connect", url, port }, [port]);
    return port1;
  }

  stop() {
    this.#worker.terminate();
  }

  async #runChild({ headers: { command }, body }) {
    const child = workerFrom("child.js");
    const ended = { output: "", status: UNFETCHED, isLate: false };
    child.onmessage = ({ data }) => {
      ended.output += data;
    };
    try {
      await askNew(child, { type: "start", site: this.#site });
      const late = new Promise((resolve) => {
        setTimeout(resolve, JSON.parse(command).seconds * 1000, { status: 1, isLate: true });
      });
      Object.assign(ended, await Promise.race([ask(child, { type: "run", command, body }), late]));
    } catch {
      // Its status says so.
    }
    child.terminate();
    return { status: 200, headers: {}, body: JSON.stringify(ended) };
  }
}
