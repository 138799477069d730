"""The dialog for a list, and which dialog each kind of box gets."""

from datetime import date
from functools import partial

from textual import events
from textual.content import Content
from textual.widgets import OptionList, Static

from hillfour.core.match import Match
from hillfour.page import for_a_chat
from hillfour.page.sentences import after_copying
from hillfour.page.text import Run, Text
from hillfour.page.wrapping import width_of, wrapped
from hillfour.stack.boxes import Box, ListBox, Question, Reading, Row
from hillfour.stack.offers import Key, Offer, do_nothing
from hillfour.ui.render import thumbnail
from hillfour.ui.render.text import TONE_INKS
from hillfour.ui.tui.dialogs.dialog import Dialog, Notice
from hillfour.ui.tui.dialogs.prompt import Prompt
from hillfour.ui.tui.ordered_input import OrderedInput
from hillfour.ui.tui.theme import content

TIME_TO_SELECT = 30
"""Seconds that a copied line stays on show, unless a key is pressed."""


def dialog_for(app: OrderedInput, box: Box) -> Dialog:
    if isinstance(box, Question):
        return Prompt(app, box)
    if isinstance(box, Reading):
        return Notice(app, box)
    assert isinstance(box, ListBox)
    return Choose(app, box)


class Choose(Dialog):
    def __init__(self, app: OrderedInput, box: ListBox) -> None:
        is_narrow = app.usable_width < box.width + 6
        rows = [_as_shown(row, is_narrow) for row in box.rows()]
        self._palette = app.palette
        self._rows = rows
        self._list_box = box
        box.at = box.chosen(rows)
        self._widest = max((len(row.label) for row in rows if row.detail), default=0)
        self._pitch = 2 if app.usable_width >= 60 else 1
        """How wide each cell of the chosen game's board is."""
        beside = self._pitch * thumbnail.COLUMNS + 1 if any(row.game for row in rows) else 0
        self._room = min(box.width, app.usable_width - 6) - 3
        longest = max(len(row.detail) + width_of(row.dots) for row in rows)
        across = min(box.width + 2, app.usable_width - 5) - beside
        self._stacked = self._widest + longest + 4 > across
        """There is no room for the details beside the labels, so they go beneath."""
        self._list = OptionList(*map(self._prompt, range(len(rows))))
        self._board = Static(id="thumbnail")
        self._board.styles.width = beside
        if beside:
            self._list.styles.min_height = thumbnail.ROWS
        super().__init__(app, box, self._list, self._board if beside else None, beside)

    def offers(self) -> list[Offer]:
        row = self._rows[self._list.highlighted or 0]
        offers = [
            Offer(self._list.action_cursor_down, Key("tab", "choose", "", 4, "↑↓")),
            Offer(self._list.action_cursor_up, Key("shift+tab")),
            Offer(self._pick, Key("enter space", row.verb, "", 2)),
            *map(self.closing, row.offers),
        ]
        if row.game:
            offers.append(Offer(partial(self._copy, row.game), Key("c", "copy", "", 3)))
        return [*offers, *super().offers()]

    def on_mount(self) -> None:
        self._list.highlighted = self._list_box.at
        self.call_after_refresh(self._list.scroll_to_highlight)
        self.set_interval(1, partial(self._follow_midnight, date.today()))

    def _follow_midnight(self, listed_on: date) -> None:
        """A dialog that closes with nothing asked for is opened afresh."""
        if date.today() != listed_on:
            self.answer(do_nothing)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := event.style.meta.get("option")) is not None:
            self._list.highlighted = index

    def on_option_list_option_highlighted(self) -> None:
        # The pointer shows the choice where there is no colour to.
        before = self._list_box.at
        self._list_box.at = self._list.highlighted or 0
        if before != self._list_box.at:
            for index in before, self._list_box.at:
                self._list.replace_option_prompt_at_index(index, self._prompt(index))
        self.show_keys()
        self._show_the_board(self._rows[self._list_box.at].game)

    def _show_the_board(self, game: Match | None) -> None:
        if game is None:
            self._board.update("")
            return
        palette = self._palette.for_game(game.rules)
        self._board.update(content(thumbnail.thumbnail(game, palette, self._pitch), palette))

    def on_option_list_option_selected(self) -> None:
        self._pick()

    def _pick(self) -> None:
        self.answer(self._rows[self._list.highlighted or 0].action)

    def _copy(self, match: Match) -> None:
        def report(is_copied: bool) -> None:
            said = after_copying(match, is_copied)
            self._window.notify(said, timeout=TIME_TO_SELECT, markup=False)

        self._window.system_clipboard.copy(for_a_chat.message(match), report)

    def _prompt(self, index: int) -> Content:
        row = self._rows[index]
        on = index == self._list_box.at
        label = row.label.ljust(self._widest) if row.detail and not self._stacked else row.label
        gap = "\n    " if self._stacked else "  "
        ink = "accent" if on else "text"
        lines: list[Text] = []
        above = self._rows[index - 1] if index else None
        if above and above.heading != row.heading and not above.note:
            lines.append([Run(" ")])
        if row.heading and not (above and above.heading == row.heading):
            lines.append([Run(row.heading, "soft", True)])
        lines.append(
            [
                Run(f"{'▸' if on else ' '} {label}", ink, on),
                Run(row.detail and gap + row.detail, TONE_INKS[row.tone]),
                *row.dots,
            ]
        )
        if row.note:
            lines += [[Run("  "), *part] for part in wrapped([Run(row.note, "soft")], self._room)]
            lines.append([Run(" ")])
        return content(lines, self._palette)


def _as_shown(row: Row, is_narrow: bool) -> Row:
    label = row.short_label if is_narrow and row.short_label else row.label
    return row._replace(label=f"{label} ✓" if row.done else label)
