// Starting Python in a worker, with the site's packages.

import { loadPyodide } from "../pyodide/pyodide.mjs";
import { unbundle } from "./bundle.js";

const PACKAGES = "/packages";

// Resolves to Pyodide, and a function that imports a module of the adapter.
export async function startPython({ base, parts, modules }) {
  const isFirst = (name) => name.startsWith("python/") && parts[name].isFirst;
  const first = Object.keys(parts).filter(isFirst);
  const [pyodide, ...bundles] = await Promise.all([
    loadPyodide({ indexURL: `${base}pyodide/`, env: { PYTHONPATH: PACKAGES } }),
    ...first.map((name) => fetchPart(base + name)),
    // Pyodide would wait for ever for one of its own that does not come.
    ...["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => check(`${base}pyodide/${name}`)),
  ]);
  const installed = new Set();
  const place = (name, buffer) => {
    let folder;
    for (const [path, bytes] of unbundle(buffer)) {
      const parent = `${PACKAGES}/${path}`.replace(/\/[^/]*$/, "");
      if (parent !== folder) pyodide.FS.mkdirTree(parent);
      folder = parent;
      pyodide.FS.writeFile(`${PACKAGES}/${path}`, bytes, { canOwn: true });
    }
    installed.add(name);
  };
  for (const [index, name] of first.entries()) place(name, bundles[index]);

  const install = (name) => {
    if (installed.has(name)) return true;
    const answer = waitFor("GET", base + name, "arraybuffer");
    if (answer) place(name, answer);
    return Boolean(answer);
  };
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const adapter = (name) => pyodide.pyimport(`parlour.web.site.adapter.${name}`);
  adapter("parts").fetch_on_import(install, JSON.stringify(modules), PACKAGES);
  return { pyodide, adapter };
}

async function check(url) {
  const answer = await fetch(url);
  if (!answer.ok) throw new DOMException(await answer.text(), "NetworkError");
  return answer;
}

const fetchPart = async (url) => (await check(url)).arrayBuffer();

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
