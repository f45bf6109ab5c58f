"""Faces, and a line-up of near-alikes."""

from msgspec import Struct

from parlour.engine.dice import Stream
from parlour.engine.words import listed
from parlour.games.inspector.rules.tuning import LINE_UP

FEATURES = {
    "hair": ("bald", "short", "long", "curly"),
    "eyes": ("plain", "spectacles", "shades", "eyepatch"),
    "whiskers": ("clean-shaven", "moustache", "beard", "goatee"),
    "mark": ("unmarked", "scar", "earring", "plaster"),
    "neck": ("tie", "bow-tie", "scarf", "chain"),
}
_PHRASES = {
    "bald": "a bald head",
    "short": "short hair",
    "long": "long hair",
    "curly": "curly hair",
    "plain": "nothing over the eyes",
    "spectacles": "spectacles",
    "shades": "shades",
    "eyepatch": "an eyepatch",
    "clean-shaven": "no whiskers",
    "unmarked": "no mark",
    "earring": "an earring",
}


class Face(Struct, frozen=True):
    """Each feature is one of its four words in `FEATURES`."""

    hair: str
    eyes: str
    whiskers: str
    mark: str
    neck: str


def draw_line_up(dice: Stream) -> tuple[Face, ...]:
    """Faces that each differ in one feature from a model who is not among them.

    Grinbow is drawn from these afterwards, so the line-up alone says nothing of which he is.
    """
    model = {feature: dice.pick(words) for feature, words in FEATURES.items()}
    changes = [(f, word) for f, words in FEATURES.items() for word in words if word != model[f]]
    return tuple(Face(**(model | {f: word})) for f, word in dice.shuffled(changes)[:LINE_UP])


def say_face(face: Face) -> str:
    words = (getattr(face, feature) for feature in FEATURES)
    return listed(_PHRASES.get(word, f"a {word}") for word in words)
