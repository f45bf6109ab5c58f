// Making pieces of the page. Users' text only ever goes in as text.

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
