// A puzzle as the tiles of the game's wall.

import { element } from "./elements.js";

const LONGEST = 500;

// Letters are tiles to turn over. So are the digits of a solution that has no letter.
export function tiles(text, isSolution = false) {
  const shown = text.normalize().trim().slice(0, LONGEST);
  const hidden = isSolution && !/\p{L}/u.test(shown) ? /\p{Nd}/u : /\p{L}/u;
  const tile = (sign) => {
    const isSmall = sign.toUpperCase().length > sign.length || sign === "µ";
    return element(
      "span",
      `tile ${hidden.test(sign) ? "" : "given"} ${isSmall ? "small" : ""}`,
      sign,
    );
  };
  const word = (letters) =>
    element("span", "word", ...(letters.match(/.\p{M}*/gu) ?? []).map(tile));
  const line = element("span", "tiles", ...shown.split(/\s+/).map(word));
  line.setAttribute("aria-hidden", "true");
  line.dir = "auto";
  return [element("span", "unseen", shown), line];
}

export function drawWall(wall, [solution, ...clues], showsClues) {
  const line = (kind, mark, pieces) =>
    element("div", `line ${kind}`, element("span", "mark", mark), ...pieces);
  const told = (clue) => [element("bdi", "told", clue.slice(0, LONGEST))];
  wall.replaceChildren(
    ...clues
      .filter((clue) => clue.trim())
      .map((clue, index) => line("clue", index + 1, showsClues ? told(clue) : tiles(clue))),
    line("answer", "★", tiles(solution, true)),
  );
}
