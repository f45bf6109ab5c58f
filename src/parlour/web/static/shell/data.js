// Downloading an export and uploading one, with the result shown beside the button.

import { urlOf } from "./page.js";

const UNREACHED = "The parlour did not answer. Check that it is running, and try again.";
const UNEXPLAINED = "The parlour could not do that. Reload the page, and try again.";
const POLL_MS = 500;

// Hanging up is what stops a job.
async function ask(form, job, body) {
  const headers = { "parlour-master-code": encodeURIComponent(form.elements.code?.value ?? "") };
  const request = { method: "POST", headers, body, signal: job.signal };
  const answer = await fetch(`${form.action}?job=${job.id}`, request).catch(() => {
    throw new Error(UNREACHED);
  });
  if (answer.ok) return answer;
  throw new Error((await answer.json().catch(() => ({}))).message ?? UNEXPLAINED);
}

async function download(form, job) {
  const answer = await ask(form, job);
  const file = await answer.blob().catch(() => {
    throw new Error(UNREACHED);
  });
  const now = new Date();
  const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const link = { href: URL.createObjectURL(file), download: `${day}.parlour` };
  Object.assign(document.createElement("a"), link).click();
  return JSON.parse(answer.headers.get("parlour-report"));
}

async function upload(form, job) {
  const { files, dataset } = form.elements.file;
  if (!files.length) throw new Error("Choose a file first.");
  if (files[0].size > Number(dataset.most)) {
    throw new Error("That file is larger than any export. Choose one that Parlour's export made.");
  }
  return (await ask(form, job, files[0])).json();
}

// Shows how far the job has got, until its signal says that it is over.
async function follow(job, box, tell) {
  const [words, bar] = box.querySelector("label").children;
  words.textContent = "Starting";
  bar.removeAttribute("value");
  for (let told; ; ) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    const { stage, percent } = await fetch(urlOf(`/data/progress?job=${job.id}`))
      .then((answer) => answer.json())
      .catch(() => ({}));
    if (job.signal.aborted) return;
    if (box.hidden) {
      box.hidden = false;
      box.scrollIntoView({ block: "nearest" });
    }
    if (!stage) continue;
    words.textContent = `${stage}: ${percent}%`;
    bar.value = percent;
    if (stage !== told) tell(`${stage}…`);
    told = stage;
  }
}

function handle(id, waiting, stopped, deed) {
  const form = document.getElementById(id);
  const refusal = form.querySelector("[role=alert]");
  const result = form.querySelector("[role=status]");
  const line = (text) => Object.assign(document.createElement("p"), { textContent: text });
  const box = form.querySelector(".job");
  let running;

  form.elements.stop.addEventListener("click", () => running?.abort());
  addEventListener("beforeunload", (event) => {
    if (!running) return;
    event.preventDefault();
    event.returnValue = waiting;
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (running) return;
    running = new AbortController();
    const job = { id: Math.random().toString(36).slice(2), signal: running.signal };
    follow(job, box, (stage) => result.replaceChildren(line(stage)));
    refusal.replaceChildren();
    result.replaceChildren(line(waiting));
    try {
      const { message, notes } = await deed(form, job);
      result.replaceChildren(...[message, ...notes].map(line));
    } catch (error) {
      result.replaceChildren(...(job.signal.aborted ? stopped.map(line) : []));
      if (!job.signal.aborted) refusal.textContent = error.message;
    }
    running.abort();
    if (box.contains(document.activeElement)) form.querySelector(".primary").focus();
    box.hidden = true;
    if (form.elements.code) form.elements.code.value = "";
    (refusal.textContent ? refusal : result).scrollIntoView({ block: "nearest" });
    running = null;
  });
}

handle("export", "Packing…", ["Stopped. No file was made."], download);
handle(
  "import",
  "Checking the file…",
  ["Stopped.", "Any games that were added are whole, and stay. Import the file again for the rest."],
  upload,
);
