// The parlour's pages are shown in a frame, so that this page, and its Python, outlast them.
//
// Each page loads into a new frame, since a frame's first page adds nothing to the history. The
// history is this page's alone, with the path after the #. So it survives a reload on any host.

import { placeOn, returnTo } from "./places.js";

const LEAVE = "Leave this page? It has work that is not finished, or not saved.";

export const wantedPath = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

export class Frames {
  #base;
  #root;
  #shown;
  #spare;
  #count = 0;
  #isRetracing = false;
  // The state of each entry in the history is its key here.
  #places = new Map();
  #entry;

  constructor({ base, root }) {
    this.#base = base;
    this.#root = root;
    this.#addSpare();
  }

  // Show what the address bar says, or the answer to a form of the plain shelf in its place.
  retrace(form) {
    if (!this.mayLeave()) return history.pushState(this.#entry, "", this.#addressOf(this.page));
    const url = new URL(this.#root + wantedPath()).href;
    this.#isRetracing = true;
    if (form) Object.assign(form, { action: url, target: this.#spare.name }).submit();
    else this.#spare.contentWindow.location.replace(this.owns(url) ? url : `${this.#root}/`);
  }

  owns(url) {
    return url.startsWith(`${this.#root}/`);
  }

  // A frame that is taken away is not asked, as a page that is left would be.
  mayLeave() {
    const asked = this.page?.dispatchEvent(new Event("beforeunload", { cancelable: true }));
    return asked !== false || confirm(LEAVE);
  }

  // A page has come. Gives the name of the frame that its links and forms are to load into.
  arrive(page) {
    const isNew = page.frameElement === this.#spare;
    const address = this.#addressOf(page);
    if (!history.state) history.replaceState(Math.random(), "");
    if (isNew) {
      if (this.#isRetracing || address !== location.href) this.#keepPlace();
      this.#shown?.remove();
      this.#shown = this.#spare;
      this.#shown.className = "shown";
      this.#addSpare();
    }
    if (isNew && !this.#isRetracing && address !== location.href) {
      history.pushState(Math.random(), "", address);
    }
    this.#entry = history.state;
    this.#isRetracing = false;
    this.mirror(page);
    return this.#spare.name;
  }

  loaded(page) {
    const place = this.#places.get(this.#entry);
    this.#places.delete(this.#entry);
    if (place) returnTo(place, page);
  }

  mirror(page) {
    const address = this.#addressOf(page);
    const isCurrent = !this.#isRetracing && history.state === this.#entry;
    if (isCurrent && address !== location.href) history.replaceState(this.#entry, "", address);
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

  // The live shelf takes the plain one's place, and whoever was reading that keeps theirs.
  #keepPlace() {
    if (this.page) this.#places.set(this.#entry, placeOn(this.page));
    else if (wantedPath() === "/") this.#places.set(history.state, placeOn(window));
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
