"""The terminal game on a whole screen, with single keys, the mouse, completion and history."""

import asyncio
from contextlib import suppress
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import AnyContainer, Float, FloatContainer, HSplit, Layout, Window
from prompt_toolkit.layout.controls import FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.widgets import TextArea

from parlour.club.db.notifications import POLL_SECONDS
from parlour.club.errors import StoreError
from parlour.engine.text import MAX_LINE
from parlour.terminal.drawing.window import whole_screen
from parlour.terminal.full_screen.attention import Attention
from parlour.terminal.full_screen.completion import LineCompleter
from parlour.terminal.full_screen.display import LOG_LINES, Display
from parlour.terminal.full_screen.keyboard import Keyboard
from parlour.terminal.play.dialogue import Dialogue
from parlour.terminal.screen import Animated, BellAndMouse

BOT_SECONDS = 1.2
FRAME_SECONDS = 0.025


def run(dialogue: Dialogue, resumed: bool, high_contrast: bool) -> None:
    asyncio.run(FullScreen(dialogue, high_contrast).run(resumed))


class FullScreen:
    def __init__(self, dialogue: Dialogue, high_contrast: bool) -> None:
        self._dialogue = dialogue
        self._client = dialogue.client
        self._display = Display(dialogue, lambda key: self._keyboard.click(key))
        self._attention = Attention(self._display.scene)
        self._input = TextArea(
            height=1,
            multiline=False,
            wrap_lines=False,
            prompt=self._prompt,
            completer=LineCompleter(dialogue),
            complete_while_typing=False,
            accept_handler=lambda buffer: self._keyboard.accept(buffer),
        )
        self._input.buffer.on_text_changed += _cut_short
        self._keyboard: Keyboard = Keyboard(
            dialogue, self._display, self._input.buffer, self._attention
        )
        rows: list[AnyContainer] = [
            Window(FormattedTextControl(self._title), height=1, style="class:title"),
            Window(FormattedTextControl(self._body)),
            self._input,
            Window(FormattedTextControl(self._keys), height=1, style="class:keys"),
        ]
        menu = Float(CompletionsMenu(max_height=12), xcursor=True, ycursor=True)
        self._app = whole_screen(
            Layout(FloatContainer(HSplit(rows), [menu]), self._input),
            self._keyboard.bindings(),
            Condition(lambda: BellAndMouse.of(dialogue.screen).wants_mouse(self._view())),
            high_contrast,
        )

    async def run(self, resumed: bool) -> None:
        if resumed:
            self._dialogue.take_up()
        news = self._dialogue.news(briefly=True)
        self._dialogue.take_bells()  # What is past does not ring.
        self._display.say(news[-3:] if resumed else news)
        playing: asyncio.Future[Any] = asyncio.gather(self._play(), self._animate())
        showing = asyncio.create_task(self._app.run_async(set_exception_handler=False))
        await asyncio.wait([playing, showing], return_when=asyncio.FIRST_COMPLETED)
        if self._app.is_running and not self._app.is_done:
            self._app.exit()
        await showing
        if playing.done():
            playing.result()
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing

    async def _play(self) -> None:
        """All work on the table happens here, one piece at a time, while the screen stays live."""
        reviewed, inputs = None, self._keyboard.inputs
        while True:
            table = self._client.table
            self._client.scheduler.bot_seconds = BOT_SECONDS  # Each table has a scheduler.
            if table.status == "ended" and reviewed != table.id:
                reviewed = table.id
                headline = (await asyncio.to_thread(self._dialogue.hear, "review")).lines[0]
                self._display.say([f"{headline} Type review, again or quit."], "question")
                self._app.invalidate()
            try:
                waiting = await asyncio.wait_for(inputs.get(), POLL_SECONDS)
            except TimeoutError:
                if not await self._tick():
                    continue
            else:
                if self._keyboard.is_meant(waiting):
                    await self._hear(waiting.line)
            if self._client.table.move != table.move:
                self._display.secret = None
            news = self._dialogue.news(briefly=True)
            while Animated.of(self._dialogue.screen).is_moving() and inputs.empty():
                await asyncio.sleep(FRAME_SECONDS)
            self._display.say(news)
            self._app.invalidate()
            await self._ring()

    async def _tick(self) -> bool:
        """Take in what has changed without us. True if anything has."""
        client = self._client

        def tick() -> bool:
            return client.session.refresh() or client.scheduler.run()

        try:
            return await asyncio.to_thread(tick)
        except StoreError:
            return False  # The player is told when a move of theirs is refused.

    async def _hear(self, line: str) -> None:
        display, asked, table_id = self._display, self._dialogue.asking, self._client.table.id
        reply = await asyncio.to_thread(self._dialogue.hear, line)
        display.page = None
        display.age()
        if self._client.table.id != table_id:
            display.clear_log()
        if reply.kind in ("page", "review"):
            display.open_page(reply)
        elif reply.kind == "secret":
            display.secret = reply.lines[:1]
        elif reply.kind == "question":
            is_repeated = self._dialogue.asking is asked
            display.question = display.question[:1] * is_repeated + reply.lines
        else:
            display.say(reply.lines, reply.kind)
        if reply.kind == "quit" and not self._app.is_done:
            self._app.exit()

    async def _animate(self) -> None:
        drawn = None
        while True:
            await asyncio.sleep(FRAME_SECONDS)
            if (frame := Animated.of(self._dialogue.screen).frame(self._view())) != drawn:
                drawn = frame
                self._app.invalidate()

    async def _ring(self) -> None:
        for ring in range(self._dialogue.take_bells()):
            await asyncio.sleep(0.15 if ring else 0)
            self._app.output.bell()

    def _view(self) -> object:
        return self._client.table.view(self._display.seat)

    def _title(self) -> str:
        table = self._client.table
        turn = None if table.is_interval or table.is_crowd else table.next_of(self._client.held)
        whose = "" if turn is None or len(table.seats) == 1 else f" · {table.names[turn]}'s turn"
        return f" {table.game.about.title}{whose}"

    def _body(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        height = max(4, size.rows - 3)
        self._dialogue.screen.height = height - LOG_LINES - 1
        self._attention.drawn()
        return self._display.fragments(max(20, size.columns), height)

    def _prompt(self) -> StyleAndTextTuples:
        client = self._client
        name = (
            client.table.names[client.seat or 0]
            if client.is_shared and not client.is_waiting
            else ""
        )
        return [("class:prompt", f" {name}> ")]

    def _keys(self) -> str:
        if self._keyboard.has_ignored:
            return " A key came too soon after the last, and was ignored. Pause, and go on."
        if self._dialogue.asking:
            return f" {self._dialogue.how_to_answer} Esc goes back."
        if self._display.page:
            return " Enter or Esc goes back to the game · Up and Down scroll"
        if self._display.secret is not None:
            return " Your secrets show · Enter or Esc covers them · Arrows, then Enter, play"
        return f" {self._dialogue.screen.key_help(self._view())} · Ctrl-C exits"


def _cut_short(buffer: Buffer) -> None:
    """A huge paste would slow every redraw. What is left of it is still refused as too long."""
    if len(buffer.text) > 4 * MAX_LINE + 1:
        buffer.text = buffer.text[: 4 * MAX_LINE + 1]
