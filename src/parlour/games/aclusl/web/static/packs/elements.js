// Making pieces of the page. Users' text only ever goes in as text.

import { refuse } from "../../shell/voice.js";

export const byId = (id) => document.getElementById(id);

export const copyOf = (template) => template.content.firstElementChild.cloneNode(true);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// The same words are not written again, or they would be read out after every pause in typing.
export function say(place, words) {
  if (place.textContent !== words) place.textContent = words;
}

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

// A press is ignored while the last one is being seen to.
export function onPress(button, work) {
  button?.addEventListener("click", async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    await work().catch(({ message }) => refuse(message));
    button.removeAttribute("aria-busy");
  });
}
