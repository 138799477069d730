"""A box over the board, as Textual shows it."""

from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from hillfour.page.sentences import TOO_SMALL
from hillfour.page.text import Run
from hillfour.page.wrapping import wrapped
from hillfour.stack.boxes import Box, Reading
from hillfour.stack.offers import Action, Key, Offer, offer_for_key
from hillfour.ui.display.view import buttons
from hillfour.ui.render.buttons import fitting
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui import keys
from hillfour.ui.tui.ordered_input import OrderedInput
from hillfour.ui.tui.theme import content


def _palette(app: OrderedInput, box: Box) -> Palette:
    return app.palette.for_game(box.in_colours_of) if box.in_colours_of else app.palette


class Dialog(ModalScreen[Action | None], inherit_bindings=False):
    """Returns what the player has asked for."""

    CSS_PATH = Path(__file__).with_name("dialog.tcss")  # read at the first dialog, not at start-up
    BINDINGS = keys.BINDINGS

    def __init__(
        self,
        app: OrderedInput,
        box: Box,
        part: Widget,
        beside: Widget | None = None,
        width_beside: int = 0,
    ) -> None:
        super().__init__()
        self._window = app
        self._activity = box
        self._part = part
        introduction = box.introduction()
        above: list[Widget] = []
        if introduction:
            above.append(Static(Content(introduction), classes="above"))
        room = min(box.width, app.usable_width - 6)
        is_roomy = app.size.height >= 22
        self._rows_above = 0
        if picture := box.picture(room, is_roomy, app.palette.flat):
            above.insert(0, Static(content(picture, _palette(app, box))))
            lines = [*picture, [Run(introduction)], []] if introduction else picture
            self._rows_above = sum(
                max(len(wrapped(line, room - width_beside)), 1) for line in lines
            )
        if beside:
            above.append(beside)
        self._box = Vertical(*above, part, id="box")
        self._box.styles.width = box.width + 6
        self._box.border_title = Content(box.title)
        # Before it is mounted, since each class that is set later restyles the whole dialog.
        self._fit_the_window()

    def compose(self) -> ComposeResult:
        yield self._box
        yield Static(TOO_SMALL, id="cramped")

    def offers(self) -> list[Offer]:
        return [*map(self.closing, self._activity.offers()), Offer(self.app.exit, Key("q"))]

    def closing(self, offer: Offer) -> Offer:
        """An activity's offer is carried out once the dialog has closed."""
        return offer._replace(action=partial(self.answer, offer.action))

    def answer(self, action: Action) -> None:
        if self.app.screen is self:  # a second click may come as it closes
            self.dismiss(action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A key that has no offer goes on to the widget."""
        return action != "press" or offer_for_key(self.offers(), str(parameters[0])) is not None

    def action_press(self, name: str) -> None:
        if offer := offer_for_key(self.offers(), name):
            offer.action()

    def show_keys(self) -> None:
        shown = fitting(buttons(self.offers()), self.app.size.width - 6, gap=3)
        self._box.border_subtitle = Content(" · ".join(map(str, shown)))

    def on_mount(self) -> None:
        self.set_focus(self._part)
        self.show_keys()

    def on_resize(self) -> None:
        self._fit_the_window()
        self.show_keys()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.answer(self._activity.stack.leave)

    def on_paste(self, event: events.Paste) -> None:
        """A box for text keeps its pastes to itself."""
        self.answer(partial(self._activity.stack.paste, event.text))

    def _fit_the_window(self) -> None:
        width, height = self._window.size
        self.set_class(self._window.cramped, "cramped")
        is_padded = width >= 60 and height >= 20
        self.set_class(is_padded, "roomy")
        if self._rows_above:  # the rest scrolls under the picture
            frame = 4 if is_padded else 2
            self._part.styles.max_height = max(height - frame - self._rows_above, 1)


class Notice(Dialog):
    def __init__(self, app: OrderedInput, box: Reading) -> None:
        room = min(app.usable_width - 6, box.width) - 2  # clear of the scroll bar
        text = Static(content(box.lines(room, app.palette.flat), _palette(app, box)))
        text.styles.max_width = room
        self._page = VerticalScroll(text)
        super().__init__(app, box, self._page)

    def offers(self) -> list[Offer]:
        label = "scroll" if self._page.show_vertical_scrollbar else ""
        return [Offer(self._page.scroll_down, Key("", label, "", 1, "↑↓")), *super().offers()]

    def on_mount(self) -> None:
        self.watch(self._page, "show_vertical_scrollbar", self.show_keys)
