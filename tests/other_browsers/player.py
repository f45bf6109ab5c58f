"""A player at a browser that WebDriver drives, who does on the page what a bot would."""

from contextlib import suppress

from parlour.club.tables.session import Session
from parlour.engine.game import BEST
from tests.support.serving import eventually
from tools.webdriver import Refused

FINDS = "(each) => document.readyState === 'complete' && !!document.querySelector(each)"
BRING_NEAR = """(selector) => {
  for (const each of document.getAnimations()) {
    if (each.effect.getTiming().iterations < 99) each.finish();
  }
  document.querySelector(selector).scrollIntoView({ block: "center", behavior: "instant" });
}"""


class Player:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.press, self.type = browser.press, browser.type
        browser.go(server.host_link)
        self.wait_for('a[href="/data"]')

    def go(self, path):
        self.browser.go(self.server.url + path)

    def sees(self, selector):
        with suppress(Refused):  # One page is giving way to the next.
            return self.browser.run(FINDS, selector)

    def wait_for(self, selector):
        try:
            eventually(lambda: self.sees(selector))
        except AssertionError:
            raise AssertionError(f"{selector} never came. {self.take_faults()}") from None

    def text_of(self, selector):
        self.wait_for(selector)
        return self.browser.run("(each) => document.querySelector(each).textContent", selector)

    def click(self, *selectors):
        for selector in selectors:
            self.wait_for(selector)
            self.browser.run(BRING_NEAR, selector)
            self.browser.click(selector)

    def sees_change(self, selector):
        def markup():
            return self.browser.run("(each) => document.querySelector(each).outerHTML", selector)

        before = markup()
        eventually(lambda: markup() != before)

    def take_faults(self):
        faults = self.browser.run("() => sessionStorage.faults ?? ''")
        self.browser.run("() => { delete sessionStorage.faults }")
        return faults

    def play(self, game, query, make_move, strength=BEST):
        """Open a table from its form, and play to the end. Returns the finished table."""
        self.go(f"/new/{game}?{query}")
        self.click("main form button.primary")
        self.wait_for("#scene[data-connection=online]")
        table_id = self.browser.run("() => location.pathname").split("/")[2]
        session = Session(self.server.database, table_id)
        bot, heard = session.table.game.bot(strength), -1
        while (table := session.table).status == "playing":
            if table.to_act == 0:
                self.wait_for(f'#scene:not([aria-busy=true]) #stage[data-move="{table.move}"]')
                for event in session.history(0, heard):
                    bot.observe(event)
                match, heard = session.match(), table.step
                make_move(self, match.format(bot.choose(match.view(), match.bot_dice())), match)
            eventually(lambda: self._has_moved_on(session, table.move))
        self.wait_for("#stage[data-status=ended]")
        return table

    def _has_moved_on(self, session, move):
        session.refresh()
        if session.table.move == move and self.sees("#confirm[open]"):
            self.click("#confirm [value=yes]")
        return session.table.move > move
