// Where a reader was on a page, and what they had filled in. A browser keeps that for Back, but not
// for a frame that has gone.

const controlsOf = (page) => [
  ...page.document.querySelectorAll(".doors a, .shelf a, .shelf button"),
];

// A table's own forms belong to its game.
const fieldsOf = (page) =>
  [...page.document.querySelectorAll("main form input, main form select")].filter(
    (field) => !(["password", "file", "hidden"].includes(field.type) || field.closest("#scene")),
  );

export function placeOn(page) {
  return {
    top: page.scrollY,
    focused: controlsOf(page).indexOf(page.document.activeElement),
    fields: fieldsOf(page).map(({ name, value, checked }) => ({ name, value, checked })),
  };
}

export function returnTo({ top, focused, fields }, page) {
  for (const [index, field] of fieldsOf(page).entries()) {
    const { name, value, checked } = fields[index] ?? {};
    if (name !== field.name || (value === field.value && checked === field.checked)) continue;
    Object.assign(field, ["radio", "checkbox"].includes(field.type) ? { checked } : { value });
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  controlsOf(page)[focused]?.focus({ preventScroll: true });
  page.scrollTo(0, top);
}
