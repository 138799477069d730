"""The player's own note on a card."""

from functools import partial

from hillfour.core.position import Position
from hillfour.core.study import LONGEST_NOTE
from hillfour.core.words import as_shown
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.text import Tone, Words, words
from hillfour.stack.activity import Stack, note_phrase
from hillfour.stack.boxes import Question
from hillfour.stack.offers import Key, Offer, Phrase, Refused, within_limit

NOTE = Key("e", "note", "write a note on this card", 1)


class Notes:
    """For the card at this position. With no position, there is none to write on."""

    def __init__(self, stack: Stack, progress: CourseProgress, position: Position | None) -> None:
        self._stack = stack
        self._progress = progress
        self._position = position
        self._card = progress.course.card_at(position) if position else None
        self._note = progress.note_on(self._card) if self._card else None

    def said(self) -> list[Words]:
        """A note may name a column, so it says when the card is the other way round."""
        if not self._note or not self._position:
            return []
        lead = "Your note"
        if self._note.position != self._position:
            lead = "Your note, from the mirror image"
        return [words(f"{lead}: {as_shown(self._note.text)}", Tone.GOOD)]

    def offers(self) -> list[Offer]:
        return [
            Offer(self._ask, NOTE, now=self._card is not None),
            Offer(partial(self._write, ""), words="delete note", now=self._note is not None),
        ]

    def phrases(self) -> list[Phrase]:
        return [note_phrase(self._stack, self.said(), self._write)]

    def _ask(self) -> None:
        rule = f"You will see it when you miss this card. Up to {LONGEST_NOTE} characters."
        typed = self._note.text if self._note else ""
        self._stack.open(Question(self._stack, "Your note", rule, self._write, typed))

    def _write(self, text: str) -> None:
        if not self._card or not self._position:
            raise Refused("a note goes on a card, while its column is on show")
        text = within_limit("note", text, LONGEST_NOTE)
        self._progress.write_note(self._card, self._position, text)
