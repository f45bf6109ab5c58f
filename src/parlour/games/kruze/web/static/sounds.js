// Willy's score: a strutting rag in F for tuba, kazoo and a bell that comes in late.

export const sounds = {
  music: {
    beat: 0.17,
    voices: [
      [
        "bass",
        0.5,
        `F2 . . . C2 . . E2 | F2 . . . A2 . Ab2 . | G2 . . . D2 . . F2 | E2 . C2 . D2 . E2 . |
         F2 . . . Eb2 . . . | D2 . . . Db2 . . . | C2 . . D2 G2 . C2 . | F2 . C2 . F2 . . . `,
      ],
      [
        "pluck",
        0.06,
        `. . A3+C4 . . . A3+D4 . | . . A3+C4 . . . A3+C4 . | . . B3+F4 . . . B3+F4 . |
         . . Bb3+E4 . . . Bb3+G4 . | . . A3+F4 . . . A3+C4 . | . . Bb3+F4 . . . Ab3+F4 . |
         . . A3+F4 . . . Bb3+E4 . | . . A3+F4 . A3+F4 . . . `,
      ],
      ["brush", 0.09, ". . C8 . . . C8 G7"],
      [
        "horn",
        0.12,
        `C5 . G#4 A4 . F4 . D4 | F4 - . C4 D4 F4 G#4 A4 | B4 . G4 D5 - B4 . A4 | G4 - - . . C4 C#4 D4 |
         A4 . C5 Eb5 - D5 C5 . | D5 . Bb4 F4 - Ab4 Bb4 B4 | C5 . A4 F#4 G4 . E4 . | F4 - . . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . G4 A4 Bb4 |
         C5 C5 . A4 Eb5 - . C5 | F5 - D5 . Db5 - Bb4 . | A4 C5 . A4 G4 . C4 . | F4 . . . F3 . . . `,
      ],
      [
        "bell",
        0.09,
        `. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . F6 . . . |
         A5 . C6 . . D6 C6 . | F6 . . D6 C6 . A5 . | G5 . B5 . . D6 F6 . | E6 . C6 . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . B5 . `,
      ],
    ],
  },
  die: { beat: 0.05, voices: [["brush", 0.8, "A6 E6 . B6 . F6 . . G6"]] },
  hop: { beat: 0.03, voices: [["blip", 0.1, "F4 C5"]] },
  tick: { beat: 0.03, voices: [["blip", 0.08, "A5"]] },
  page: { beat: 0.04, voices: [["brush", 0.45, "C5 G5 D6 A6 E7 B7"]] },
  gain: { beat: 0.07, voices: [["bell", 0.3, "C6 F6 A6+C7"], ["brush", 0.4, "C8 . ."]] },
  loss: { beat: 0.14, voices: [["horn", 0.25, "Bb3 A3 Eb3 -"]] },
  good: { beat: 0.08, voices: [["bell", 0.3, "F5 A5 C6 D6 F6"]] },
  bad: { beat: 0.18, voices: [["horn", 0.25, "F2+B2 . F2+B2 - -"]] },
  doubtful: { beat: 0.11, voices: [["pluck", 0.3, "C4 D4 E4 F#4 . G#4"]] },
  secret: { beat: 0.08, voices: [["blip", 0.16, "B5 F5 B5 F5 B5 F5"]] },
  machine: {
    beat: 0.06,
    voices: [
      ["blip", 0.1, "C3 G3 D3 A3 E3 B3 F#3 C#4 G#3 D#4 C4 G4 E4 B4 G#4 D#5 C5 G5 E5 B5 G#5 D#6 C6 G6 . . . ."],
      ["bass", 0.5, "C2 . . . C2 . . . D2 . . E2 . . F#2 . G#2 . A#2 C3 D3 E3 . . . . . ."],
      ["bell", 0.3, ". . . . . . . . . . . . . . . . . . . . . . . . . . C7 -"],
    ],
  },
  heartbeat: { beat: 0.13, voices: [["bass", 0.9, "A1 F1 . . A1 F1 . ."]] },
  overshot: { beat: 0.06, voices: [["horn", 0.25, "F5 D5 B4 G#4 F4 D4 B3 G#3 F2+B2 - - -"]] },
  yours: { beat: 0.12, voices: [["bell", 0.35, "C6 F6"]] },
  sample: { beat: 0.1, voices: [["bell", 0.3, "F5 C6"]] },
  won: {
    beat: 0.12,
    voices: [
      ["horn", 0.22, "C4 D4 F4 G#4 A4 . F4 A4 C5 - D5 E5 A4+C5+F5 - - - - -"],
      ["bass", 0.6, "F2 - - - A2 - - - C3 - C2 - F2 - - - - -"],
    ],
  },
  lost: { beat: 0.32, voices: [["horn", 0.3, "C4 Ab3 E3 . F2 - -"]] },
};
