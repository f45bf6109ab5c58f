// A press belongs to the screen that the player was looking at, and a double press acts once.
//
// Presses of one key, or taps on one place, are a run until there is a pause. A run belongs to the
// control that it began on. Once that has gone or means something else, the rest is dropped here,
// before any other listener hears of it. So is a tap on a control too new to have been seen.
//
// On a control within data-repeats, each press counts, however quick. The buttons within data-pad
// share a run, as a keyboard's do, and the attribute's value says what they are for just now.
// A run may go on to or from a control within data-expected, which comes in the rhythm of play.

import { BOXES, focusedFor, keyOf, shortcutFor } from "./keys.js";
import { refuse } from "./voice.js";

const SEEING_MS = 300;
const DOUBLE_MS = 500;
const PAUSE_MS = 800;
const WOBBLE_PIXELS = 24;
const CONTROLS = "button, a, summary, label, input, select, textarea, [data-line], [data-command]";
const EXPECTED = "[data-expected]";
const TYPED = /^([\p{L}\p{N}]|Space|Arrow.+)$/u;
const CHANGED = "The screen has changed. Stop for a moment, then go on.";

// The second half of a double tap may land on the next page.
let run = JSON.parse(sessionStorage.getItem("run"));
addEventListener("pagehide", () => sessionStorage.setItem("run", JSON.stringify(run)));

// When each meaning that is on the screen came there.
let arrivals;
let tap;
let isKeyDropped = false;

const timeOf = (event) => performance.timeOrigin + event.timeStamp;
const padOf = (element) => element.closest("[data-pad]") ?? element;
export const repeats = (control) => Boolean(control.closest(`[data-repeats], input, ${BOXES}`));

function meaningOf(element) {
  if (element.matches(BOXES)) return "typing";
  const { line, command, verb, open, key, pad } = element.dataset;
  const deed = line ?? command ?? verb ?? open ?? key ?? pad ?? element.getAttribute("href");
  const name = element.id || deed || element.getAttribute("aria-label") || element.textContent;
  const seat = element.closest("[data-seat]")?.dataset.seat;
  // A control that goes round its values, such as a pencil mark, is still the same one.
  const goesRound = element.id && repeats(element) && pad === undefined;
  return JSON.stringify([seat, name, goesRound || deed, element.getAttribute("value")]);
}

// Returns a function that says whether `control` is still there, and means what it does now.
export function watch(control) {
  const pad = padOf(control);
  const meaning = meaningOf(pad);
  return () => pad.isConnected && meaningOf(pad) === meaning;
}

// For a screen that finds that the latest press was made blind.
export function dropRestOfRun() {
  if (run) run.meaning = null;
}

// `source` is the key or the box that this press makes a run of. It `isSame` as the run's own, or
// `isNear` enough to have been meant for it.
function admits(event, control, source, { isSame, isNear }) {
  const at = timeOf(event);
  const isExpected = Boolean(
    control ? control.closest(EXPECTED) : document.querySelector(EXPECTED),
  );
  if ((isSame || isNear) && (event.repeat || at - run.at < PAUSE_MS)) {
    const isMeant = !event.repeat && at - run.at >= SEEING_MS;
    run.at = at;
    if (meaningOf(padOf(control ?? event.target)) !== run.meaning) {
      if ((isSame || !run.stands?.()) && !(isMeant && (isExpected || run.isExpected))) {
        if (control && !event.repeat && run.strays++) refuse(CHANGED);
        return false;
      }
    } else if (control && meaningOf(control) === run.counted && !repeats(control)) {
      if (event.repeat || at - run.countedAt < DOUBLE_MS) {
        if (isMeant) refuse("That counted once.");
        return false;
      }
    }
  } else if (source.key) {
    run = null;
  }
  if (!control) return true;
  const meanings = { meaning: meaningOf(padOf(control)), counted: meaningOf(control) };
  run = {
    ...source,
    ...meanings,
    at,
    countedAt: at,
    isExpected,
    strays: 0,
    stands: watch(control),
  };
  return true;
}

function admitsTap(event) {
  const { clientX: x, clientY: y } = event;
  const pressed = event.target.closest(CONTROLS);
  const control = pressed?.control ?? pressed;
  const isWithin = (margin) =>
    run?.box &&
    Math.max(run.box.left - x, x - run.box.right, run.box.top - y, y - run.box.bottom) < margin;
  const box = pressed && padOf(pressed).getBoundingClientRect().toJSON();
  const likeness = { isSame: isWithin(0), isNear: isWithin(WOBBLE_PIXELS) };
  if (!admits(event, control, { box }, likeness)) return false;
  const isUnseen = control && timeOf(event) - arrivals?.get(run.meaning) < SEEING_MS;
  if (isUnseen) dropRestOfRun();
  return !isUnseen;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const LISTENERS = {
  pointerdown(event) {
    if (event.button) return;
    const pressed = event.target.closest(CONTROLS);
    if (admitsTap(event)) {
      tap = pressed && { stands: watch(pressed) };
    } else {
      tap = { stands: () => false };
      drop(event);
    }
  },
  // A finger that scrolls has pressed nothing.
  pointercancel() {
    if (tap?.stands()) run = null;
    tap = null;
  },
  // The screen may change between a finger's landing and its lifting. A tap that landed on no
  // control is judged now, since a phone moves the click to a button that was narrowly missed.
  click(event) {
    if (!event.detail) return;
    if (!(tap ? tap.stands() : admitsTap(event))) drop(event);
    tap = null;
  },
  keydown(event) {
    if (!event.key || event.key === "Shift") return;
    const [key, control] = [keyOf(event), shortcutFor(event) ?? focusedFor(event)];
    const isTyped = TYPED.test(key);
    const isTyping = isTyped && Boolean(control?.closest(`[data-pad], ${BOXES}`));
    const likeness = { isSame: key === run?.key, isNear: isTyped && run?.isTyping };
    isKeyDropped = !admits(event, control, { key, isTyping }, likeness);
    if (isKeyDropped) drop(event);
  },
  // Space presses a button as it comes up.
  keyup(event) {
    if (isKeyDropped) event.preventDefault();
  },
  // The pause is counted from when there was something new to see, however late that came.
  drawn(event) {
    const at = timeOf(event);
    if (run?.stands?.() === false) Object.assign(run, { at, stands: null });
    // What the player's own tap has just brought is expected, and the run guards where the finger is.
    const fresh = run?.box && at - run.countedAt < PAUSE_MS ? -Infinity : at;
    const since = (meaning) => [meaning, arrivals ? (arrivals.get(meaning) ?? fresh) : -Infinity];
    const controls = [...event.target.querySelectorAll(CONTROLS)];
    arrivals = new Map(controls.map((control) => since(meaningOf(padOf(control)))));
  },
};

for (const [type, listener] of Object.entries(LISTENERS)) {
  addEventListener(type, listener, { capture: true });
}
