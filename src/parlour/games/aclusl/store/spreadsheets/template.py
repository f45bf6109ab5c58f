"""The small pack that a new one starts from."""

from parlour.games.aclusl.rules.pack import Pack, Puzzle

TEMPLATE = Pack(
    "my-first-pack",
    "My first pack",
    "Three puzzles to show the way. Type over them, and add your own.",
    "solution-only",
    (
        Puzzle("Octopus", ("Has three hearts", "Its blood is blue", "Squirts ink", "Eight arms")),
        Puzzle("Saturn", ("Less dense than water", "Titan circles it", "Sixth planet", "Rings")),
        Puzzle("Piano", ("Hides felt hammers", "Has pedals", "Upright or grand", "Has 88 keys")),
    ),
)
