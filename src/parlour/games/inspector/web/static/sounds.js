// The city's score: a prowling figure in E minor, and what is heard in the street.

export const sounds = {
  music: {
    beat: 0.21,
    voices: [
      [
        "bass",
        0.45,
        `E2 . . E2 . G2 A2 . | E2 . . E2 . D2 B1 . | C2 . . C2 . E2 G2 . | B1 . . B1 . F#2 A2 . |
         A1 . . A1 . C2 E2 . | E2 . . E2 . G2 B2 . | F2 . . F2 . A2 C2 . | B1 . B1 . . . D#2 . `,
      ],
      ["brush", 0.06, "A7 . E8 A7 . . E8 ."],
      [
        "pluck",
        0.13,
        `. . B3 . E4 F#4 G4 - | - . . . . . . . | . . G4 . A4 B4 E4 - | D#4 - - . . . . . |
         . . C4 . E4 A4 C5 - | B4 - G4 . E4 - . . | A4 - F4 . C4 - E4 . | F#4 - - - . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . `,
      ],
      ["pad", 0.04, "G3+B3 - - - - - - - - - - - - - - - G3+C4 - - - - - - - F#3+B3 - - - - - - -"],
    ],
  },
  step: { beat: 0.03, voices: [["brush", 0.4, "A4"]] },
  steps: { beat: 0.17, voices: [["brush", 1, "E5 B4 E5 B4"], ["bass", 0.4, "A2 E2 A2 E2"]] },
  thump: { beat: 0.14, voices: [["bass", 0.9, "A1"], ["brush", 0.8, "C3"]] },
  "high-beep": { beat: 0.4, voices: [["horn", 0.3, "A5"], ["bell", 0.2, "A6"]] },
  "low-beep": { beat: 0.4, voices: [["horn", 0.5, "A2"]] },
  siren: { beat: 0.22, voices: [["horn", 0.3, "B5 F#5 B5 F#5"]] },
  dog: { beat: 0.08, voices: [["pluck", 0.6, "G3 D3 . G3 C3"], ["brush", 0.7, "G5 D5 . G5 C5"]] },
  phaser: { beat: 0.025, voices: [["blip", 0.2, "E7 C7 A6 F6 D6 B5"]] },
  shot: { beat: 0.12, voices: [["brush", 1, "E6"], ["bass", 0.8, "E2"]] },
  tick: { beat: 0.02, voices: [["blip", 0.12, "C7"]] },
  weather: { beat: 0.25, voices: [["brush", 0.4, "E6 G6 B6 G6"]] },
  danger: { beat: 0.14, voices: [["horn", 0.3, "E3+Bb3 . F3+B3 - -"]] },
  sample: { beat: 0.07, voices: [["blip", 0.14, "E6 B6"]] },
  paid: { beat: 0.08, voices: [["bell", 0.28, "G5 B5 E6 G#6"]] },
  won: { beat: 0.14, voices: [["horn", 0.24, "B3 E4 G4 . A4 B4 . E4+G#4+E5 - - - -"]] },
  lost: { beat: 0.26, voices: [["horn", 0.32, "B3 G3 F3 E3 - -"]] },
};
