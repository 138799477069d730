"""A box to type or paste in."""

from textual import events
from textual.content import Content
from textual.widgets import Input, Static

from hillfour.core.notation import MAX_LENGTH
from hillfour.core.words import printable
from hillfour.ui.tui.dialogs.dialog import Dialog
from hillfour.ui.tui.dialogs.keys import BACK, DialogKey, bindings
from hillfour.ui.tui.shell import Shell


class _Field(Input):
    def on_paste(self, event: events.Paste) -> None:
        """An Input keeps only the first line of a paste, so several are an answer as they stand."""
        text = event.text.strip()
        if len(text.splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(Input.Submitted(self, text))
        event.text = printable(text.expandtabs(1))


class Prompt(Dialog[str]):
    KEYS = (DialogKey("Enter", {}, "done"), BACK)
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, title: str, text: str, value: str = "") -> None:
        field = _Field(printable(value), max_length=MAX_LENGTH, select_on_focus=False)
        field.cursor_blink = False  # an idle game uses no processor time
        super().__init__(shell, title, 50, Static(Content(text), classes="above"), field)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_answer(event.value)
