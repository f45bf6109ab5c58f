"""Every screen of the shell and of the games, opened one after another on a page of the host's."""

from datetime import date

from parlour import registry
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle
from parlour.club.tables.table import Seat
from tests.games.inspector.staging import SCENES
from tests.games.kruze import staging as kruze
from tests.support.browsing import connected, settled
from tests.support.finishing import finish
from tests.support.staged import table_for

ADA, BOT = Seat("Ada", TERMINAL.id), Seat("", bot=2)
CROWD = [Seat(name, TERMINAL.id) for name in ("Ada", "Bartholomew", "Cy", "Di", "Ed", "Flo")]


class Tour:
    """Each of the generators stops at a screen, and gives its name."""

    def __init__(self, page, server):
        self.page, self.server = page, server

    def deal(self, game, seats=(ADA,), **options):
        options = registry.about(game).options(**options)
        table = lifecycle.open_table(self.server.database, TERMINAL, game, options, seats, "tour")
        return self.visit(table.id)

    def visit(self, table_id):
        self.page.goto(f"{self.server.url}/table/{table_id}")
        connected(self.page)
        return table_id

    def press(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.evaluate("(control) => control.click()")
            settled(self.page)

    def dialogs(self, *names):
        for name in names:
            self.page.evaluate("(id) => document.getElementById(id).showModal()", name)
            yield name
            self.page.keyboard.press("Escape")

    def shell(self):
        ended = finish(self.server.database, self.deal("detective")).id
        self.deal("detective", [ADA, BOT, Seat()])
        yield "lobby"
        yield from self.dialogs("seats", "help", "volumes", "confirm")
        code = self.page.inner_text("#lobby .code")
        self.deal("diamond")
        for name, path in {
            "home": "/",
            "new-diamond": "/new/diamond",
            "new-aclusl": "/new/aclusl?seat-1=here&seat-2=bot-2",
            "code": "/join",
            "players": "/players",
            "daily": "/daily",
            "archive": f"/daily/diamond/{date.today()}",
            "hall": "/hall/detective",
            "share": f"/table/{ended}/share",
        }.items():
            self.page.goto(self.server.url + path)
            yield name
        self.page.context.clear_cookies()
        self.page.goto(f"{self.server.url}/join/{code}")
        yield "join"

    def diamond(self):
        table_id = self.deal("diamond")
        yield "start"
        self.press("#witch-14", "#troll-14", "#golem-20", "#mummy-21", "[data-line=odds]")
        yield "odds"
        yield from self.dialogs("accuse", "file-witch")
        finish(self.server.database, table_id)
        self.page.wait_for_selector(".chart")
        yield "verdict"

    def detective(self):
        table_id = self.deal("detective", [ADA, BOT, BOT], first=1)
        yield "move"
        self.press(".place button")
        yield "call"
        self.press("#pass")
        self.page.wait_for_selector(".place button")
        yield "claimed"
        yield from self.dialogs("notebook", "claims")
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.url}/table/{table_id}/watch")
        yield "television"
        table_id = self.deal("detective", CROWD)
        self.press(".place button")
        yield "shared"
        self.press("#cover-1")
        self.page.wait_for_selector("#uncovered")
        yield "uncovered"
        self.visit(finish(self.server.database, self.deal("detective")).id)
        self.page.wait_for_selector(".verdicts", state="attached")
        yield "verdict"

    def aclusl(self):
        self.deal("aclusl")
        yield "packs"
        self.deal("aclusl", CROWD[:4], pack="states", scoring="dollars")
        yield "wheel"
        yield from self.dialogs("statistics", "options", "restore", "puzzles", "quit")
        table_id = self.deal("aclusl", pack="states", skill="expert", puzzles=1)
        self.press('[data-line="guess T"]', '[data-line="guess Q"]', '[data-line="guess N"]')
        yield "guessing"
        finish(self.server.database, table_id)
        self.page.wait_for_selector("#summary")
        yield "finale"

    def inspector(self):
        seen = set()
        for name, stage in SCENES.items():
            match = stage()
            if (scene := (match.view().scene.name, match.view().paused)) not in seen:
                seen.add(scene)
                self.visit(table_for(self.server.database, match))
                yield name
            if name == "street":
                yield from self.dialogs("places", "inventory", "notebook", "prompt", "help-now")

    def kruze(self):
        good, doubtful = kruze.find("good")[0], kruze.find("doubtful")[0]
        for name, match in {
            "start": kruze.fresh(),
            "special": kruze.landed(good, rolls=9),
            "doubtful": kruze.landed(doubtful, rolls=9),
            "transporter": kruze.landed(kruze.first("expense"), months=1, rolls=9),
            "stretch": kruze.in_stretch(29, tries=6, overshoots=3),
        }.items():
            table_id = self.visit(table_for(self.server.database, match))
            yield name
            if name == "doubtful":
                self.press("#hint")
                yield "hinted"
                yield from self.dialogs("assets", "day-data", "help-now", "abort", "quit")
        finish(self.server.database, table_id)
        self.page.wait_for_selector(".ending")
        yield "ending"
        self.visit(table_for(self.server.database, kruze.landed(good, months=1, rolls=9)))
        self.press("#go")
        yield "drawn"
        self.deal("kruze", CROWD)
        self.press("#go")
        yield "race"
        for name, path in {"menu": "/kruze", "office": "/kruze/office"}.items():
            self.page.goto(self.server.url + path)
            yield name

    def plugin(self):
        """The default screen, which needs the `auction` fixture."""
        table_id = self.deal("auction", [ADA, BOT])
        yield "bidding"
        finish(self.server.database, table_id)
        self.page.wait_for_selector(".seed")
        yield "scores"
        self.deal("auction", CROWD[:2])
        self.press(".covers button")
        yield "shared"
