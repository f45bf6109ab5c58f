// A tab's Python. `adapter/browser.py` describes what this gives it.

import { answerWith } from "./messages.js";
import { startPython, waitFor } from "./pyodide.js";
import { DATABASE, FOLDER, Memory, Storage } from "./storage.js";

let storage;
let python;
let tab;

addEventListener(
  "message",
  answerWith({
    // Resolves to whether this browser lets anything be kept.
    async findStorage({ base }) {
      storage = await Storage.open(base).catch(() => new Memory());
      return storage instanceof Storage;
    },

    async start({ site }) {
      storage.mendFlushing();
      python = await startPython(site);
      python.pyodide._api.on_fatal = () => postMessage({ type: "stopped" });
    },

    // Resolves to the reason, if the parlour cannot open.
    async open({ site: { base, root } }) {
      const browser = {
        storage,
        tell: (words) => postMessage({ type: "tell", words }),
        spawn(command, data) {
          const body = data.toJs();
          return waitFor("POST", `${root}/site/child`, "text", body, { command });
        },
      };
      storage.attach(python.pyodide.FS);
      tab = python
        .adapter("tab")
        .Tab(browser, `${FOLDER}/${DATABASE}`, base, new URL(root).pathname);
      storage.beforeLettingGo = () => tab.let_go();
      storage.onCleared = () => postMessage({ type: "cleared" });
      storage.onChange = () => tab.catch_up();
      const refusal = await tab.open();
      await storage.keepBackup();
      return refusal;
    },

    visibility: ({ isVisible }) => storage.setVisible(isVisible),

    async request({ method, url, headers, body }) {
      const bytes = python.pyodide.toPy(await body.arrayBuffer());
      const answer = await tab.transport.answer(method, url, JSON.stringify(headers), bytes);
      const [head, contents] = answer.toJs();
      answer.destroy();
      bytes.destroy();
      return { ...JSON.parse(head), body: contents };
    },

    connect({ url, port }) {
      const hear = tab.transport.connect(url, (message) => port.postMessage(message));
      port.onmessage = ({ data }) => {
        hear(data);
        if (typeof data === "string") return;
        port.close();
        hear.destroy();
      };
    },
  }),
);
