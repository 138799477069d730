"""A box over the board, with some text, some choices, or both."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.layout import TOO_SMALL
from hillfour.ui.tui.shell import Page
from hillfour.ui.tui.terminal.presses import Press

STEPS = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
LEAPS = {"pageup": -10, "pagedown": 10, "home": -1000, "end": 1000}


class Choice(NamedTuple):
    label: str
    action: Callable[[], object]
    detail: str = ""


class Dialog(Page):
    def __init__(
        self,
        title: str,
        back: Callable[[], object],
        text: Sequence[Text] = (),
        choices: Sequence[Choice] = (),
        chosen: int = 0,
        width: int = 44,
        keys: Mapping[str, Callable[[int], object]] | None = None,
        hint: str = "",
    ) -> None:
        """`keys` are shortcuts, each called with the index of the chosen line."""
        super().__init__()
        self._back, self._choices, self._chosen, self._keys = back, choices, chosen, keys or {}
        self._text = Static(self._content([*text, []] if text and choices else text))
        self._text.display = bool(text)
        self._list = Static()
        self._list.display = bool(choices)
        self._list.styles.text_wrap = "nowrap"
        self._list.styles.text_overflow = "ellipsis"
        self._box = VerticalScroll(self._text, self._list, id="box", can_focus=False)
        self._box.styles.width = width + 6
        self._box.border_title = Content(title)
        hint = hint or ("↑↓ Enter" if choices else "↑↓ scroll")
        self._box.border_subtitle = Content(f"{hint} · Esc back")

    def compose(self) -> ComposeResult:
        yield self._box
        yield Static(TOO_SMALL, id="cramped")

    def on_mount(self) -> None:
        self.set_class(self.game.look.flat, "flat")
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(self.cramped, "cramped")
        self.set_class(width >= 60 and height >= 20, "roomy")
        if self._choices:
            self._choose(self._chosen)
            self.call_after_refresh(self._reveal)

    def press(self, press: Press) -> None:
        key, count = press.key, len(self._choices)
        if key in self._keys:
            self._keys[key](self._chosen)
        elif key in ("escape", "m") or (not count and key in ("enter", "space", "?")):
            self._back()
        elif key in ("enter", "space"):
            self._choices[self._chosen].action()
        elif not count:
            self._box.scroll_relative(y=(STEPS | LEAPS).get(key, 0), animate=False)
        elif key in STEPS:
            self._choose((self._chosen + STEPS[key]) % count)
        elif key in LEAPS:
            self._choose(max(0, min(self._chosen + LEAPS[key], count - 1)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (row := self._row_at(event)) not in (None, self._chosen):
            self._choose(row or 0)

    def on_click(self, event: events.Click) -> None:
        second = self.game.presses.is_second_click(*event.screen_offset, event.time)
        if second or event.button != 1 or self.app.screen is not self or self.cramped:
            return
        if (row := self._row_at(event)) is not None:
            self._choices[row].action()
        elif not self._box.region.contains_point(event.screen_offset):
            self._back()

    def _row_at(self, event: events.MouseEvent) -> int | None:
        shown = self._list.region.intersection(self._box.content_region)
        inside = shown.contains_point(event.screen_offset)
        return event.screen_y - self._list.region.y if inside else None

    def _choose(self, chosen: int) -> None:
        self._chosen = chosen
        widest = max(len(choice.label) for choice in self._choices)
        lines = []
        for index, (label, _, detail) in enumerate(self._choices):
            on = index == chosen
            label = f"{'▸' if on else ' '} {label.ljust(widest) if detail else label}"
            lines.append([Run(label, "Amber" if on else "text", on), Run(f"  {detail}", "soft")])
        self._list.update(self._content(lines))
        self._reveal()

    def _reveal(self) -> None:
        row = self._list.virtual_region.y + self._chosen
        self._box.scroll_to_region(Region(0, row, 1, 1), animate=False, immediate=True)

    def _content(self, lines: Sequence[Text]) -> Content:
        inks = self.game.look.inks
        return Content("\n").join(
            Content.assemble(*((run.text, inks[run.ink] + " bold" * run.bold) for run in line))
            for line in lines
        )
