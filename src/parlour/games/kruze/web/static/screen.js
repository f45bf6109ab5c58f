// Kalendar Kruze: quick presses, the space bar, and leaving.

import { openTable } from "../shell/table.js";
import { Playback } from "./playback.js";
import { sounds } from "./sounds.js";

const $ = (selector) => document.querySelector(selector);
const playback = new Playback();
let owed = 0;

// F1 is the parlour's help everywhere else, but Willy has always used it for Quit.
const help = $('.bar [data-key~="F1"]');
help.dataset.key = help.dataset.key.replace("F1 ", "");

const { play } = openTable({ sounds, after: (events, sound) => playback.add(events, sound) });

// Each press is one roll, even if it comes before the last is answered. Presses left over when
// a decision or another player's turn comes up are dropped, so that nothing is chosen unseen.
async function roll(seat) {
  if (owed && $("#scene").dataset.connection !== "online") return;
  if (owed++) return;
  while (owed && $("#go")?.dataset.routine === seat) {
    playback.skip();
    owed = (await play("roll")) ? owed - 1 : 0;
  }
  owed = 0;
}

addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("#cruise")) return;
    const seat = event.target.closest("#go")?.dataset.routine;
    const copy = playback.copy;
    // Under a playback lie the next scene's buttons. One counts only if the copy shows its twin.
    const isSeen =
      !copy ||
      (seat && copy.querySelector(".go")?.dataset.routine === seat) ||
      event.target.closest(".cruise:not(.over-phase) .hot-keys");
    playback.skip();
    if (isSeen && !seat) return;
    event.preventDefault();
    event.stopPropagation();
    if (isSeen) roll(seat);
  },
  { capture: true },
);

addEventListener("click", async ({ target }) => {
  const line = target.closest("[data-leave]")?.dataset.leave;
  const address = target.closest("[data-address]")?.dataset.address;
  if (line && (await play(line))) location.assign(address);
});

addEventListener("keydown", (event) => {
  const isTaken = event.target.closest("button, a, input, select, summary") || $("dialog[open]");
  if (event.key !== " " || event.ctrlKey || event.metaKey || event.altKey || isTaken) return;
  if (!$("#desk") && !playback.copy) return;
  event.preventDefault();
  if (event.repeat) return;
  if ($('#go[data-key~="F7"]')) $("#go").click();
  else playback.skip();
});
