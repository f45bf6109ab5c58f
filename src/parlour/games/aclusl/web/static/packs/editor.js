// The editor's page: it joins the draft to its cells, its problems and its preview.

import { announce, refuse } from "../../shell/voice.js";
import { carryOver } from "./carrying.js";
import { keepChecked } from "./checker.js";
import { Draft } from "./draft.js";
import { byId, counted, say } from "./elements.js";
import { Problems } from "./problems.js";
import { offerPublishing } from "./publishing.js";
import { Rows } from "./rows.js";
import { askJson } from "./server.js";
import { showStanding } from "./standing.js";
import { sendLeftovers } from "./unsent.js";
import { drawWall } from "./wall.js";

const IN_ORDER = "column=0&column=1&column=2&column=3&column=4&first=1&only";

// The puzzle on the preview's wall, and whether the latest report says that clues are shown.
let [previewed, showsClues] = [["", ""], false];

const id = encodeURIComponent(new URLSearchParams(location.search).get("draft") || "none");
const trouble = [await carryOver(), await sendLeftovers()].join(" ").trim();
const draft = await Draft.open(id).catch(({ message }) => {
  byId("gone").querySelector("span").textContent = trouble || message;
});
byId("unsent").textContent = trouble;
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
  showStanding(draft);
  rows.draw();
}

function showReport(report, problems) {
  const { size, mode, leftOut, keys, language } = report;
  const rest = leftOut ? `; ${counted(leftOut, "row")} left out` : "";
  if (problems.errors.length) showVerdict("error", problems.tally);
  else showVerdict("ready", `${counted(size, "puzzle")}, ready to play${rest}`);
  showsClues = report.showsClues;
  document.querySelector(`[name=clues][value=${showsClues ? "shown" : "spelt"}]`).checked = true;
  byId("mode").hidden = showsClues && !problems.atCell(draft.details.mode.cell);
  byId("alphabet").placeholder = keys;
  for (const wall of [byId("wall"), byId("large-wall")])
    wall.lang = language === "tr" ? "tr" : "en";
  drawWall(byId("wall"), previewed, showsClues);
  byId("next-problem").hidden = !problems.all.length;
  const isKnown = problems.atCell(draft.details.mode.cell)?.level !== "error";
  document.querySelector(`[name=mode][value=${mode}]`).checked = isKnown;
}

function showVerdict(standing, words) {
  byId("verdict").className = standing;
  say(byId("verdict"), words);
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
  previewed = draft.rows.find((row) => !row.isDeleted)?.cells ?? previewed;
  rows.addEventListener("look", ({ detail }) => {
    previewed = detail?.cells ?? previewed;
    drawWall(byId("wall"), previewed, showsClues);
  });
  rows.addEventListener("preview", ({ detail }) => {
    drawWall(byId("large-wall"), detail.cells, showsClues);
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
    if (!/\S *\t\s*\S/.test(text)) return;
    event.preventDefault();
    try {
      const headed = await askJson("/packs/read", text).catch(() => null);
      const read = headed?.source.is_headed
        ? headed
        : await askJson(`/packs/read?${IN_ORDER}`, text);
      const added = draft.addRows(read.rows);
      rows.draw();
      if (added.length) rows.focus(added[0]);
      announce([`${counted(added.length, "puzzle")} added at the end.`]);
      if (read.notes.length)
        refuse(`In what you pasted, ${read.notes[0].cell}: ${read.notes[0].message}`);
    } catch ({ message }) {
      refuse(message);
    }
  });
}
