// Keeps one version of the site, and passes each page's requests to the Python of its own tab.
//
// The build puts SITE and the imported files ahead of this one, since not every browser lets a
// service worker import. So a new version is always a new service worker.

import { unbundle } from "./bundle.js";
import { answerWith, ask } from "./messages.js";

const BASE = registration.scope;
const NAME = `parlour ${BASE}`;
const WATCH_MS = 1000;
const STALLED_MS = 20000;
const HEADERS = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "x-content-type-options": "nosniff",
};

const progress = new BroadcastChannel(`${NAME} fetching`);
const downloads = new Map();
let pages;

// The first version takes over at once, and fetches as it goes. An update must arrive whole.
addEventListener("install", (event) => {
  if (registration.active) event.waitUntil(keepAll());
});

addEventListener("activate", (event) => event.waitUntil(dropOldParts().catch(() => {})));

addEventListener(
  "message",
  answerWith({
    async hello(_message, tab) {
      await clients.claim();
      const { version, parts, modules } = SITE;
      return { tab, version, parts, modules, missing: await missing() };
    },
    keepAll,
    takeOver: () => skipWaiting(),
    stayAwake() {},
  }),
);

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(BASE)) return;
  const path = request.url.slice(BASE.length).split(/[?#]/)[0];
  const [root, tab] = path.match(/^app\/([^/]+)/) ?? [];
  if (tab) {
    event.respondWith(forTab(request, tab, BASE + root, path.slice(root.length + 1)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(new Response(SITE.index, { headers: { "content-type": "text/html" } }));
  } else if (path in SITE.parts) {
    event.respondWith(part(path).catch(unavailable));
  } else if (/^(static|site|pyodide)\/|^LICENCES/.test(path)) {
    const found = pageFile(path, BASE.slice(0, -1));
    event.respondWith(found.then((file) => file ?? fetch(request), unavailable));
  }
});

const unavailable = ({ message }) => new Response(message, { status: 503 });

async function forTab(request, tab, root, path) {
  const file = await pageFile(path, root);
  if (file) return file;
  // A link that was opened in a new tab gets a parlour of its own around it.
  if (request.destination === "document") {
    return Response.redirect(`${BASE}#${request.url.slice(root.length)}`, 303);
  }
  const answer = await askTab(tab, {
    type: "request",
    method: request.method,
    url: request.url,
    headers: Object.fromEntries(request.headers),
    body: await request.blob(),
    isPage: request.mode === "navigate",
  });
  if (!answer) return Response.error();
  const { status, headers, body } = answer;
  if (headers.location) return Response.redirect(new URL(headers.location, request.url), status);
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

// Null if the tab goes. A request that never ended would keep an update from taking over.
async function askTab(tab, question) {
  const client = await clients.get(tab);
  if (!client) return null;
  let watch;
  const gone = new Promise((resolve) => {
    watch = setInterval(async () => (await clients.get(tab)) || resolve(null), WATCH_MS);
  });
  return Promise.race([ask(client, question), gone]).finally(() => clearInterval(watch));
}

async function pageFile(path, root) {
  pages ??= part("pages").then(async (answer) => unbundle(await answer.arrayBuffer()));
  const files = await pages.catch((error) => {
    pages = null;
    throw error;
  });
  let file = files.get(decodeURI(path));
  if (!file) return null;
  if (SITE.rooted.includes(path)) {
    file = new TextDecoder().decode(file).replaceAll(SITE.rootMark, new URL(root).pathname);
  }
  const type = SITE.types[path.split(".").pop()];
  return new Response(file, { headers: { ...HEADERS, "content-type": type } });
}

const urlOf = (name) => BASE + SITE.parts[name].file;
const kept = (name) => caches.match(urlOf(name), { cacheName: NAME }).catch(() => null);

function asResponse(name, contents) {
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(contents, { headers: { "content-type": type } });
}

// One that somebody waits for `isWanted`, and only then is its progress shown.
async function part(name, isWanted = true) {
  const found = await kept(name);
  if (found) return found;
  const download = downloads.get(name) ?? {};
  downloads.set(name, download);
  download.isWanted ||= isWanted;
  download.done ??= fetchPart(name, download).finally(() => downloads.delete(name));
  const contents = await download.done;
  // Chromium keeps the machine code that it makes of WebAssembly only if that came from a cache.
  return (await kept(name)) ?? asResponse(name, contents);
}

// Each part is compressed by the build, so that no host need do it.
async function fetchPart(name, download) {
  const { size, sha256 } = SITE.parts[name];
  const patience = new AbortController();
  let stall;
  const tell = (loaded) => {
    clearTimeout(stall);
    if (loaded < size) stall = setTimeout(() => patience.abort(), STALLED_MS);
    if (download.isWanted) progress.postMessage({ name, loaded });
  };
  try {
    tell(0);
    const answer = await fetch(urlOf(name), { cache: "no-store", signal: patience.signal });
    const chunks = [];
    for (let reader = answer.body.getReader(), loaded = 0; ; ) {
      const { value, done } = await reader.read();
      if (done) break;
      chunks.push(value);
      loaded += value.length;
      tell(Math.min(loaded, size - 1));
    }
    const packed = new Blob(chunks);
    if ((await digestOf(packed)) !== sha256) throw new Error(`${name} did not arrive whole.`);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const contents = await new Response(stream).arrayBuffer();
    // With no room to keep it, it can still be used.
    const keep = (cache) => cache.put(urlOf(name), asResponse(name, contents));
    await caches.open(NAME).then(keep).catch(console.warn);
    return contents;
  } finally {
    tell(size);
  }
}

async function digestOf(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function missing() {
  const names = Object.keys(SITE.parts);
  const found = await Promise.all(names.map(kept));
  return names.filter((_, place) => !found[place]);
}

async function keepAll() {
  for (const name of await missing()) {
    await part(name, false);
    if (!(await kept(name))) throw new DOMException("There is no room.", "QuotaExceededError");
  }
}

async function dropOldParts() {
  const cache = await caches.open(NAME);
  const ours = Object.keys(SITE.parts).map(urlOf);
  for (const request of await cache.keys()) {
    if (registration.installing || registration.waiting) return; // It may be the next version's.
    if (!ours.includes(request.url)) await cache.delete(request);
  }
}
