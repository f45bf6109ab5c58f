// A replay's controls. The server draws each step; this asks for one at a time.

import { patch } from "./patch.js";
import { clearRefusals, refuse } from "./voice.js";

const PLAY_MS = 1600;
const RATES = [1, 2, 4, 16];
const LEAST_LEAP = 10;
// Browsers limit how often the address may change.
const ADDRESS_MS = 300;

const part = (name) => document.getElementById(`replay-${name}`);
const slider = part("slider");
const last = Number(slider.max);
const leap = Math.max(LEAST_LEAP, Math.floor(last / 50));
const shown = () => Number(part("board").dataset.step);

let wanted = shown();
let rate = RATES[0];
let isFetching = false;
let isPlaying = false;
let isAwaitingReview = false;
let isStale = false;
let afterDrawing, playTimer, addressTimer;

// A game gives `after()`, which finishes its board once each step has been drawn.
export function openReplay(after = () => {}) {
  afterDrawing = after;
  after();
  showPlace();
  awaitReview();
}

// A step is shown without a review that is not ready, and then drawn again with it.
async function awaitReview() {
  if (isAwaitingReview || !part("coming")) return;
  isAwaitingReview = true;
  const answer = await fetch(`${location.pathname}/${shown()}?wait`).catch(() => null);
  isAwaitingReview = false;
  isStale = Boolean(answer?.ok && part("coming"));
  if (isStale) go(wanted);
}

function showPlace() {
  slider.value = wanted;
  slider.setAttribute("aria-valuetext", `${wanted} of ${last}`);
  part("link").textContent = `Step ${wanted} of ${last}`;
  part("link").search = `?step=${wanted}`;
  for (const name of ["first", "back"]) part(name).setAttribute("aria-disabled", wanted === 0);
  for (const name of ["forward", "last"]) part(name).setAttribute("aria-disabled", wanted === last);
}

// Only one request is ever out. Steps that a quick hand passes over are never asked for.
async function go(step) {
  wanted = Math.max(0, Math.min(step, last));
  showPlace();
  if (isFetching) return;
  isFetching = true;
  part("frame").setAttribute("aria-busy", true);
  while (shown() !== wanted || isStale) await draw(wanted);
  isFetching = false;
  part("frame").setAttribute("aria-busy", false);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", part("link").href), ADDRESS_MS);
  if (wanted === last) setPlaying(false);
  clearTimeout(playTimer);
  if (isPlaying) playTimer = setTimeout(() => go(wanted + 1), PLAY_MS / rate);
}

async function draw(step) {
  isStale = false;
  const answer = await fetch(`${location.pathname}/${step}`).catch(() => null);
  const html = await answer?.text().catch(() => null);
  if (html && answer.ok) {
    clearRefusals();
    if (step !== shown()) part("words").scrollTop = 0;
    patch(part("frame"), html);
    afterDrawing();
    awaitReview();
    return;
  }
  // The page that comes in its place asks for the PIN.
  if (answer?.status === 403) location.replace(`?step=${step}`);
  const reason = html && new DOMParser().parseFromString(html, "text/html").querySelector("main p");
  refuse(reason?.textContent ?? "The parlour did not answer. Is it still running? Try again.");
  setPlaying(false);
  wanted = shown();
  showPlace();
}

function setPlaying(playing) {
  isPlaying = playing;
  clearTimeout(playTimer);
  part("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  part("play").classList.toggle("playing", playing);
}

function jump(step) {
  setPlaying(false);
  go(step);
}

const ACTIONS = {
  first: () => jump(0),
  back: () => jump(wanted - 1),
  forward: () => jump(wanted + 1),
  last: () => jump(last),
  play() {
    setPlaying(!isPlaying);
    if (isPlaying) go(wanted === last ? 0 : wanted + 1);
  },
  speed() {
    rate = RATES[(RATES.indexOf(rate) + 1) % RATES.length];
    part("rate").textContent = rate;
  },
};

const KEYS = {
  Home: ACTIONS.first,
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  End: ACTIONS.last,
  PageUp: () => jump(wanted - leap),
  PageDown: () => jump(wanted + leap),
  " ": ACTIONS.play,
};

for (const [name, action] of Object.entries(ACTIONS)) part(name).addEventListener("click", action);
slider.addEventListener("input", () => jump(slider.valueAsNumber));

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  if (document.querySelector("dialog[open]") || (key === " " && target.matches("button"))) return;
  event.preventDefault();
  KEYS[key]();
});
