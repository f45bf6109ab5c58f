// How each event is acted out on a board. `after` is the scene that the move leads to.

import { pop } from "../shell/motion.js";

const SHAKE = [0, -1.5, 1.5, -1, 1, 0].map((percent) => ({ transform: `translateX(${percent}%)` }));
const SPIN_TICKS = 20;

const dollars = (amount) => `${amount < 0 ? "−" : "+"}$${Math.abs(amount).toLocaleString("en")}`;

const SOUNDS = {
  rolled: ({ overshoot }) => (overshoot ? "overshot" : "die"),
  settled: ({ amount }) => (amount > 0 ? "gain" : "loss"),
  landed: ({ kind }) => kind,
  drew: ({ cash, lost, day, end }) => (cash < 0 || lost || end < day ? "loss" : "gain"),
  offered: () => "secret",
  transported: () => "machine",
  entered: () => "heartbeat",
  finished: ({ score }) => (score === null ? "lost" : "won"),
  redone: () => "page",
  saved: () => "sample",
  hinted: () => "sample",
};

export const soundOf = (event) => SOUNDS[event.type]?.(event);

function* reveal(board, event, card) {
  board.sound.play(soundOf(event));
  yield 250;
  if (card) board.deal(card);
  yield 300;
}

export const ACTS = {
  *rolled(board, event) {
    const { seat, face, start, end, secret, tries, overshoot } = event;
    yield* board.turnTo(start);
    board.one(".secret b").textContent = "?";
    board.say(tries ? "I can’t look…" : "Round and round she goes…");
    if (tries) board.sound.play("heartbeat");
    yield* board.tumble(face, tries ? 13 : 7, board.all(".faces li"));
    board.one(".secret b").textContent = secret ?? "?";
    board.say(face === secret ? `${face}! That’s my secret number!` : `${face === 8 ? "An" : "A"} ${face}!`);
    if (face === secret) pop(board.one(".secret"));
    for (const cell of board.all(".here")) cell.classList.remove("here");
    yield 120;
    const last = Number(board.one(".sheet").dataset.last);
    yield* board.hop(seat, start, overshoot ? last : end, tries ? 2 : 1);
    if (!overshoot) return;
    board.sound.play("overshot");
    board.float(seat, "Too far!", true);
    board.all(".overshoots i")[overshoot - 1]?.classList.add("spent");
    board.animate(board.one(".calendar"), SHAKE, 400);
    yield 600;
    yield* board.hop(seat, last, end, 0.4);
  },

  *settled(board, event) {
    board.sound.play(soundOf(event));
    board.float(event.seat, dollars(event.amount), event.amount < 0);
    yield 600;
  },

  landed: (board, event, after) => reveal(board, event, after.querySelector(".day-card")),
  offered: (board, event, after) => reveal(board, event, after.querySelector(".portal")),
  entered: (board, event, after) => reveal(board, event, after.querySelector(".meter")),

  *drew(board, event) {
    yield* board.tumble(event.face, 10, board.all(".results li"));
    board.say(event.result.says, "cue");
    board.sound.play(soundOf(event));
    yield 1500;
    board.clear();
    yield* board.hop(event.seat, event.day, event.end, 0.7);
  },

  *transported(board, { seat, start, end }) {
    const portal = board.one(".portal") ?? board.deal(board.pages.querySelector(".portal"));
    const rider = portal.querySelector(".rider");
    board.say("Mind the spin cycle!");
    rider.setAttribute("href", `/static/kruze/things.svg#piece-${seat}`);
    portal.querySelector(".caption").textContent = "";
    portal.classList.add("running");
    const swallowed = [
      { transform: "rotate(0) scale(2.4)" },
      { transform: "rotate(1.2turn) scale(1)", offset: 0.2 },
      { transform: "rotate(6turn) scale(0)" },
    ];
    board.animate(rider, swallowed, 1600, { easing: "ease-in", fill: "forwards" });
    board.sound.play("machine");
    for (let tick = 0; tick <= SPIN_TICKS; tick++) {
      const day = Math.round(start + ((end - start) * tick) / SPIN_TICKS);
      portal.querySelector(".dial").textContent = board.date(day);
      yield 75;
    }
    yield 250;
    board.clear();
    yield* board.turnTo(end);
    board.animate(board.put(seat, end), [{ transform: "rotate(-2turn) scale(5)", opacity: 0 }, {}], 450);
    yield 550;
  },

  *finished(board, event) {
    board.sound.play(soundOf(event));
    board.float(event.seat, event.score === null ? "Broke!" : "Home!", event.score === null);
    yield 1100;
  },
};
