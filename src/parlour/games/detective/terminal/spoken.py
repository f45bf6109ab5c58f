"""Plain mode: of a rival's turn, only the claim matters."""

from collections.abc import Container, Sequence

from parlour.games.detective.rules import events
from parlour.games.detective.rules.answers import spelled_out
from parlour.games.detective.rules.names import at, the
from parlour.games.detective.text.narration import narrate


def tell(event: events.DetectiveEvent, names: Sequence[str], ours: Container[int]) -> str:
    match event:
        case events.Threw(seat, number, limit, _, throw):
            return f"Turn {number} of {limit}: {names[seat]} throws {throw}." * (seat in ours)
        case events.Moved(seat, _, place, _):
            return f"{names[seat]} is {at(place)}." * (seat in ours)
        case events.Called(seat, place, codes, answer):
            verdict = spelled_out(answer).replace(" of the four", "")
            return f"{names[seat]} calls {', '.join(map(str, codes))} {at(place)}: {verdict}."
        case events.Summoned(seat, origin, place, caller, code):
            journey = f", who is called to {the(place)}" * (origin != place)
            return f"{names[caller]}'s code {code} is {names[seat]}{journey}."
    return narrate(event, names)
