// The studio's score: a bright thinking tune in F, and the quiz show's dings and buzzers.

export const sounds = {
  music: {
    beat: 0.25,
    voices: [
      [
        "bass",
        0.45,
        `F2 . . C3 C2 . . F2 | D2 . . A2 A1 . . D2 | G2 . . D3 D2 . . G2 | C2 . . G2 C3 . E2 . |
         F2 . . C3 A2 . . F2 | Bb1 . . F2 B1 . . F2 | C2 . . A2 C2 . . G2 | F2 . . C2 F2 . . . `,
      ],
      ["brush", 0.07, ". . B7 . . B7 B7 ."],
      [
        "pluck",
        0.05,
        `. A3+E4 . . A3+C4 . A3+E4 . | . A3+F4 . . C4+F4 . A3+F4 . | . Bb3+F4 . . Bb3+D4 . Bb3+F4 . |
         . Bb3+E4 . . Bb3+D4 . Bb3+E4 . | . A3+Eb4 . . A3+C4 . A3+Eb4 . | . Bb3+D4 . . Ab3+D4 . Ab3+D4 . |
         . A3+F4 . . Bb3+E4 . Bb3+E4 . | . A3+D4 . . A3+C4 . . . `,
      ],
      [
        "bell",
        0.13,
        `A4 . C5 E5 . D5 . C5 | F5 - . . D5 . A4 . | Bb4 . D5 F5 . E5 . D5 | G5 - . . E5 . C5 . |
         A5 . G5 F5 . Eb5 . C5 | D5 . F5 . Ab5 - G5 F5 | A5 . F5 . G5 . E5 . | F5 - - . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . G4 Bb4 B4 |
         C5 - . . . . . . | . . . . . F4 G4 Ab4 | A4 - . . G4 - . . | F4 - . . . . . . `,
      ],
    ],
  },
  right: { beat: 0.1, voices: [["bell", 0.35, "A5"]] },
  wrong: { beat: 0.16, voices: [["blip", 0.2, "Bb2+B2 -"]] },
  tick: { beat: 0.01, voices: [["brush", 0.35, "E7"]] },
  sample: { beat: 0.08, voices: [["bell", 0.3, "F5 C6"]] },
  bankrupt: { beat: 0.07, voices: [["horn", 0.35, "C4 B3 A3 G3 F3 Eb3 Db3 B2 A2 - - -"]] },
  clue: { beat: 0.08, voices: [["bell", 0.28, "F5 A5 C6 F6"]] },
  solved: {
    beat: 0.1,
    voices: [
      ["horn", 0.2, "F4 . A4 C5 . Bb4 D5 . C5+F5+A4 - - - -"],
      ["bass", 0.6, "F2 . . A2 . Bb2 C3 . F2 - - - -"],
    ],
  },
};
