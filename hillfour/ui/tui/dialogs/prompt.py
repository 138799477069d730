"""A box to type or paste in."""

from rich.highlighter import Highlighter
from rich.text import Text
from textual import events
from textual.widgets import Input

from hillfour.core.words import UNSAFE
from hillfour.stack.boxes import Question
from hillfour.stack.offers import Key, Offer
from hillfour.ui.tui.dialogs.dialog import Dialog
from hillfour.ui.tui.ordered_input import OrderedInput

_LINE_BREAK = "␊"
"""Stands for one while it is in the box, which has a single line."""


class _Safely(Highlighter):
    """Shows one character for each of the text's, so that the cursor keeps its place."""

    def highlight(self, text: Text) -> None:
        text.plain = UNSAFE.sub("�", text.plain.replace("\t", " ").replace(_LINE_BREAK, "↵"))


class _Field(Input):
    def __init__(self, value: str, takes_pictures: bool) -> None:
        value = value.replace("\n", _LINE_BREAK)
        super().__init__(value, highlighter=_Safely(), select_on_focus=False)
        self.cursor_blink = False  # an idle game uses no processor time
        self._takes_pictures = takes_pictures

    def on_key(self, event: events.Key) -> None:
        """An Input would drop a no-break space or a joiner."""
        if event.character and not event.is_printable and not UNSAFE.match(event.character):
            self.insert_text_at_cursor(event.character)

    def on_paste(self, event: events.Paste) -> None:
        """An Input would keep only the first line."""
        lines = event.text.strip("\r\n").splitlines()
        event.text = _LINE_BREAK.join(lines)
        if self._takes_pictures and len(lines) > 1 and not self.value:
            self.post_message(Input.Submitted(self, event.text))


class Prompt(Dialog):
    def __init__(self, app: OrderedInput, question: Question) -> None:
        self._question = question
        self._field = _Field(question.typed, question.takes_pictures)
        super().__init__(app, question, self._field)

    def offers(self) -> list[Offer]:
        done = Offer(lambda: self._submit(self._field.value), Key("enter", "done"))
        return [done, *super().offers()]

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # a click beside the box would throw the text away

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._submit(event.value)

    def _submit(self, typed: str) -> None:
        self.answer(lambda: self._question.submit(typed.replace(_LINE_BREAK, "\n")))
