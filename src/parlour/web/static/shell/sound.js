// Music and effects, synthesised from a written score.
//
// A piece is { beat, voices }: the seconds in one beat, and for each voice its instrument, its
// loudness and its notes. Notes are beats separated by spaces: "C4" sounds, "C4+E4" is a chord,
// "-" holds the note before, "." rests, and "|" is only a bar line for the reader.

import { refuse } from "./voice.js";

const INSTRUMENTS = {
  bass: { wave: "triangle", attack: 0.01, ring: 0.15 },
  bell: { wave: "sine", attack: 0.004, ring: 0.9, overtone: 4 },
  pluck: { wave: "sawtooth", attack: 0.004, ring: 0.05, cutoff: 1400 },
  horn: { wave: "sawtooth", attack: 0.05, ring: 0.12, cutoff: 900, holds: true },
  pad: { wave: "triangle", attack: 0.5, ring: 0.6, holds: true },
  blip: { wave: "square", attack: 0.004, ring: 0.02, cutoff: 2200 },
  brush: { attack: 0.003, ring: 0.02 },
};
const REFUSED = { beat: 0.09, voices: [["blip", 0.2, "D3 A2"]] };
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const AHEAD_SECONDS = 1.5;
const SILENT_MODE = "No sound? On an iPhone or iPad, turn silent mode off.";

export class Sound {
  #context = new AudioContext();
  #buses = {};
  #noise;

  // `sounds` has a piece for each effect by name, and may have `music`, which loops.
  constructor(sounds) {
    this.sounds = { refused: REFUSED, ...sounds };
    for (const name of ["music", "effects"]) this.#wire(name);
    this.#offerToStart();
    explainSilentMode();
    if (sounds.music) this.#loop(score(sounds.music));
  }

  play(name, delay = 0) {
    if (this.#context.state !== "running" || !this.sounds[name]) return;
    const start = this.#context.currentTime + delay;
    for (const note of score(this.sounds[name]).notes) this.#sound(note, start, this.#buses.effects);
  }

  #wire(name) {
    const slider = document.getElementById(name);
    const bus = (this.#buses[name] = new GainNode(this.#context));
    const follow = () => (bus.gain.value = (slider.value / 100) ** 2);
    bus.connect(this.#context.destination);
    slider.addEventListener("input", follow);
    if (name === "effects") slider.addEventListener("change", () => this.play("sample"));
    follow();
  }

  // Browsers hold audio back until the page is touched, and nobody touches a television.
  #offerToStart() {
    const context = this.#context;
    const button = document.getElementById("sound-on");
    const isWanted = () => Object.values(this.#buses).some((bus) => bus.gain.value > 0);
    context.onstatechange = () => (button.hidden = context.state === "running" || !isWanted());
    setTimeout(context.onstatechange, 500);
    for (const type of ["click", "keydown"]) addEventListener(type, () => context.resume());
  }

  #loop({ notes, length }) {
    let [origin, index] = [0.2, 0];
    setInterval(() => {
      const now = this.#context.currentTime;
      if (this.#context.state !== "running") return;
      while (origin + notes[index].at < now + AHEAD_SECONDS) {
        const isHeard = !document.hidden && this.#buses.music.gain.value > 0;
        if (isHeard && origin + notes[index].at >= now) {
          this.#sound(notes[index], origin, this.#buses.music);
        }
        index = (index + 1) % notes.length;
        if (index === 0) origin += length;
      }
    }, 250);
  }

  #sound({ instrument, loudness, pitch, at, length }, origin, bus) {
    const context = this.#context;
    const { wave, attack, ring, cutoff, overtone, holds } = INSTRUMENTS[instrument];
    const [start, end] = [origin + at, origin + at + Math.max(length, attack) + ring];
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + attack);
    if (holds) envelope.gain.linearRampToValueAtTime(loudness * 0.7, end - ring);
    envelope.gain.exponentialRampToValueAtTime(loudness / 200, end);
    const tone = wave
      ? { type: "lowpass", frequency: cutoff ?? 8000 }
      : { type: "bandpass", frequency: pitch };
    const filter = new BiquadFilterNode(context, tone);
    filter.connect(envelope).connect(bus);
    const begin = (source, gain) => {
      source.connect(new GainNode(context, { gain })).connect(filter);
      source.start(start);
      source.stop(end);
    };
    begin(wave ? new OscillatorNode(context, { type: wave, frequency: pitch }) : this.#hiss(), 1);
    if (overtone) begin(new OscillatorNode(context, { frequency: pitch * overtone }), 0.12);
  }

  #hiss() {
    if (!this.#noise) {
      this.#noise = this.#context.createBuffer(1, 30000, this.#context.sampleRate);
      this.#noise.getChannelData(0).forEach((_, i, data) => (data[i] = Math.random() * 2 - 1));
    }
    return new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
  }
}

// Silent mode mutes Web Audio, and a page cannot tell that it is on. Overriding it would stop the
// player's own music, and sound in a room where the phone was meant to be quiet.
function explainSilentMode() {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (!(/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints)) return;
  const note = Object.assign(document.createElement("p"), { textContent: SILENT_MODE });
  document.getElementById("volume-form").append(note);
  document.getElementById("sound-on").addEventListener("click", () => refuse(SILENT_MODE));
}

// A piece's notes in order of time. A voice shorter than the longest repeats.
function score({ beat, voices }) {
  const parts = voices.map(([, , text]) => text.split(/[\s|]+/).filter(Boolean));
  const beats = Math.max(...parts.map((part) => part.length));
  const notes = voices.flatMap(([instrument, loudness], voice) => {
    const played = [];
    let sounding = [];
    for (let count = 0; count < beats; count++) {
      const word = parts[voice][count % parts[voice].length];
      if (word !== "-") {
        const pitches = word === "." ? [] : word.split("+").map(frequency);
        sounding = pitches.map((pitch) => ({ instrument, loudness, pitch, at: count * beat, length: 0 }));
        played.push(...sounding);
      }
      for (const note of sounding) note.length += beat;
    }
    return played;
  });
  return { notes: notes.sort((a, b) => a.at - b.at), length: beats * beat };
}

function frequency(name) {
  const [, letter, accidental, octave] = name.match(/^([A-G])([#b]?)(\d)$/);
  const semitone = SEMITONES[letter] + ({ "#": 1, b: -1 }[accidental] ?? 0) + 12 * (octave - 4);
  return 440 * 2 ** ((semitone - 9) / 12);
}
