// Making pieces of the page. Users' text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export const copyOf = (template) => template.content.firstElementChild.cloneNode(true);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
