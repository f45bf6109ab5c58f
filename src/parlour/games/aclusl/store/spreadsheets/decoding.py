"""Bytes to text. A file that does not name its encoding is read in the one that looks right."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)

# What spreadsheets write when they do not write Unicode, the commonest first.
_LEGACY = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European (Windows)",
    "cp850": "Western European (DOS)",
}
_SAMPLE = 100_000

# What a wrong encoding makes of ordinary words.
_ODD = re.compile(
    r"""[\ufffd\u2500-\u259f\u02c6-\u02dd\u201a\xb4\xb8¤¦¨¯ƒ‰‡]      # marks that nobody types
    | (?<=[a-z])[À-ÖØ-ÞŒŠŽŸ] | (?<=[A-Z])[À-ÖØ-ÞŒŠŽŸ](?=[a-z])       # a capital inside a word
    | (?<=[A-Za-z])[^\x00-\x7f\xa0\xadÀ-ÖØ-öø-ž’‘–—…](?=[A-Za-zÀ-ž]) # a sign inside a word
    | [À-ÖØ-öø-ž]{4}                                                 # another alphabet
    """,
    re.VERBOSE,
)
# Rare in Western Europe, but common letters of Czech, Polish and Turkish have the same bytes.
_SHARED = re.compile("[ðþýøìæÐÞÝØÌÆÈ³¹]")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that is a guess which should be checked.

    Bytes that make no character become U+FFFD, so that their cell can be named.
    """
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), ""
    start = data[:400]
    if start.count(0) > len(start) // 4:
        is_little = start[1::2].count(0) > start[::2].count(0)
        return data.decode("utf-16-le" if is_little else "utf-16-be", "replace"), ""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    whole = len(text) - len(text.encode("ascii", "ignore")) - broken
    return (text, "") if whole >= broken else _decode_legacy(data)


def _decode_legacy(data: bytes) -> tuple[str, str]:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    oddities = {name: len(_ODD.findall(sample.decode(name, "replace"))) for name in _LEGACY}
    best = min(oddities, key=oddities.__getitem__)
    text = data.decode(best, "replace")
    is_sure = best == "cp1252" and not (_ODD.search(text) or _SHARED.search(text))
    return text, "" if is_sure else _LEGACY[best]
