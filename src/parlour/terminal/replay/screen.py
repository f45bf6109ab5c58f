"""A replay on a whole screen: the game's own board, with the step in words beneath it."""

import asyncio
from collections.abc import Callable
from functools import partial

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import HSplit, Layout, Window
from prompt_toolkit.layout.controls import FormattedTextControl

from parlour.club.history.replay import Replay
from parlour.engine.errors import ParlourError
from parlour.terminal.drawing.window import whole_screen
from parlour.terminal.replay.page import Page

PLAY_SECONDS = 1.2
LEAST_LEAP = 10
_KEYS = " ←→ PgUp PgDn Home End 0-9 step · Space plays · ↑↓ Tab read more · Q quits"


def run(replay: Replay, step: int) -> None:
    asyncio.run(ReplayScreen(replay, step).run())


class ReplayScreen:
    def __init__(self, replay: Replay, step: int) -> None:
        self._replay = replay
        self._page = Page(replay.table.name, replay.frame(step))
        self._playing: asyncio.Task[None] | None = None
        rows = [
            Window(FormattedTextControl(self._title), height=1, style="class:title"),
            Window(FormattedTextControl(self._body, show_cursor=False), always_hide_cursor=True),
            Window(FormattedTextControl(_KEYS), height=1, style="class:keys"),
        ]
        self._app = whole_screen(Layout(HSplit(rows), rows[1]), self._bindings())

    async def run(self) -> None:
        await self._app.run_async(set_exception_handler=False)

    def _bindings(self) -> KeyBindings:
        last, page = self._replay.last, self._page
        leap = max(LEAST_LEAP, last // 50)
        moves = {"left": -1, "right": 1, "pageup": -leap, "pagedown": leap}
        actions: dict[str, Callable[[], object]] = {
            **{key: partial(self._move, by) for key, by in moves.items()},
            **{str(tenth): partial(self._jump, last * tenth // 10) for tenth in range(10)},
            **dict.fromkeys(("q", "Q", "escape", "c-c", "c-d"), self._quit),
            "home": partial(self._jump, 0),
            "end": partial(self._jump, last),
            "up": partial(page.scroll, -1),
            "down": partial(page.scroll, 1),
            "tab": page.turn_over,
            " ": self._play_or_pause,
        }
        keys = KeyBindings()
        for key, action in actions.items():
            keys.add(key)(partial(_pressed, action))
        return keys

    def _move(self, by: int) -> None:
        self._jump(self._page.frame.step + by)

    def _jump(self, step: int) -> None:
        self._pause()
        self._show(step)

    def _show(self, step: int) -> None:
        try:
            self._page.show(self._replay.frame(max(0, min(step, self._replay.last))))
        except ParlourError as error:
            self._quit(error)

    def _quit(self, error: ParlourError | None = None) -> None:
        self._pause()
        if not self._app.is_done:
            self._app.exit(exception=error) if error else self._app.exit()

    def _pause(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = None

    def _play_or_pause(self) -> None:
        if self._playing:
            self._pause()
        else:
            self._show((self._page.frame.step + 1) % (self._replay.last + 1))
            self._playing = self._app.create_background_task(self._play())

    async def _play(self) -> None:
        while self._page.frame.step < self._replay.last:
            await asyncio.sleep(PLAY_SECONDS)
            self._show(self._page.frame.step + 1)
            self._app.invalidate()
        self._playing = None

    def _title(self) -> str:
        step, last = self._page.frame.step, self._replay.last
        title = f" {self._replay.table.game.about.title} · replay · step {step:,} of {last:,}"
        return title + (" · playing" if self._playing else "")

    def _body(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        return self._page.fragments(max(20, size.columns), max(4, size.rows - 2))


def _pressed(action: Callable[[], object], _event: KeyPressEvent) -> None:
    action()
