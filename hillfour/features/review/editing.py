"""The commands that change a study: its variations, and its notes."""

from functools import partial

from hillfour.core.study import LONGEST_NOTE
from hillfour.features.review import keys
from hillfour.features.review.variations import Variations
from hillfour.page.text import Tone, by_key
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Question
from hillfour.stack.offers import Key, Offer
from hillfour.stack.walk import Walk

_NO_LINES = "There is no variation yet: drop a disc to start one"
_STAYS = "This is the game itself, which stays"


class Editing:
    def __init__(self, stack: Stack, variations: Variations) -> None:
        self._stack = stack
        self._variations = variations

    def offers(self, walk: Walk | None) -> list[Offer]:
        """While a moment has best play to show, Tab goes between its two lines."""
        variations = self._variations
        other = Offer(variations.other_line, keys.LINES, "other", variations.are_any, _NO_LINES)
        if walk:
            other = Offer(walk.other_line, keys.LINES)
        return [
            other,
            Offer(partial(variations.other_line, -1), Key("shift+tab"), "", variations.are_any),
            Offer(variations.make_main_line, keys.MAIN_LINE, "main", not variations.is_main_line),
            Offer(self._delete, keys.DELETE, "delete", variations.place.fork is not None, _STAYS),
            Offer(variations.bring_back, keys.UNDO, "undo", bool(variations.study.deleted)),
            Offer(self._ask_for_a_note, keys.NOTE),
            Offer(partial(variations.write_note, ""), words="delete note"),
        ]

    def _ask_for_a_note(self) -> None:
        variations = self._variations
        title = f"Note on disc {variations.place.present}"
        rule = f"Up to {LONGEST_NOTE} characters. Leave it empty to remove the note."
        self._stack.open(Question(self._stack, title, rule, variations.write_note, variations.note))

    def _delete(self) -> None:
        self._variations.delete()
        undo = by_key("u", "undo", Tone.QUIET)
        self._stack.answer("Variation deleted: " + undo + " brings it back")
