"""A pack as a draft again, which checks as that same pack."""

from parlour.games.aclusl.rules.languages import LANGUAGES
from parlour.games.aclusl.rules.letters import ALPHABET
from parlour.games.aclusl.rules.pack import Pack
from parlour.games.aclusl.store.spreadsheets.draft import Detail, Draft, Row
from parlour.games.aclusl.store.spreadsheets.lettering import alphabets_of, implied_language


def draft_of(pack: Pack) -> Draft:
    """Laid out as it is exported. It names an alphabet only if the puzzles would imply another."""
    is_implied = pack.alphabets == alphabets_of(pack.puzzles, pack.shows_clues, pack.language)
    code = pack.language or ("en" if implied_language(pack.puzzles, pack.shows_clues) else "")
    optional = {
        "clues": "shown" * pack.shows_clues,
        "alphabet": "" if is_implied else (*pack.alphabets, ALPHABET)[0],
        "language": LANGUAGES[code].names.split()[0] if code in LANGUAGES else code,
    }
    given = [(name, text) for name, text in optional.items() if text]
    details = {name: Detail(text, f"B{n}") for n, (name, text) in enumerate(given, start=4)}
    header, rows = 4 + len(given), []
    for number, puzzle in enumerate(pack.puzzles, start=header + 1):
        a, b, c, d = (*puzzle.clues, "", "", "")[:4]
        rows.append(Row(number, (puzzle.solution, a, b, c, d), choices=puzzle.choices))
    return Draft(
        Detail(pack.title, "B1"),
        Detail(pack.description, "B2"),
        Detail(pack.mode.replace("-", " "), "B3"),
        tuple(rows),
        header=header,
        clues=details.get("clues", Detail("", "clues")),
        alphabet=details.get("alphabet", Detail("", "alphabet")),
        language=details.get("language", Detail("", "language")),
    )
