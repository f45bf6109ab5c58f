"""The one gate for text that users type: it comes out as a single printable line, or not at all."""

import unicodedata

from parlour.engine.errors import InvalidAction, InvalidOption, ParlourError

MAX_LINE = 500
MAX_NAME = 24

# These reorder the text around them, so one player's name could rewrite a sentence about another.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

_ALIKE = str.maketrans(
    dict.fromkeys("`\u2018\u2019\u201b\u02b9\u02bb\u02bc\u2032", "'")
    | dict.fromkeys("\u2010\u2012\u2013\u2014\u2015\u2212", "-")
    | {"\u0131": "i"}
)


def clean_line(
    text: str,
    what: str = "line",
    limit: int = MAX_LINE,
    refusal: type[ParlourError] = InvalidAction,
) -> str:
    """Compose `text` and trim its spare spaces; refuse what a terminal would obey, not show."""
    if len(text) > max(limit, MAX_LINE) * 4:
        raise refusal(_too_long(what, limit))
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text.strip("\r\n").replace("\t", " "))
        for character in text:
            category = unicodedata.category(character)
            if category == "Cs":
                raise refusal(f"That {what} is not UTF-8 text. Type it again.")
            if category == "Cc" or character in _DIRECTION_CONTROLS:
                raise refusal(f"That {what} has a control character in it. Use plain text.")
    text = " ".join(text.split())
    if len(text) > limit:
        raise refusal(_too_long(what, limit))
    return text


def clean_name(text: str) -> str:
    """A player's name, fit to show anywhere."""
    name = clean_line(text, "name", MAX_NAME, InvalidOption)
    if not name_key(name):
        raise InvalidOption("A name needs at least one letter.")
    return name


def name_key(name: str, exact: bool = False) -> str:
    """What two names share when they are the same name. Invisible characters do not count.

    Nor, unless it is to be `exact`, does the kind of apostrophe, hyphen or i.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    key = " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
    # By now, an acute accent typed as an apostrophe is a space and a mark, and İ an i and a dot.
    return key if exact else key.replace(" \u0301", "'").replace("i\u0307", "i").translate(_ALIKE)


def quoted(text: str, limit: int = 30) -> str:
    """Text from outside, made short and harmless enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:limit])
    return f'"{shown}{"…" if len(text) > limit else ""}"'


def _too_long(what: str, limit: int) -> str:
    return f"That {what} is too long: keep it to {limit} characters."
