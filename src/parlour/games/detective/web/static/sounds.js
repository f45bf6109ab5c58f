// The town's score: a slow walking blues in C minor, under a muted horn.

export const sounds = {
  music: {
    beat: 0.26,
    voices: [
      [
        "bass",
        0.5,
        `C2 - . Eb2 - . G2 - . Ab2 - G2 | C2 - . G2 - . Bb2 - . G2 - . |
         F2 - . Ab2 - . C3 - . B2 - Ab2 | C2 - . Eb2 - . G2 - . A2 - . |
         Ab2 - . Eb2 - . G2 - . D2 - F2 | C2 - . G1 - . C2 - . B1 - . `,
      ],
      ["brush", 0.1, "C8 . . C8 . A7"],
      [
        "pad",
        0.05,
        `Eb3+G3+D4 - - - - - - - - - - - | - - - - - - . . . . . . |
         Eb3+Ab3+C4 - - - - - - - - - - - | Eb3+G3+D4 - - - - - - - - - - - |
         Gb3+C4+Eb4 - - - - - F3+B3+D4 - - - - - | Eb3+G3+C4 - - - - - - - - . . . `,
      ],
      [
        "horn",
        0.11,
        `. . . . . G4 Eb4 - - D4 - C4 | G3 - - - - - . . . . . . |
         . . . . . C5 Ab4 - - G4 - F4 | F#4 - G4 - - - - - . . . . |
         . . Eb4 Gb4 - Ab4 G4 - - F4 - D4 | C4 - - - - - . . . . . . |
         . . . . . . . . . . . . | . . C4 Eb4 - F4 G4 - - Bb4 - - |
         Ab4 - - - - F4 . . . . . . | . . G4 Bb4 - C5 D5 - - C5 - - |
         Eb5 - - C5 - Ab4 G4 - - B3 - D4 | C4 - - - - - - - . . . . `,
      ],
    ],
  },
  die: { beat: 0.06, voices: [["brush", 0.8, "G6 . D6 A6 . . F6"]] },
  yours: { beat: 0.14, voices: [["bell", 0.35, "G5 C6"]] },
  step: { beat: 0.05, voices: [["brush", 0.9, "C5"], ["bass", 0.3, "G2"]] },
  yes: { beat: 0.08, voices: [["bell", 0.3, "Eb6"]] },
  no: { beat: 0.08, voices: [["pluck", 0.25, "C3"]] },
  whistle: { beat: 0.045, voices: [["bell", 0.16, "A6 B6 A6 B6 A6 B6 . . A6 B6 A6 B6 A6 B6 A6 B6"]] },
  pencil: { beat: 0.06, voices: [["brush", 0.5, "B7 G7"]] },
  sample: { beat: 0.11, voices: [["bell", 0.3, "C5 G5"]] },
  won: {
    beat: 0.13,
    voices: [
      ["horn", 0.22, "G3 Bb3 C4 Eb4 - F4 F#4 G4 - E4+A4+D5 - - - - -"],
      ["bass", 0.6, "C2 - - Ab2 - - G2 - - C2 - - - - -"],
    ],
  },
  lost: { beat: 0.3, voices: [["horn", 0.3, "G3 F#3 F3 Eb3+A2 - - -"]] },
};
