// The museum's score: a tiptoeing waltz in D minor, and a voice for each suspect.

export const sounds = {
  music: {
    beat: 0.3,
    voices: [
      [
        "bass",
        0.5,
        `D2 . . A2 . . | D2 . . F2 . . | G2 . . D2 . . | A2 . . C#2 . . |
         D2 . . A2 . . | Bb1 . . F2 . . | E2 . . A1 . . | D2 . . A1 . . `,
      ],
      [
        "pluck",
        0.07,
        `. F3+A3 F3+A3 . F3+A3 . | . F3+A3 F3+A3 . F3+A3 . | . G3+Bb3 G3+Bb3 . G3+Bb3 . |
         . G3+C#4 G3+C#4 . E3+A3 . | . F3+A3 F3+A3 . F3+A3 . | . F3+D4 F3+D4 . F3+Bb3 . |
         . G3+Bb3 G3+Bb3 . G3+C#4 . | . F3+A3 F3+A3 . . . `,
      ],
      [
        "bell",
        0.2,
        `A4 . D5 F5 . E5 | D5 . G#4 A4 - . | Bb4 . D5 G5 . F5 | E5 . Bb4 A4 - . |
         A4 . D5 F5 . A5 | G#5 . A5 F5 - D5 | G5 . E5 C#5 . E5 | D5 - - . . . |
         . . . F5 E5 D5 | A5 - - . . . | . . . Bb5 A5 G5 | C#5 - - E5 - . |
         . . . D5 E5 F5 | D6 - - Bb5 - . | G5 . Bb4 A4 . C#5 | D5 - - . . . |
         . . . . . . | D4 . Eb4 D4 . . | . . . . . . | E4 . F4 E4 . . |
         . . . . . . | F4 . G4 G#4 . . | . . . A4 . . | . . . . . . `,
      ],
    ],
  },
  witch: { beat: 0.055, voices: [["blip", 0.16, "B5 G5 Bb5 F#5 A5 F5"]] },
  troll: { beat: 0.12, voices: [["horn", 0.45, "G2 C3 A2"]] },
  vampire: { beat: 0.09, voices: [["horn", 0.16, "D4+F4 C#4+E4 D4+A4 -"]] },
  mummy: { beat: 0.09, voices: [["pluck", 0.3, "E3 F3 G#3 F3"]] },
  golem: { beat: 0.15, voices: [["bass", 0.8, "D2 D2"], ["brush", 0.7, "A3 D3"]] },
  diamond: { beat: 0.06, voices: [["bell", 0.22, "D6 F#6 A6 D7"]] },
  hint: { beat: 0.11, voices: [["bell", 0.3, "A5 E6"]] },
  sample: { beat: 0.11, voices: [["bell", 0.3, "D5 A5"]] },
  pencil: { beat: 0.06, voices: [["brush", 0.5, "C8 A7"]] },
  step: { beat: 0.04, voices: [["brush", 0.6, "E5"]] },
  won: {
    beat: 0.12,
    voices: [
      ["horn", 0.25, "A3 D4 F#4 A4 - G4 B4 D5+F#4+A4 - - - -"],
      ["bell", 0.25, ". . . . . . . D6 F#6 A6 D7 -"],
      ["bass", 0.6, "D2 - - A2 - G2 - D2 - - - -"],
    ],
  },
  lost: { beat: 0.26, voices: [["horn", 0.35, "F3 D3 Bb2 G#2 A2 - -"]] },
};
