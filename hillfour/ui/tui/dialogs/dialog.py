"""A box over the board, with some text or some choices in it."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList, Static

from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.text import wrapped
from hillfour.ui.tui.dialogs.keys import BACK, QUIT, DialogKey, allows, bindings
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.tui.theme import content
from hillfour.ui.words.game import TOO_SMALL

T = TypeVar("T")


class Dialog(ModalScreen[T | None], inherit_bindings=False):
    """Returns None when the player backs out."""

    CSS_PATH = Path(__file__).with_name("dialog.tcss")  # read at the first dialog, not at start-up
    KEYS: ClassVar[Sequence[DialogKey]]

    def __init__(self, shell: Shell, title: str, width: int, *parts: Widget) -> None:
        """The last part takes the keys."""
        super().__init__()
        self.shell, self._parts = shell, parts
        self._box = Vertical(*parts, id="box")
        self._box.styles.width = width + 6
        self._box.border_title = Content(title)
        # Before it is mounted, since each class that is set later restyles the whole dialog.
        self.set_class(shell.palette.flat, "flat")
        # In 256 colours a dimmed board would be a smear of other ones.
        self.set_class(shell.palette.colours == 256, "undimmed")
        self._fit_the_window()

    def compose(self) -> ComposeResult:
        yield self._box
        yield Static(TOO_SMALL, id="cramped")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return allows(self.KEYS, self, action)

    def show_keys(self) -> None:
        rows = [row for row in self.KEYS if row.label and row.when(self)]

        def text() -> str:
            return " · ".join(f"{row.shown} {row.label}" for row in rows)

        while len(text()) > self.app.size.width - 6 and any(row.leave_out_order for row in rows):
            rows.remove(max(rows, key=lambda row: row.leave_out_order))
        self._box.border_subtitle = Content(text())

    def action_answer(self, value: T | None) -> None:
        if self.app.screen is self:  # a second click may come as it closes
            self.dismiss(value)

    def action_back(self) -> None:
        self.action_answer(None)

    def on_mount(self) -> None:
        self.set_focus(self._parts[-1])
        self.show_keys()

    def on_resize(self) -> None:
        self._fit_the_window()
        self.show_keys()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()

    def _fit_the_window(self) -> None:
        width, height = self.shell.size
        self.set_class(self.shell.cramped, "cramped")
        self.set_class(width >= 60 and height >= 20, "roomy")


class Notice(Dialog[None]):
    KEYS = (
        DialogKey(
            "↑↓", {}, "scroll", when=lambda s: s.page.show_vertical_scrollbar, leave_out_order=1
        ),
        BACK._replace(actions=dict.fromkeys(("escape", "m", "enter", "space", "?"), "back")),
        QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, title: str, text: Sequence[Text], width: int) -> None:
        self.page = VerticalScroll(Static(content(text, shell.palette)))
        super().__init__(shell, title, width, self.page)

    def on_mount(self) -> None:
        self.watch(self.page, "show_vertical_scrollbar", self.show_keys)


class Choice(NamedTuple, Generic[T]):
    label: str
    value: T
    detail: str = ""
    heading: str = ""
    """Of the group that this choice begins."""
    dimmed: bool = False
    """It does not apply now. The pointer still stops on it, so that no other row shifts."""
    note: str = ""
    """A sentence under the label, with a blank line after it."""


class Choose(Dialog[T]):
    """Returns the value of the choice that is picked."""

    KEYS: ClassVar[Sequence[DialogKey]] = (
        DialogKey("↑↓", {"tab": "move(1)", "shift+tab": "move(-1)"}, "choose", leave_out_order=2),
        DialogKey("Enter", {"space": "pick"}, "open", leave_out_order=1),
        BACK,
        QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(
        self,
        shell: Shell,
        title: str,
        choices: Sequence[Choice[T]],
        chosen: int = 0,
        text: str = "",
        width: int = 36,
    ) -> None:
        self._choices, self._marked = choices, min(chosen, len(choices) - 1)
        self._widest = max((len(choice.label) for choice in choices if choice.detail), default=0)
        self._room = min(width, shell.usable_width - 6) - 3
        longest = max(len(choice.detail) for choice in choices)
        self._stacked = self._widest + longest + 4 > min(width + 2, shell.usable_width - 5)
        """There is no room for the details beside the labels, so they go beneath."""
        self.shell = shell
        self._list = OptionList(*map(self._prompt, range(len(choices))))
        above = [Static(Content(text), classes="above")] if text else []
        super().__init__(shell, title, width, *above, self._list)

    @property
    def chosen(self) -> T:
        return self._choices[self._list.highlighted or 0].value

    def action_move(self, by: int) -> None:
        if by > 0:
            self._list.action_cursor_down()
        else:
            self._list.action_cursor_up()

    def action_pick(self) -> None:
        if not self._choices[self._list.highlighted or 0].dimmed:
            self.action_answer(self.chosen)

    def on_mount(self) -> None:
        self._list.highlighted = self._marked
        self.call_after_refresh(self._list.scroll_to_highlight)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := event.style.meta.get("option")) is not None:
            self._list.highlighted = index

    def on_option_list_option_highlighted(self) -> None:
        # The pointer shows the choice where there is no colour to.
        before, self._marked = self._marked, self._list.highlighted or 0
        if before != self._marked:
            for index in before, self._marked:
                self._list.replace_option_prompt_at_index(index, self._prompt(index))
        self.show_keys()

    def on_option_list_option_selected(self) -> None:
        self.action_pick()

    def _prompt(self, index: int) -> Content:
        (label, _, detail, heading, dimmed, note), on = self._choices[index], index == self._marked
        label = label.ljust(self._widest) if detail and not self._stacked else label
        label = f"{'▸' if on else ' '} {label}"
        gap = "\n    " if self._stacked else "  "
        ink = "accent" if on else "text"
        line = [Run(label, "faint" if dimmed else ink, on), Run(detail and gap + detail, "soft")]
        lines: list[Text] = [[Run(heading, "soft", True)], line] if heading else [line]
        if note:
            lines += [[Run("  "), *part] for part in wrapped([Run(note, "soft")], self._room)]
            lines.append([Run(" ")])
        return content(lines, self.shell.palette)


class Confirm(Choose[bool]):
    """A question whose first answer, which is selected, is no."""

    KEYS = (*Choose.KEYS, DialogKey("y n", {"y": "answer(True)", "n": "answer(False)"}))
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, question: str, text: str, no: str, yes: str) -> None:
        choices = [Choice(f"No, {no}", False), Choice(f"Yes, {yes}", True)]
        super().__init__(shell, question, choices, text=text, width=44)
