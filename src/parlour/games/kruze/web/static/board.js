// A copy of the scene, and what can be done to it. A generator yields the milliseconds to wait.

import { animate, centre, pop } from "../shell/motion.js";

const HOP_MS = 125;
const TURN_MS = 380;
const FACES = [3, 6, 1, 8, 4, 7, 2, 5];

export class Board {
  pace = 1;
  #days = new Map();

  constructor(root, pages, sound) {
    Object.assign(this, { root, pages, sound });
    for (const marker of this.all("[data-on]")) {
      this.#days.set(Number(marker.firstChild.dataset.piece), Number(marker.dataset.on));
    }
  }

  one = (selector) => this.root.querySelector(selector);
  all = (selector) => [...this.root.querySelectorAll(selector)];

  animate(element, frames, duration, options) {
    animate(element, frames, { duration: duration * this.pace, ...options });
  }

  say(text, className = "shout") {
    const words = Object.assign(document.createElement("p"), { textContent: text, className });
    this.one(".bubble").replaceChildren(words);
  }

  // A day's short name, such as "Mar 13".
  date(day) {
    const page = this.#pageOf(day);
    return `${page.querySelector("h2").textContent.slice(0, 3)} ${day - page.dataset.first + 1}`;
  }

  // As the die tumbles, the rows of `table` light up with it.
  *tumble(face, ticks, table = []) {
    const die = this.one(".die");
    const waits = Array.from({ length: ticks }, (_, tick) => 45 + tick * 9);
    const frames = [
      { transform: "translate(0) rotate(-720deg) scale(1)" },
      { transform: "translate(25%, -110%) rotate(-470deg) scale(1.6)", offset: 0.35 },
      { transform: "translate(0) rotate(-215deg) scale(1.1)", offset: 0.7 },
      { transform: "translate(0, -20%) rotate(-110deg) scale(1.05)", offset: 0.85 },
      { transform: "none" },
    ];
    const show = (number) => {
      die.querySelector("text").textContent = number;
      table.forEach((row, index) => row.classList.toggle("lit", index + 1 === number));
    };
    this.animate(die, frames, waits.reduce((sum, wait) => sum + wait));
    this.sound.play("die");
    for (const [tick, wait] of waits.entries()) {
      show(FACES[tick % FACES.length]);
      if (table.length) this.sound.play("tick");
      yield wait;
    }
    show(face);
    pop(table[face - 1]);
  }

  *hop(seat, start, end, slowness = 1) {
    const duration = HOP_MS * slowness;
    for (let day = start; day !== end; ) {
      day += Math.sign(end - start);
      yield* this.turnTo(day);
      const old = this.#piece(seat);
      const from = old && centre(old);
      const piece = this.put(seat, day);
      const to = centre(piece);
      const [x, y] = from ? [from.x - to.x, from.y - to.y] : [0, -40];
      const top = `translate(${x / 2}px, calc(${y / 2}px - 55%)) scale(1.25)`;
      const arc = { transform: [`translate(${x}px, ${y}px) scale(1)`, top, "none"] };
      this.animate(piece, arc, duration, { easing: "linear" });
      this.sound.play("hop");
      yield duration;
    }
  }

  put(seat, day) {
    this.#days.set(seat, day);
    this.#piece(seat)?.remove();
    const piece = this.one(`.strip [data-piece="${seat}"]`).cloneNode(true);
    this.one(`.days [data-day="${day}"] .pieces`)?.append(piece);
    return piece;
  }

  *turnTo(day) {
    const old = this.one(".sheet");
    const page = this.#pageOf(day);
    if (page.dataset.first === old.dataset.first) return;
    const sheet = document.importNode(page, true);
    const isForward = day > old.dataset.last;
    this.clear();
    old.before(sheet);
    for (const piece of old.querySelectorAll(".piece")) piece.remove();
    for (const [seat, at] of this.#days) this.put(seat, at);
    const flip = [{ transform: "rotateX(0)", zIndex: 4 }, { transform: "rotateX(95deg)", zIndex: 4 }];
    const timing = { easing: "ease-in", fill: "both", direction: isForward ? "normal" : "reverse" };
    this.animate(isForward ? old : sheet, flip, TURN_MS, timing);
    this.sound.play("page");
    yield TURN_MS;
    old.remove();
    for (const animation of sheet.getAnimations()) animation.cancel();
  }

  // Lay a card on the page, in place of whatever is there.
  deal(card) {
    this.clear();
    const copy = document.importNode(card, true);
    copy.removeAttribute("id");
    this.one(".calendar").append(copy);
    this.animate(copy, [{ transform: "rotate(-25deg) scale(0.1)" }, {}], 300);
    return copy;
  }

  clear() {
    for (const card of this.all(".day-card, .portal, .meter")) card.remove();
  }

  // A word that rises from a piece.
  float(seat, text, isLoss) {
    const label = Object.assign(document.createElement("b"), { textContent: text });
    const { x, y } = centre(this.#piece(seat) ?? this.one(".sheet"));
    const { left, top, width } = this.one(".calendar").getBoundingClientRect();
    label.className = isLoss ? "floater loss" : "floater";
    this.one(".calendar").append(label);
    const half = label.offsetWidth / 2;
    label.style.left = `${Math.max(half, Math.min(width - half, x - left)) - half}px`;
    label.style.top = `${y - top - 1.3 * label.offsetHeight}px`;
    pop(label);
  }

  #piece(seat) {
    return this.one(`.days [data-piece="${seat}"]`);
  }

  #pageOf(day) {
    return [...this.pages.querySelectorAll(".sheet")].find((page) => day <= page.dataset.last);
  }
}
