// Starting Python in a worker, with the site's packages.

import { loadPyodide } from "../pyodide/pyodide.mjs";
import { unbundle } from "./bundle.js";

const PACKAGES = "/packages";

// Resolves to Pyodide, and a function that imports a module of the adapter.
export async function startPython({ base, parts, modules, missing }) {
  const isFirst = (name) => name.startsWith("python/") && parts[name].isFirst;
  const first = Object.keys(parts).filter(isFirst);
  const [pyodide, ...bundles] = await Promise.all([
    loadPyodide({ indexURL: `${base}pyodide/`, env: { PYTHONPATH: PACKAGES } }),
    ...first.map((name) => fetchPart(base + name)),
    // Pyodide would wait for ever for one of its own that does not come.
    ...missing.filter((name) => name.startsWith("pyodide/")).map((name) => fetchPart(base + name)),
  ]);
  const installed = new Set();
  const place = (name, buffer) => {
    write(pyodide.FS, unbundle(buffer));
    installed.add(name);
  };
  for (const [index, name] of first.entries()) place(name, bundles[index]);

  const install = (name) => {
    if (installed.has(name)) return true;
    const answer = waitFor("GET", base + name, "arraybuffer");
    if (answer) place(name, answer);
    return Boolean(answer);
  };
  // By default Python sweeps hundreds of times during the imports, and finds nothing.
  pyodide.runPython("import gc, importlib; gc.set_threshold(10**6); importlib.invalidate_caches()");
  const adapter = (name) => pyodide.pyimport(`parlour.web.site.adapter.${name}`);
  adapter("parts").fetch_on_import(install, JSON.stringify(modules), PACKAGES);
  return { pyodide, adapter };
}

async function fetchPart(url) {
  const answer = await fetch(url).catch(() => null);
  if (!answer?.ok) throw new DOMException(`${url} did not come.`, "NetworkError");
  return answer.arrayBuffer();
}

// Straight into Emscripten's memory, since opening a thousand files takes a tenth of a second.
function write(FS, files) {
  let folder;
  let node;
  for (const [path, contents] of files) {
    const [, parent, name] = `${PACKAGES}/${path}`.match(/(.*)\/(.*)/);
    if (parent !== folder) {
      folder = parent;
      FS.mkdirTree(folder);
      node = FS.lookupPath(folder).node;
    }
    const file = node.node_ops.mknod(node, name, 0o100644, 0);
    Object.assign(file, { contents, usedBytes: contents.length });
  }
}

// Python cannot wait for a promise in the middle of a function, but a worker may wait for this.
export function waitFor(method, url, responseType, body, headers = {}) {
  const request = Object.assign(new XMLHttpRequest(), { responseType });
  request.open(method, url, false);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  try {
    request.send(body);
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}
