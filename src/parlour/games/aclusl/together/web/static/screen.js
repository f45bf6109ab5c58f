// ACluSl Together: the clock, the sounds, and keeping the answer box in hand.

import { sounds } from "../aclusl/sounds.js";
import { openTable } from "../shell/table.js";
import { announce } from "../shell/voice.js";

const WARNING_SECONDS = 10;
const $ = (selector) => document.querySelector(selector);

const NOISES = {
  opened: () => "clue",
  revealed: () => "solved",
  ended: () => "solved",
  answered: ({ verdict }) => ({ right: "right", wrong: "wrong" })[verdict] ?? "sample",
};

// A room of phones that each played the music would drown the projector.
const isOneOfMany = $("#arrived, .seated:not(.alone)") && !$("#steering");
const { music: _, ...effects } = sounds;

const table = openTable({
  sounds: isOneOfMany ? effects : sounds,
  after(events, sound) {
    const heard = events.filter(({ type }) => type === "answered" || !isOneOfMany);
    const noise = heard.map((event) => NOISES[event.type]?.(event)).filter(Boolean);
    if (noise.length) sound.play(noise.pop());
    if (document.activeElement === document.body) $("#answer")?.focus({ preventScroll: true });
    if (events.some(({ type }) => ["opened", "revealed"].includes(type))) showTheLatest();
    // The first call comes before `table` is there, and a microtask is still before the paint.
    queueMicrotask(showClock);
  },
});

// With a phone's keyboard up, there is room for little more than the latest clue and the box.
function showTheLatest() {
  $("#wall")?.scrollTo(0, $("#wall").scrollHeight);
  if ($("#answer") === document.activeElement) $("#desk").scrollIntoView({ block: "nearest" });
}

window.visualViewport?.addEventListener("resize", showTheLatest);

// A tap on Send or Pass must not take the focus from the box, or the keyboard would drop.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("#desk button") && $("#answer:focus")) event.preventDefault();
});

let warnedOf;

function showClock() {
  const clock = $("#clock");
  if (!clock || !$("[data-connection]")) return;
  const seconds = Math.max(0, Math.ceil((clock.dataset.deadline - table.now()) / 1000));
  if (clock.textContent !== String(seconds)) clock.textContent = seconds;
  clock.classList.toggle("urgent", seconds <= WARNING_SECONDS);
  if (seconds === WARNING_SECONDS && $("[data-line=pass]") && warnedOf !== clock) {
    warnedOf = clock;
    announce([`${seconds} seconds left.`]);
  }
}

setInterval(showClock, 200);
