// Those of the chosen elements that are not wholly in view, and the controls too small for a finger.
(selector) => {
  const SMALLEST = 24;
  const faults = [];
  for (const element of document.querySelectorAll(selector)) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const isControl = element.matches("button, .button, input, select");
    const name = (element.textContent.trim() || element.outerHTML).replace(/\s+/g, " ");
    const note = (fault) => faults.push(`${fault}: ${name.slice(0, 30)}`);
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    if (top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1) {
      note("out of view");
    } else if (isControl && ![top + 3, top + height / 2, bottom - 3].every(isOnTop)) {
      note("covered");
    } else if (isControl && Math.round(Math.min(width, height)) < SMALLEST) {
      note("too small");
    }
  }
  return faults;
};
