"""The small packs that a new one starts from."""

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

LIST_TEMPLATE = Pack(
    "my-first-list",
    "My first list",
    "One clue is enough. It is shown whole, and the players spell the solution.",
    "solution-only",
    (
        Puzzle("Delta", ("Low land where a river splits up as it meets the sea",)),
        Puzzle("Glacier", ("A slow river of ice",)),
        Puzzle("360", ("How many degrees make a full turn?",), ("90", "180", "400")),
    ),
    shows_clues=True,
)
