// The pack maker's front page: the ways to start a draft, and the drafts already begun.

import { urlOf, visit } from "../../shell/page.js";
import { confirm, refuse } from "../../shell/voice.js";
import { carryOver } from "./carrying.js";
import { byId, copyOf, counted } from "./elements.js";
import { showPreview } from "./preview.js";
import { Reading } from "./reading.js";
import { askJson, encode, startDraft } from "./server.js";
import { forgetUnsent, sendLeftovers } from "./unsent.js";

const PASTED = "parlour-pasted-cells";
const picker = byId("file");
const pasted = byId("pasted");

// Opens the editor on the draft that `fetching` brings. True if it did.
async function start(fetching, query) {
  byId("unread").textContent = "";
  byId("progress").textContent = "Reading…";
  try {
    const draft = await fetching;
    if (draft) visit(await startDraft(encode(draft), query));
    return Boolean(draft);
  } catch ({ message }) {
    if (document.querySelector("dialog[open]")) refuse(message);
    else byId("unread").textContent = message;
    byId("unread").scrollIntoView({ block: "nearest" });
    return false;
  } finally {
    byId("progress").textContent = "";
  }
}

// Resolves to the draft, unless there is something about it to look at first.
async function read(body, file) {
  const reading = new Reading(body, file);
  if (!(await reading.read())) return null;
  const { draft } = reading.found;
  if (!(draft.source.is_list || draft.source.encoding || draft.source.sheets.length > 1))
    return draft;
  byId("paste").close();
  showPreview(reading);
  return null;
}

// One byte over the limit is enough for the server to refuse a file, however large it is.
const startFromFile = (file) => start(read(file.slice(0, +picker.dataset.most + 1), file.name));

byId("choose").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  if (picker.files[0]) await startFromFile(picker.files[0]);
  picker.value = "";
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    startFromFile(event.dataTransfer.files[0]);
  });
}

document.addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData.getData("text/plain");
  if (text.includes("\t") && !document.querySelector("dialog[open]")) start(read(text));
});

pasted.value = sessionStorage.getItem(PASTED) ?? "";
pasted.addEventListener("input", () => sessionStorage.setItem(PASTED, pasted.value));
byId("paste-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await start(read(pasted.value))) sessionStorage.removeItem(PASTED);
});

document.addEventListener("click", ({ target }) => {
  const source = target.closest("[data-start]")?.dataset;
  if (source) start(askJson(source.start), `spare&version=${source.version ?? ""}`);
});

async function showDrafts() {
  byId("unsent").textContent = [await carryOver(), await sendLeftovers()].join(" ").trim();
  const section = byId("drafts");
  const items = (await askJson("/packs/drafts")).map(({ id, title, size, changedAt }) => {
    const item = copyOf(section.querySelector("template"));
    const [link, about, bin] = item.children;
    const name = title.trim() || "Untitled";
    Object.assign(link, { href: urlOf(`/packs/edit?draft=${id}`), textContent: name });
    const when = new Date(changedAt).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    about.textContent = `${counted(size, "puzzle")} · ${when}`;
    bin.setAttribute("aria-label", `Discard ${name}`);
    bin.addEventListener("click", async () => {
      if (!(await confirm(`Discard the draft of ${name}? It cannot be brought back.`))) return;
      await discard(id).catch(({ message }) => refuse(message));
    });
    return item;
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = !items.length;
}

async function discard(id) {
  await askJson(`/packs/drafts/${id}/discard`, "");
  forgetUnsent(id);
  await showDrafts();
  byId("choose").focus();
}

addEventListener("pageshow", () =>
  showDrafts().catch(({ message }) => {
    byId("unsent").textContent = `Your drafts cannot be listed. ${message}`;
  }),
);
