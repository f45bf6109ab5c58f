"""Faces and paintings. Each has its words with it, so that none depends on colour."""

from parlour.games.inspector.rules.faces import FEATURES, Face
from parlour.games.inspector.rules.paintings import Painting
from parlour.terminal.drawing import canvas as c
from parlour.terminal.drawing.canvas import GOLD, SOFT, Canvas

_HEAD = """
  ╭───────╮
  │       │
  │ o   o │
  (   L   )
  │  ───  │
  ╰─╮___╭─╯
"""
_HAIR = "#c08a52"
# For each feature, the strokes that are laid over the head: a column, a row, a picture, a style.
_STROKES: dict[str, tuple[tuple[int, int, str, str], ...]] = {
    "short": ((2, 0, "▄███████▄\n▀       ▀", _HAIR),),
    "long": ((1, 0, "▄█████████▄", _HAIR), *((x, 1, "██\n" * 4, _HAIR) for x in (1, 10))),
    "curly": ((1, 0, " @@@@@@@@@\n@@@     @@@", _HAIR),),
    "spectacles": ((3, 2, "(o)─(o)", c.CYAN),),
    "shades": ((3, 2, "███▀███", SOFT),),
    "eyepatch": ((3, 2, "▐█▌", SOFT), (6, 1, "_.-'", SOFT)),
    "moustache": ((4, 4, "▄▀▀▀▄", _HAIR),),
    "beard": ((3, 4, "▓▓───▓▓\n▀▓▓▓▓▓▀", _HAIR),),
    "goatee": ((5, 5, "▀█▀", _HAIR),),
    "scar": ((8, 3, "≠", f"bold {c.RED}"),),
    "earring": ((12, 3, "o", f"bold {GOLD}"), (11, 3, "-", GOLD)),
    "plaster": ((3, 3, "[+]", c.WHITE),),
    "tie": ((4, 6, "\\ ▼ /", c.RED),),
    "bow-tie": ((4, 6, " ►●◄", c.PINK),),
    "scarf": ((4, 6, "▒▒▒▒▒", c.GREEN),),
    "chain": ((4, 6, "°ooo°", GOLD),),
}
_LABELS = {"short": "short hair", "long": "long hair", "curly": "curly hair", "plain": "bare eyes"}
_SHAPES = {
    "circle": ("●", " ▄███▄\n▐█████▌\n ▀███▀"),
    "square": ("■", "▐█████▌\n▐█████▌\n▐█████▌"),
    "triangle": ("▲", "   █\n ▄███▄\n▄█████▄"),
    "star": ("★", "  ▄█▄\n▀█████▀\n █▀ ▀█"),
}
_PIGMENTS = {"red": "#e5392f", "blue": "#3b78f0", "yellow": "#e6b800", "green": "#1fa34a"}
_GROUNDS = {"black": ("#000000", "#ffffff"), "white": ("#ffffff", "#000000")}


def portrait(face: Face) -> Canvas:
    """13 columns by 12 rows."""
    picture = Canvas(13, 12)
    picture.art(0, 0, _HEAD, c.SKIN)
    picture.put(1, 6, "▄██     ██▄", c.DIM)
    for row, feature in enumerate(FEATURES, 7):
        word = getattr(face, feature)
        for stroke in _STROKES.get(word, ()):
            picture.art(*stroke)
        picture.centre(row, _LABELS.get(word, word))
    return picture


def painting(work: Painting) -> Canvas:
    """19 columns by 11 rows."""
    ground, ink = _GROUNDS[work.ground]
    cloth = Canvas(17, 8)
    for y in range(cloth.height):
        cloth.put(0, y, " " * cloth.width, f"on {ground}")
    for place, quarter in enumerate(work.quarters):
        x, y = 9 * (place % 2), 4 * (place // 2)
        sign, shape = _SHAPES[quarter.shape]
        cloth.art(x, y, shape, f"{_PIGMENTS[quarter.colour]} on {ground}")
        cloth.put(x, y + 3, f"{sign} {quarter.colour}".center(7), f"{ink} on {ground}")
    hung = Canvas(19, 11)
    hung.paste(0, 0, cloth.framed(style=GOLD, edges=c.THICK))
    hung.centre(10, f"on {work.ground}")
    return hung
