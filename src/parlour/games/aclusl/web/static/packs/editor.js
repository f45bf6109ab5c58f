// The editor's page: it joins the draft to its cells, its problems and its preview.

import { announce, refuse } from "../../shell/voice.js";
import { keepChecked } from "./checker.js";
import { Draft } from "./draft.js";
import { byId, counted } from "./elements.js";
import { Problems } from "./problems.js";
import { offerPublishing } from "./publishing.js";
import { Rows } from "./rows.js";
import { askJson } from "./server.js";
import { NO_ROOM } from "./storage.js";
import { drawWall } from "./wall.js";

const IN_ORDER = "column=0&column=1&column=2&column=3&column=4";

const draft = await Draft.open(new URLSearchParams(location.search).get("draft") ?? "");
byId(draft ? "editor" : "gone").hidden = false;
if (draft) edit();

function edit() {
  const rows = new Rows(draft);
  const problems = new Problems(goTo);
  let lastCell;

  function goTo(cell) {
    lastCell = cell;
    const row = draft.rowAt(cell);
    const place = draft.columns.indexOf(cell.replace(/\d+/, ""));
    if (row && !row.isDeleted) rows.focus(row, place);
    else if (!draft.size && /\d/.test(cell)) byId("add-row").focus();
    else document.querySelector(`[data-cell="${cell}"] input`)?.focus();
  }

  const latestReport = keepChecked(draft, {
    onReport(report) {
      problems.take(report.problems);
      problems.markCells();
      showReport(report, problems);
    },
    onFailure: ({ message }) => showVerdict("error", message),
  });

  offerPublishing(draft, async () => {
    const report = await latestReport();
    if (!problems.errors.length) return report;
    goTo(problems.errors[0].cell);
    throw new Error(`Mend ${counted(problems.errors.length, "error")} first. Here is one.`);
  });

  byId("next-problem").addEventListener("click", () => goTo(problems.after(lastCell)));
  rows.addEventListener("draw", () => problems.markCells());
  editDetails();
  offerPreview(rows);
  takePastedRows(rows);
  guardAgainstLoss();
  rows.draw();
}

function showReport({ size, mode }, problems) {
  if (problems.errors.length) showVerdict("error", problems.tally);
  else showVerdict("ready", `${counted(size, "puzzle")}, ready to play`);
  byId("next-problem").hidden = !problems.all.length;
  const isKnown = problems.at(draft.details.mode.cell)?.level !== "error";
  document.querySelector(`[name=mode][value=${mode}]`).checked = isKnown;
}

// The same words are not written again, or they would be read out after every pause in typing.
function showVerdict(standing, words) {
  const verdict = byId("verdict");
  verdict.className = standing;
  if (verdict.textContent !== words) verdict.textContent = words;
}

function editDetails() {
  for (const [name, { text, cell }] of Object.entries(draft.details)) {
    const field = byId(name);
    field.closest(".cell").dataset.cell = cell;
    if (field.matches("input")) field.value = text;
    field.addEventListener("input", ({ target }) => draft.setDetail(name, target.value));
  }
}

function offerPreview(rows) {
  const first = draft.rows.find((row) => !row.isDeleted);
  drawWall(byId("wall"), first?.cells ?? ["", "", "", "", ""]);
  rows.addEventListener("look", ({ detail }) => drawWall(byId("wall"), detail.cells));
  rows.addEventListener("preview", ({ detail }) => {
    drawWall(byId("large-wall"), detail.cells);
    byId("preview").showModal();
  });
  byId("letters").addEventListener("click", ({ currentTarget }) => {
    const isBlank = byId("large-wall").classList.toggle("blank");
    currentTarget.setAttribute("aria-checked", !isBlank);
  });
}

// Whole rows go after the last puzzle, so that they never cover anything that was typed.
function takePastedRows(rows) {
  byId("rows").addEventListener("paste", async (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!/(\t.*){4}/.test(text)) return;
    event.preventDefault();
    try {
      const read = await askJson("/packs/read", text).catch(() =>
        askJson(`/packs/read?${IN_ORDER}`, text),
      );
      const added = draft.addRows(read.rows.map((row) => row.cells));
      if (added.length) rows.focus(added[0]);
      announce([`${counted(added.length, "puzzle")} added at the end.`]);
    } catch ({ message }) {
      refuse(message);
    }
  });
}

function guardAgainstLoss() {
  draft.addEventListener("change", () => {
    if (draft.isAtRisk) refuse(`${NO_ROOM} Export it before you leave this page.`);
  });
  // Another tab has changed this draft. Typing over its work here would undo it.
  draft.addEventListener("elsewhere", () => (onfocus = () => location.reload()));
  addEventListener("beforeunload", (event) => {
    if (draft.isAtRisk) event.preventDefault();
  });
}
