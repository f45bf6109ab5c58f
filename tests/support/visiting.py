"""A visitor to the static site, at one tab of Chromium."""

from copy import deepcopy

from playwright.sync_api import expect

from parlour import new_match, registry
from parlour.engine.game import BEST
from tests.support.pressing import ARROWS, ENTER

KEYS = dict(zip(ARROWS.values(), ("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"), strict=True))


def at_move(number):
    return f'#scene:not([aria-busy=true]) #stage[data-move="{number}"]'


def play_to_the_end(player, make_move, seed, strength=BEST, **options):
    """A match here follows the browser's move for move, and its bot says what to press."""
    match = new_match(make_move.__name__, seed, **options)
    bot = registry.load(make_move.__name__).bot(strength)
    events = match.opening
    while match.to_act() is not None:
        for event in events:
            bot.observe(event)
        player.wait_for(at_move(match.move))
        line = match.format(bot.choose(match.view(), match.bot_dice()))
        make_move(player, line, deepcopy(match, {id(match.game): match.game}))
        events = match.play(line).events
        player.wait_for(f"{at_move(match.move)}, #confirm[open]")
        if player.sees("#confirm[open]"):
            player.click("#confirm [value=yes]")
    player.wait_for("#stage[data-status=ended]")
    return match


class Tab:
    def __init__(self, page, host):
        self.page, self.host = page, host
        self.shown = page.frame_locator("iframe.shown")

    def go(self, path="/"):
        self.page.goto(self.host.url + ("" if path == "/" else f"#{path}"))
        return self

    def another(self, path="/"):
        return Tab(self.page.context.new_page(), self.host).go(path)

    @property
    def path(self):
        return self.page.url.partition("#")[2] or "/"

    @property
    def frame(self):
        return self.page.locator("iframe.shown").element_handle().content_frame()

    def wait_for(self, selector):
        self.shown.locator(selector).first.wait_for(state="attached")

    def sees(self, selector):
        return self.shown.locator(selector).count() > 0

    def reads(self, text):
        expect(self.shown.get_by_text(text).first).to_be_visible()

    def click(self, *selectors):
        for selector in selectors:
            self.shown.locator(selector).first.click()

    def press(self, key):
        self.page.keyboard.press(KEYS.get(key, key))

    def type(self, selector, text):
        self.shown.locator(selector).fill(text.removesuffix(ENTER))
        if text.endswith(ENTER):
            self.press("Enter")

    def open_table(self, game, query=""):
        self.go(f"/new/{game}?{query}").click(f"form[action$='/new/{game}'] button.large")
        return self.at_table()

    def at_table(self, move=0):
        self.wait_for(f'#scene[data-connection=online] #stage[data-move="{move}"]')
        return self

    def ask(self, hour):
        """A move of Diamond Thief."""
        move = int(self.shown.locator("#stage").get_attribute("data-move"))
        self.click(f"#troll-{hour}")
        self.wait_for(at_move(move + 1))
