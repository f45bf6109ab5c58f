// A puzzle as the tiles of the game's wall.

import { element } from "./elements.js";

const LONGEST = 120;

// Letters are tiles to turn over; digits and punctuation are shown from the start.
export function tiles(text) {
  const shown = text.normalize().trim().slice(0, LONGEST);
  const tile = (sign) => element("span", /\p{L}/u.test(sign) ? "tile" : "tile given", sign);
  const words = shown.split(/\s+/).map((word) => element("span", "word", ...[...word].map(tile)));
  const line = element("span", "tiles", ...words);
  line.setAttribute("aria-hidden", "true");
  return [element("span", "unseen", shown), line];
}

export function drawWall(wall, [solution, ...clues]) {
  const line = (kind, mark, text) =>
    element("div", `line ${kind}`, element("span", "mark", mark), ...tiles(text));
  wall.replaceChildren(
    ...clues.map((clue, index) => line("clue", index + 1, clue)),
    line("answer", "★", solution),
  );
}
