// Text that is cut off, broken or lies on other text, and controls that no scrolling brings under a finger.
() => {
  const SLACK = 2;
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = new Set();
  const note = (fault, ...nodes) => {
    const names = nodes.map((node) => (node.textContent.trim() || node.outerHTML).replace(/\s+/g, " ").slice(0, 40));
    faults.add(`${fault}: ${names.join(" / ")}`);
  };
  const lineage = (element) => (element === root ? [root] : [element, ...lineage(element.parentElement)]);
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");
  // What floats over the page is scrolled clear of the rest.
  const floats = (element) => ["sticky", "fixed"].includes(getComputedStyle(element).position);
  // A card is meant to lie over the board, but not over another card.
  const layerOf = (element) =>
    element.closest("#uncovered, .day-card, .portal, .meter, .drawn") ? "cards" : lineage(element).find(floats);

  for (const each of document.getAnimations()) if (each.effect.getTiming().iterations < 99) each.finish();
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("svg, textarea, option, noscript") || !isSeen(parent)) continue;
    const range = new Range();
    // A long name or an address may have to be broken.
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[\p{L}\d$+]{2,9}(?![\p{L}\d])/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()];
      if (pieces.some(({ top }) => top > pieces[0].top + pieces[0].height / 2)) faults.add(`broken word: ${word}`);
    }
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { text, left, right, top: top + height / 4, bottom: bottom - height / 4 };
      let [scrollsAcross, scrollsDown] = [false, false];
      for (const holder of lineage(parent)) {
        const style = getComputedStyle(holder);
        if (style.overflow === "visible" && !holder.matches("button, .button, .panel, .card, body")) continue;
        if (style.display === "contents") continue;
        const box = holder.getBoundingClientRect();
        const isWide = line.left < box.left - SLACK || line.right > box.right + SLACK;
        const isTall = line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
        // A long name may end in an ellipsis, so long as some of it shows.
        scrollsAcross = style.textOverflow === "ellipsis" && box.width > 2.5 * parseFloat(style.fontSize);
        scrollsAcross ||= holder.matches(".bookmarks ul");
        scrollsDown = style.overflowY === "auto";
        if ((isWide && !scrollsAcross) || (isTall && !scrollsDown)) note("cut off", text);
        [line.left, line.right] = [Math.max(line.left, box.left), Math.min(line.right, box.right)];
        [line.top, line.bottom] = [Math.max(line.top, box.top), Math.min(line.bottom, box.bottom)];
        if (line.top >= line.bottom || line.left >= line.right) break;
      }
      lines.push({ ...line, layer: layerOf(parent) });
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const canMeet = one.text !== other.text && one.layer === other.layer;
      if (canMeet && across > SLACK && down > SLACK) note("overlapping", one.text, other.text);
    }
  });

  const scrolled = [root, ...root.querySelectorAll("*")].map((each) => [each, each.scrollTop]);
  for (const control of root.querySelectorAll("a, button, input, select, textarea, summary")) {
    const isMeantToBeCovered = control.closest("[inert], .case:has(#uncovered) #town");
    if (!isSeen(control) || isMeantToBeCovered) continue;
    const isUnderFinger = (block) => {
      control.scrollIntoView({ block, behavior: "instant" });
      const { x, y, width, height } = control.getClientRects()[0];
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if (!["nearest", "center", "start"].some(isUnderFinger)) note("out of reach", control);
  }
  for (const [each, top] of scrolled) if (each.scrollTop !== top) each.scrollTop = top;
  scrollTo(0, 0);
  return [...faults];
}
