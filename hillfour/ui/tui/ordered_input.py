"""An app that hands on its input in order, and only what the player meant."""

import asyncio
import math
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.screen import ModalScreen
from textual.widget import Widget

from hillfour.core.notation.chat import LONGEST_MESSAGE, MESSAGE_TOO_LONG
from hillfour.page.sentences import HOW_TO_PASTE
from hillfour.stack.offers import Action, offer_for_key
from hillfour.ui.display.view import View
from hillfour.ui.keyboard import Keyboard
from hillfour.ui.render.layout import SMALLEST
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui.clipboard import Clipboard
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.presses import Presses
from hillfour.ui.tui.terminal.reports import (
    AzertyKeyboard,
    KeyHeld,
    KeyLetGo,
    KeyRepeated,
    NotEscape,
)

T = TypeVar("T")
_IN_ORDER = events.InputEvent, events.Paste, NotEscape
_EVEN_UNSEEN = ("q", "Q", "ctrl+c", "ctrl+q", "ctrl+z", "ctrl+l")
_COLUMNS, _ENTER = set("123456789"), {"enter", " "}
_MOVING = {"left", "right", "up", "down", "tab", "shift+tab", "pageup", "pagedown"}
"""Only these repeat when they are held, and in a box for text those that edit it."""
_ERASING = {"backspace", "delete"}
LEFT_BUTTON = 1
PASTING_BUTTONS = 2, 3
"""The middle and the right, which paste at a shell."""
SECOND_ENTER = 1.0
"""Seconds after Enter has led to a board, in which Enter again was meant for the screen before."""
QUIT_PATIENCE = 1.0
"""Seconds that Ctrl+C waits for the keys before it. Then it quits, whatever they are doing."""


class OrderedInput(App[None], inherit_bindings=False):
    """Textual hands input on without waiting, so a key could overtake the one before it, or reach
    a screen that was about to close. Here each waits until the last has had all its effects.
    """

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
        Binding("ctrl+v", "paste", priority=True),
    ]

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self.look = view.look
        self.stack = view.stack
        self.profile = view.stack.profile
        self.system_clipboard = Clipboard(self, view.look)
        self.input_time = 0.0
        """When the key or click that is being handled arrived."""
        self.double_click = False
        """Whether the click that is being handled is the second of two."""
        self.typed_ahead: asyncio.Queue[events.Event] = asyncio.Queue()
        self._presses = Presses[events.Key]()
        self._keyboard = Keyboard(os.environ)
        self._escape_on_a_board = False
        self._entered_at = -math.inf
        """When Enter last did anything but drop a disc, if no other key has come since."""
        self._dropped_at = -math.inf
        """When Enter was last pressed to drop a disc."""
        self.conversing = False
        """Whether a dialog is open, or one is about to be."""
        self._asking: ModalScreen[Any] | None = None
        self._conversation_moved = asyncio.Event()
        self._laid_out = asyncio.Event()
        self._after_the_first_frame: list[Action] = []

    @property
    def palette(self) -> Palette:
        return self.look.palette

    @property
    def cramped(self) -> bool:
        """The window is too small to show the screen, so keys would act unseen."""
        return self.size.width < SMALLEST.width or self.size.height < SMALLEST.height

    @property
    def usable_width(self) -> int:
        """For laying out a dialog. One that opens in a cramped window is seen only in a larger."""
        return max(self.size.width, SMALLEST.width)

    @property
    def animated(self) -> bool:
        return self.profile.settings.chosen.animation and self.animation_level != "none"

    def after_redraw(self, action: Action) -> None:
        """Before the first frame, it waits for that."""
        if self._laid_out.is_set():
            self.call_after_refresh(action)
        else:
            self._after_the_first_frame.append(action)

    def action_paste(self) -> None:
        """Textual's own would paste whatever was last copied in this window."""

        def deliver(text: str) -> None:
            if text:
                self.typed_ahead.put_nowait(events.Paste(text))
            else:
                self._tell(HOW_TO_PASTE)

        self.system_clipboard.paste(deliver)

    def converse(self, dialogs: Callable[[], Awaitable[object]]) -> None:
        """Run a coroutine that calls `ask`. Between its dialogs, input waits."""

        async def run() -> None:
            await dialogs()
            internals.let_closed_screens_go()
            self.conversing = False
            self._conversation_moved.set()

        self.conversing = True
        self.run_worker(run())

    async def ask(self, dialog: ModalScreen[T | None]) -> T | None:
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        # Textual inspects the callback's signature, which for a built-in method is slow.
        await self.push_screen(dialog, lambda value: answer.set_result(value))
        self._asking = dialog
        self._conversation_moved.set()
        return await answer

    def on_mount(self) -> None:
        self.run_worker(self._take_input())

    def on_ready(self) -> None:
        self._laid_out.set()
        while self._after_the_first_frame:
            self.after_redraw(self._after_the_first_frame.pop())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, AzertyKeyboard):
            self._keyboard.azerty = True
        elif isinstance(event, KeyRepeated):
            self._hear(event.key, event.time, is_repeat=True)
        elif isinstance(event, KeyLetGo):
            self._presses.let_go(_name(self._translated(event.key)), event.time)
        elif isinstance(event, events.MouseDown | events.MouseUp) and event.button != LEFT_BUTTON:
            if isinstance(event, events.MouseUp) and event.button in PASTING_BUTTONS:
                self._tell(HOW_TO_PASTE)
        elif not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            self._hear(event, event.time)
        else:
            self.typed_ahead.put_nowait(event)

    def on_paste_cut_short(self) -> None:
        self._tell("That paste was cut short. Please paste it again.")

    def _tell(self, text: str) -> None:
        """Over whatever is on show, until the next key."""
        internals.dismiss_toasts(self)
        self.notify(text, timeout=10, markup=False)

    def _translated(self, key: events.Key) -> events.Key:
        """The key as the game takes it: on AZERTY, the top row stands for the digits."""
        digit = self._keyboard.digit(_name(key))
        if self._typing_text or digit == _name(key):
            return key
        return events.Key(digit, digit)

    def _hear(self, key: events.Key, time: float, is_repeat: bool = False) -> None:
        """Queue a key, unless it is held down and may not repeat."""
        if key.key == "ctrl+c":
            self.set_timer(QUIT_PATIENCE, self.exit)
        key = self._translated(key)
        key.time = time
        name = _name(key)
        was_held = self._presses.held
        edits = self._typing_text and (key.is_printable or name in _ERASING)
        self._queue(self._presses.add(name, time, key, edits or name in _MOVING, is_repeat))
        if self._presses.held and not was_held and name in _COLUMNS:
            self.typed_ahead.put_nowait(KeyHeld())
        if wait := self._presses.wait:  # a timer alone would overtake keys that have come
            self.set_timer(wait + 0.01, partial(self.call_later, self._after_quiet, time))

    @property
    def _typing_text(self) -> bool:
        return self.focused is not None and self.focused.check_consume_key("5", "5")

    def _after_quiet(self, since: float) -> None:
        self._queue(self._presses.release(since))

    def _queue(self, meant: list[events.Key]) -> None:
        for key in meant:
            self.typed_ahead.put_nowait(key)

    async def _take_input(self) -> None:
        while not internals.is_leaving(self):
            event = await self.typed_ahead.get()
            # A disc that was dropped on the first page need not wait for Textual's first frame.
            is_a_disc = isinstance(event, events.Key) and _name(event) in _COLUMNS | _ENTER
            if not self._laid_out.is_set() and (self.conversing or not is_a_disc):
                await self._laid_out.wait()
                await self._settle(None)
            if isinstance(event, events.Key):
                await self._deliver_key(event)
            else:
                await self._deliver(event)
            self.typed_ahead.task_done()

    async def _deliver_key(self, key: events.Key) -> None:
        """Enter drops a disc, or leaves a game's card, only once there has been time to see it."""
        is_enter = _name(key) in _ENTER
        on_a_board = not isinstance(self.screen, ModalScreen)
        offer = offer_for_key(self.view.offers(), key.key) if is_enter and on_a_board else None
        if offer and offer.leaves_a_card and key.time < self._dropped_at + SECOND_ENTER:
            return
        if offer and offer.drops_a_disc:
            self._dropped_at = key.time
            if key.time > self._entered_at + SECOND_ENTER:
                await self._deliver(key)
            return
        await self._deliver(key)
        self._entered_at = internals.now() if is_enter else -math.inf

    async def _deliver(self, event: events.Event) -> None:
        target = self.focused
        self.input_time = event.time
        if self.cramped and getattr(event, "key", "") not in _EVEN_UNSEEN:
            return
        if isinstance(event, NotEscape):
            if not self._escape_on_a_board or not isinstance(self.screen, ModalScreen):
                return
            event = events.Key("escape", None)  # closes the menu that it opened
        if isinstance(event, events.Key):
            internals.dismiss_toasts(self)
            on_a_board = not isinstance(self.screen, ModalScreen)
            self._escape_on_a_board = event.key == "escape" and on_a_board
        elif isinstance(event, events.Paste):
            if len(event.text) > LONGEST_MESSAGE:
                self._tell(f"Nothing was pasted: {MESSAGE_TOO_LONG}.")
                return
            internals.dismiss_toasts(self)
            target = target or self.screen
        elif isinstance(event, events.MouseUp):
            self.double_click = self._presses.is_second_click(*event.screen_offset, event.time)
            if self.double_click and isinstance(self.screen, ModalScreen):
                return
            with suppress(NoWidget):
                target = self.get_widget_at(*event.screen_offset)[0]
        await super().on_event(event)
        if target or self.message_queue_size:  # else a key's binding has run, and that was all
            await self._settle(None if isinstance(event, events.MouseMove) else target)

    async def _settle(self, target: Widget | None) -> None:
        """Wait for what was sent to this widget to bubble up, and for the answers to that."""
        nodes = target.ancestors_with_self if target else []
        for node in [*nodes, *nodes]:
            await _caught_up(node)
        while True:
            while self._between_dialogs:
                self._conversation_moved.clear()
                await self._conversation_moved.wait()
            await _caught_up(self)
            if not self._between_dialogs:
                return

    @property
    def _between_dialogs(self) -> bool:
        return self.conversing and self.screen is not self._asking


def _name(key: events.Key) -> str:
    return key.character if key.is_printable and key.character else key.key


async def _caught_up(node: MessagePump) -> None:
    reached = asyncio.Event()
    if node.is_running and node.call_later(reached.set):
        with suppress(TimeoutError):  # it may be removed before it gets that far
            await asyncio.wait_for(reached.wait(), None if isinstance(node, App) else 1)
