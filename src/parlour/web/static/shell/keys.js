// What a key means on any layout, and which control it presses.
//
// A button's data-key lists the keys that press it, as typed or as `keyOf` names them.

import { topDialog } from "./voice.js";

export const BOXES = "input:not([type=radio], [type=checkbox], [type=range]), textarea, select";

const isCharacter = (key) => [...key].length === 1;
const isAccented = (key) => /^[a-z]\p{M}/iu.test(key.normalize("NFD"));
let clicked = new WeakSet();

addEventListener("pointerdown", ({ target }) => clicked.add(target.closest("button, a") ?? target));
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = new WeakSet();
});

// Such as "n", "alt+n", "ctrl+s", "Space" or "F7". Option-N on a Polish Mac is a plain "ń".
export function keyOf(event) {
  const { key = "", altKey, ctrlKey, metaKey } = event;
  const held = [ctrlKey && "ctrl", metaKey && "meta", altKey && !isAccented(key) && "alt"];
  const name = key === " " ? "Space" : isCharacter(key) ? letterOf(event).toLowerCase() : key;
  return [...held.filter(Boolean), name].join("+");
}

// A letter is the one that the layout types, wherever its key is. Only a letter of another
// alphabet goes by its place, since such a keyboard has the Latin one printed beside it.
function letterOf({ key, code, keyCode, altKey }) {
  const isForeign = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (isForeign && /^Key[A-Z]$/.test(code)) return code.slice(-1);
  // A Mac's Option turns S into ß and D into ∂, and only keyCode still has the layout's letter.
  const bare = String.fromCharCode(keyCode);
  return altKey && key > "~" && !isAccented(key) && /[A-Z]/.test(bare) ? bare : key;
}

// The control that the browser itself gives this key to, if any.
export function focusedFor({ key = "", target, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) return null;
  if (key === "Enter" && target.matches("input")) {
    return target.form?.querySelector("button:not([type=button])") ?? target;
  }
  if (target.matches(BOXES)) return isCharacter(key) || key === "Enter" ? target : null;
  return key === "Enter" || key === " " ? target.closest("button, a, summary, input") : null;
}

// The button whose data-key takes this key, if any. A click leaves the focus on a button, but
// that does not make Space and Enter its keys.
export function shortcutFor(event) {
  const focused = focusedFor(event);
  const isIdle = clicked.has(focused) || focused?.matches("[aria-disabled=true]");
  if (focused && !(isIdle && event.target.matches("button, a"))) return undefined;
  const key = keyOf(event);
  const taking = (name) =>
    [...document.querySelectorAll("[data-key]")].find(
      (each) =>
        each.dataset.key.split(" ").includes(name) &&
        each.closest("dialog, [inert]") === topDialog(),
    );
  return (!key.includes("+") && taking(event.key)) || taking(key);
}
