// A worker that runs one script, as a child process would on a server.

import { answerWith } from "./messages.js";
import { startPython } from "./pyodide.js";

const PAGE_BYTES = 2 ** 16;
const ABORTED = 134;

let python;

// What it complains of, even as it dies, is of no use to anybody.
console.warn = console.error = () => {};

addEventListener(
  "message",
  answerWith({
    async start({ site }) {
      python = await startPython(site);
    },

    async run({ command, body }) {
      limitMemory(JSON.parse(command).memory);
      const data = python.pyodide.toPy(await body.arrayBuffer());
      let output = "";
      const write = (text) => {
        output += text;
        postMessage(text);
      };
      try {
        return { status: python.adapter("child").run(command, data, write), output };
      } catch {
        return { status: ABORTED, output };
      }
    },
  }),
);

function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("No more memory");
    return grow.call(this, pages);
  };
}
