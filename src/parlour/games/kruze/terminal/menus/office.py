"""The Records Office and its six items."""

from contextlib import suppress

from parlour.club.db.database import Database
from parlour.club.errors import NotAllowed, NotFound
from parlour.club.history.halls import PLACES
from parlour.club.people.devices import Device
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.words import counted, whole_number
from parlour.games.kruze.store import office
from parlour.games.kruze.store.files import other_status
from parlour.games.kruze.terminal.menus.script import (
    UNDONE,
    Back,
    Item,
    News,
    Page,
    Question,
    Script,
    agrees,
    pick,
)
from parlour.games.kruze.terminal.menus.unlocking import master_code


class RecordsOffice:
    def __init__(
        self, database: Database, device: Device, name: str, table_id: str | None, status: str
    ) -> None:
        """It opens at the list that the table's best completed year belongs in."""
        self._database = database
        self._device = device
        self._name = name
        self._table_id = table_id
        self._status, self._level = status, office.LEVELS[0]
        for claim in self._claims()[:1]:
            self._status, self._level = claim.status, claim.level

    def run(self) -> Script[None]:
        news = News()
        while True:
            page, key = self._page(), None
            try:
                key = yield from pick(page, news, "1" if self._ready() else "6")
                if key == "6":
                    return
                news = yield from self._obey(key, page)
            except Back:
                if key is None:
                    return
                news = UNDONE
            except ParlourError as error:
                news = News(error.message, True)

    def _obey(self, key: str, page: Page) -> Script[News]:
        match key:
            case "1":
                return (yield from self._challenge())
            case "2":
                yield from self._review(News())
            case "3":
                return (yield from self._delete(page))
            case "4":
                prompt = f"Which level, from 1 (the best) to {office.LEVELS[-1]}?"
                level = whole_number((yield Question(page, "digit", prompt)).strip())
                if level is None or level not in office.LEVELS:
                    raise InvalidOption(f"The levels are 1 to {office.LEVELS[-1]}.")
                self._level = level
            case _:
                self._status = other_status(self._status)
        return News()

    def _challenge(self) -> Script[News]:
        claims = self._claims()
        if not claims:
            raise NotFound("Only a completed game has a score. Finish a year, then come back.")
        if not self._ready():
            raise NotAllowed(claims[0].objection)
        # Each entry moves the places of those that follow, so they are looked up afresh.
        while ready := self._ready():
            claim = ready[0]
            self._status, self._level = claim.status, claim.level
            prompt = f"Place {claim.place}! The name to write there (Enter for {claim.name}):"
            signed = (yield Question(self._page(), "line", prompt)).strip() or claim.name
            office.challenge(self._database, self._device, claim, signed)
            yield from self._review(News(f"{claim.name} takes place {claim.place}!"))
        return News()

    def _review(self, news: News) -> Script[None]:
        body = tuple(
            f"{place}. {each.name}, {counted(each.points, 'point')}"
            + (f" ({each.remark})" if each.remark else "")
            + (", this game" if each.table_id == self._table_id else "")
            for place, each in enumerate(self._champions(), 1)
        )
        speech = "My champions! I dust them every Tuesday."
        page = Page(self._list, speech, "glad", body=body or (f"All {PLACES} places are free.",))
        with suppress(Back):
            yield Question(page, "more", news=news)

    def _delete(self, page: Page) -> Script[News]:
        if not self._champions():
            raise NotFound(f"{self._list} is empty, so there is nothing to delete.")
        for prompt in (f"Delete {self._list}?", "Its games cannot enter again. Are you sure?"):
            if not (yield from agrees(page, prompt)):
                return UNDONE
        code = yield from master_code(self._database, page)
        office.delete_list(self._database, self._device, self._status, self._level, code)
        return News(f"{self._list} is deleted.")

    def _page(self) -> Page:
        claims, ready = self._claims(), self._ready()
        if ready:
            speech = f"The champions tremble! {ready[0].name} could take place {ready[0].place}."
        elif not claims:
            speech = "Finish a year, and you may challenge my champions. Level 1 is the best."
        elif claims[0].standing == "entered":
            speech = "Signed, stamped, and filed under suspiciously lucky."
        else:
            speech = claims[0].objection
        scores = tuple(
            f"{each.name}'s year as a {each.status.upper()}: level {each.level}, "
            + counted(each.points, "point")
            + (f" ({each.remark})" if each.remark else "")
            for each in claims
        )
        items = (
            Item("1", "Challenge the champions"),
            Item("2", f"Review {self._list}"),
            Item("3", f"Delete {self._list}"),
            Item("4", "Other levels"),
            Item("5", f"The {other_status(self._status).upper()} lists"),
            Item("6", "Back to the options"),
        )
        taken = [f"{each.name:<24.24} {each.points:>6,}" for each in self._champions()]
        places = enumerate([*taken, *["·"] * (PLACES - len(taken))], 1)
        aside = (self._list, *(f"{place:>2} {line}" for place, line in places))
        return Page("Records Office", speech, "glad" if ready else "calm", scores, items, (), aside)

    @property
    def _list(self) -> str:
        return f"{self._status.upper()} level {self._level}"

    def _champions(self) -> list[office.Champion]:
        return office.champions(self._database, self._status, self._level)

    def _claims(self) -> list[office.Claim]:
        return office.claims(self._database, self._device, self._table_id, self._name)

    def _ready(self) -> list[office.Claim]:
        return [claim for claim in self._claims() if claim.standing == "ready"]
