// The parlour's pages are shown in a frame, so that this page, and its Python, outlast them.
//
// Each page loads into a new frame, since a frame's first page adds nothing to the history. The
// history is this page's alone, with the path after the #. So it survives a reload on any host.

export const wantedPath = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

export class Frames {
  #base;
  #root;
  #shown;
  #spare;
  #count = 0;
  #isRetracing = false;

  constructor({ base, root }) {
    this.#base = base;
    this.#root = root;
    this.#addSpare();
  }

  // Show what the address bar says.
  retrace() {
    const url = new URL(this.#root + wantedPath());
    this.#isRetracing = true;
    this.#spare.contentWindow.location.replace(this.owns(url.href) ? url : `${this.#root}/`);
  }

  // For a form of the plain shelf, whose action is a path after a #.
  submit(form) {
    const { action, target } = { action: form.getAttribute("action"), target: this.#spare.name };
    Object.assign(form, { action: this.#root + action.slice(1), target }).submit();
    form.setAttribute("action", action);
  }

  owns(url) {
    return url.startsWith(`${this.#root}/`);
  }

  // A page has come. Gives the name of the frame that its links and forms are to load into.
  arrive(page) {
    const isNew = page.frameElement === this.#spare;
    if (isNew) {
      this.#shown?.remove();
      this.#shown = this.#spare;
      this.#shown.className = "shown";
      this.#addSpare();
    }
    const address = this.#addressOf(page);
    if (isNew && !this.#isRetracing && address !== location.href) {
      history.pushState(null, "", address);
    }
    this.#isRetracing = false;
    this.mirror(page);
    return this.#spare.name;
  }

  mirror(page) {
    const address = this.#addressOf(page);
    if (address !== location.href) history.replaceState(null, "", address);
    document.title = page.document.title;
    this.#shown.title = page.document.title;
  }

  get page() {
    return this.#shown?.contentWindow;
  }

  close() {
    this.#shown?.remove();
    this.#spare.remove();
  }

  #addressOf(page) {
    const path = page.location.href.slice(this.#root.length);
    return path === "/" ? this.#base : `${this.#base}#${path}`;
  }

  #addSpare() {
    const name = `parlour-${++this.#count}`;
    this.#spare = Object.assign(document.createElement("iframe"), { name, className: "spare" });
    document.body.append(this.#spare);
  }
}
