// How a file was read, with the ways to put that right, and to play it at once.

import { visit } from "../../shell/page.js";
import { clearRefusals, refuse } from "../../shell/voice.js";
import { byId, counted, element, onPress } from "./elements.js";
import { encode, playDraft, startDraft } from "./server.js";

let reading;

export function showPreview(latest) {
  reading = latest;
  draw();
  byId("reading").showModal();
  byId(reading.found.errors ? "edit-it" : "play-it").focus();
}

function draw() {
  const { draft, account, cover, puzzles, leftOut, errors, warnings, problems } = reading.found;
  const { sheet, sheets, encoding, clues, is_list: isList } = draft.source;
  const tally = [counted(cover.size, "puzzle"), leftOut && `${counted(leftOut, "row")} left out`];
  byId("read-verdict").textContent = `${cover.title}: ${tally.filter(Boolean).join(", ")}`;
  byId("read-account").textContent = account;
  byId("read-puzzles").replaceChildren(...puzzles.map(card));
  const more = errors + warnings - problems.length;
  const lines = problems.map(({ cell, level, message }) =>
    element("li", level, `${cell}: ${message}`),
  );
  const rest = more
    ? [element("li", "", `The editor lists ${more.toLocaleString("en")} more.`)]
    : [];
  byId("read-problems").replaceChildren(...lines, ...rest);
  byId("swap").hidden = !isList || clues > 1 || draft.rows.some((row) => row.choices.length);
  byId("sheet").replaceChildren(
    ...sheets.map((name) => new Option(name, name, false, name === sheet)),
  );
  byId("sheet").parentElement.hidden = sheets.length < 2;
  byId("encoding").value = encoding || "utf-8";
  if (encoding || !byId("reading").open) byId("encoding").parentElement.hidden = !encoding;
  byId("play-it").hidden = errors > 0;
  byId("edit-it").classList.toggle("primary", errors > 0);
}

function card({ solution, clues }) {
  const clue = element("span", "", element("bdi", "", clues[0]));
  return element("li", "", element("b", "", element("bdi", "", solution)), clue);
}

async function change(rereading) {
  clearRefusals();
  await rereading.finally(draw);
}

// The same file makes the same draft, so that dropping it twice leaves only one.
const keep = ({ draft, cover }) => startDraft(encode(draft), "", cover.version);

onPress(byId("swap"), () => change(reading.swap()));
onPress(byId("ask-columns"), () => change(reading.askColumns()));
onPress(byId("edit-it"), async () => visit(await startDraft(encode(reading.found.draft))));
onPress(byId("play-it"), async () => {
  // A guest with no room for another draft still has the file, and may play it.
  await keep(reading.found).catch(() => {});
  await playDraft(encode(reading.found.draft));
});
for (const [menu, others] of [
  ["encoding", {}],
  ["sheet", { columns: [] }],
]) {
  byId(menu).addEventListener("change", ({ target }) =>
    change(reading.read({ [menu]: target.value, ...others })).catch(({ message }) =>
      refuse(message),
    ),
  );
}
