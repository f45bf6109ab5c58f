// Makes the page match new HTML by changing only what differs, so that focus, scroll,
// open dialogs and half-typed text all stay. Elements with an id are matched by it.

export function patch(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(parent, template.content);
}

function patchChildren(parent, wanted) {
  const wantedIds = new Set([...wanted.children].map((child) => child.id));
  for (const child of [...parent.children]) {
    if (child.id && !wantedIds.has(child.id)) child.remove();
  }
  let cursor = parent.firstChild;
  for (const next of [...wanted.childNodes]) {
    const match = findMatch(cursor, next);
    if (!match) {
      parent.insertBefore(next, cursor);
      continue;
    }
    // Moving a node would take its focus away, so what stands before it gives way instead.
    while (cursor !== match) cursor = setAside(parent, cursor);
    cursor = match.nextSibling;
    patchNode(match, next);
  }
  while (cursor) {
    const spare = cursor;
    cursor = cursor.nextSibling;
    spare.remove();
  }
}

function findMatch(cursor, next) {
  for (let node = cursor; node; node = node.nextSibling) {
    if (node.nodeName === next.nodeName && (node.id || "") === (next.id || "")) return node;
    if (!next.id && node.nodeType === Node.ELEMENT_NODE) return null;
  }
  return null;
}

function setAside(parent, node) {
  const following = node.nextSibling;
  if (node.id) parent.append(node);
  else node.remove();
  return following;
}

function patchNode(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
    return;
  }
  if (node.hasAttribute("data-keep") && next.hasAttribute("data-keep")) return;
  const isAsOffered = node.matches("input[type=text]") && node.value === node.defaultValue;
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !next.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (isAsOffered && node.value !== next.value) node.value = next.value;
  patchChildren(node, next);
}
