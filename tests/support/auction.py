"""A plug-in with nothing but rules. Its bids are secret, and all seats make them at once."""

from parlour import kit

LOTS, PURSE = 3, 6


class State(kit.Struct, frozen=True):
    lot: int
    purses: tuple[int, ...]
    bids: tuple[int | None, ...]
    points: tuple[int, ...]
    notes: tuple[str, ...]


class View(kit.BaseView, frozen=True):
    worth: int | None
    points: tuple[int, ...]
    purse: int | None
    note: str | None


class Bid(kit.Event, frozen=True):
    seat: int
    coins: int


class Sold(kit.Event, frozen=True):
    seat: int


class Noted(kit.Event, frozen=True):
    pass


class Hinted(kit.Event, frozen=True):
    coins: int


def mark(result):
    division = "Several people" if len(result.people) > 1 else "Against bots"
    why = "" if result.score else "it won no lot"
    return kit.Mark(f"{result.score} in lots", division, result.score, unranked=why)


RANKING = kit.Ranking(
    "The most valuable lots.",
    ("Against bots", "Several people"),
    mark,
    terms=("You must win a lot.",),
)


class Auction(
    kit.Game[kit.NoOptions, tuple[int, ...], State, View, kit.Command, Bid | Sold | Noted | Hinted],
    kit.Simultaneous,
    kit.Hints,
):
    about = kit.About(
        "auction", "Auction", "Outbid the rest.", 2, 3, has_hands=True, ranking=RANKING
    )

    def start(self, options, conditions, dice):
        seats = conditions.seats
        worths = tuple(dice.stream("lots").between(1, 9) for _ in range(LOTS))
        state = State(0, (PURSE,) * seats, (None,) * seats, (0,) * seats, ("",) * seats)
        return worths, kit.Step(state)

    def acting(self, state):
        return tuple(seat for seat, bid in enumerate(state.bids) if bid is None)

    def round(self, state):
        return state.lot

    def to_act(self, state):
        return self.acting(state)[0] if state.lot < LOTS else None

    def view(self, setup, state, seat):
        worth = setup[state.lot] if state.lot < LOTS else None
        if seat is None:
            return View(worth, state.points, None, None)
        return View(worth, state.points, state.purses[seat], state.notes[seat] or None)

    def choices(self, view):
        return (
            kit.offer("bid", "Bid", coins=range(view.purse + 1)),
            kit.offer("hint", "Hint", "aside"),
            kit.offer("note", "Make a note", "aside", text=str),
        )

    def hint(self, view, topic):
        return min(view.purse, view.worth // 2)

    def apply(self, setup, state, seat, action, now, dice):
        if isinstance(action, kit.AskHint):
            return kit.Step(state, (Hinted(action.advice, audience=seat),))
        if action.verb == "note":
            notes = kit.with_seat(state.notes, seat, action.values[0])
            return kit.Step(kit.replace(state, notes=notes), (Noted(audience=seat),))
        coins = int(action.values[0])
        purses = kit.with_seat(state.purses, seat, state.purses[seat] - coins)
        bids, events = kit.with_seat(state.bids, seat, coins), (Bid(seat, coins, audience=seat),)
        if None in bids:
            return kit.Step(kit.replace(state, purses=purses, bids=bids), events)
        buyer = bids.index(max(bids))
        points = kit.with_seat(state.points, buyer, state.points[buyer] + setup[state.lot])
        after = State(state.lot + 1, purses, (None,) * len(bids), points, state.notes)
        return kit.Step(after, (*events, Sold(buyer)))

    def outcome(self, state):
        if state.lot < LOTS:
            return None
        best = max(state.points)
        return kit.Outcome(tuple(s for s, n in enumerate(state.points) if n == best), state.points)

    def narrate(self, event, names):
        match event:
            case Bid(seat, coins):
                return f"{names[seat]} bids {coins}."
            case Sold(seat):
                return f"Sold to {names[seat]}."
            case Hinted(coins):
                return f"Try {coins}."
        return "Noted."


def disguise(setup, state, seat, dice):
    purses = tuple(n if s == seat else dice.below(PURSE) for s, n in enumerate(state.purses))
    worths = tuple(n if lot <= state.lot else dice.between(1, 9) for lot, n in enumerate(setup))
    return worths, kit.replace(state, purses=purses)
