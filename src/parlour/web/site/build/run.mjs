// node run.mjs RUNTIME WORK TASK runs that task of compiling.py on Pyodide, which RUNTIME holds.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work, task] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide", "pyodide.mjs")));
  // So that the same source gives the same bytecode, without the columns of each instruction.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/libraries", join(runtime, "libraries"));
  pyodide.mountNodeFS("/packages", work);
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
  pyodide.globals.get(task)();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
