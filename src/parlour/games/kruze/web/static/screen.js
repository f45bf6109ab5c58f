// Kalendar Kruze: presses during a playback, and leaving.

import { focusedFor, keyOf } from "../shell/keys.js";
import { visit } from "../shell/page.js";
import { dropRestOfRun } from "../shell/presses.js";
import { openTable } from "../shell/table.js";
import { Playback } from "./playback.js";
import { sounds } from "./sounds.js";

const $ = (selector) => document.querySelector(selector);
const playback = new Playback();

// F1 is the parlour's help everywhere else, but Willy has always used it for Quit.
const help = $('.bar [data-key~="F1"]');
help.dataset.key = help.dataset.key.replace("F1 ", "");

const { play } = openTable({ sounds, after: (events, sound) => playback.add(events, sound) });

// Under a playback lie the next scene's buttons. One counts only if the copy shows its twin.
addEventListener(
  "click",
  (event) => {
    const { copy } = playback;
    if (!copy || !event.target.closest("#cruise")) return;
    const seat = event.target.closest("#go")?.dataset.routine;
    const isSeen =
      (seat && copy.querySelector(".go")?.dataset.routine === seat) ||
      event.target.closest(".cruise:not(.over-phase) .hot-keys");
    playback.skip();
    if (isSeen) return;
    event.preventDefault();
    event.stopPropagation();
    dropRestOfRun();
  },
  { capture: true },
);

addEventListener("click", async ({ target }) => {
  const line = target.closest("[data-leave]")?.dataset.leave;
  const address = target.closest("[data-address]")?.dataset.address;
  if (line && (await play(line))) visit(address);
});

addEventListener("keydown", (event) => {
  if (keyOf(event) !== "Space" || event.defaultPrevented || focusedFor(event)) return;
  if ($("dialog[open]") || !($("#desk") || playback.copy)) return;
  event.preventDefault();
  playback.skip();
});
