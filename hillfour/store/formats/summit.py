"""summit.json: the cards that have been shown, the milestones, and how well the habit is known."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from hillfour.core.position import replayed
from hillfour.core.progress import MILESTONES, ShownCard
from hillfour.core.rules import HILL
from hillfour.store.files import Stored
from hillfour.store.formats.memory import memory_in, with_memory
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import a_date, an_object, is_count, text


class SummitRecord(NamedTuple):
    cards: list[ShownCard]
    """The one that was changed last comes last."""
    milestones: dict[str, date]
    habit: int
    """It rises with each of the habit's columns that the player finds, and falls with a slip."""
    kept: int
    """The most discs for which the player has kept the opener's win in a game."""


def _card(item: object) -> ShownCard:
    data = an_object(item, ["moves", "due", "memory", "known"])
    moves, known = text(data.get("moves")), data.get("known", False)
    if not set(moves) <= set("123456789") or len(moves) > len(HILL.cells):
        raise ValueError("its moves are not a string of columns")
    if not isinstance(known, bool):
        raise ValueError("its known is not true or false")
    return ShownCard(replayed(moves, HILL), a_date(data.get("due")), memory_in(data), known)


def _is_a_date(value: object) -> bool:
    with suppress(ValueError):
        return bool(a_date(value))
    return False


def _mend(file: Mender) -> None:
    file.check_items("cards", _card)
    file.check_values({"habit": is_count, "kept": is_count})
    file.inside("milestones").check_values(dict.fromkeys(MILESTONES, _is_a_date))


FILE = File("summit.json", _mend)


class StoredSummit(Stored):
    def record(self) -> SummitRecord:
        data = self._files.read(FILE)
        reached = data.get("milestones", {})
        return SummitRecord(
            [_card(item) for item in data.get("cards", [])],
            {name: a_date(reached[name]) for name in MILESTONES if name in reached},
            data.get("habit", 0),
            data.get("kept", 0),
        )

    def keep_card(self, card: ShownCard) -> None:
        """Showing a card again does not undo what another window has learned of it."""
        moves = card.position.moves

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("cards", [])}
            if card.memory or moves not in held:
                entry = {"moves": moves, "due": card.due.isoformat(), "known": card.known}
                held[moves] = with_memory(held.pop(moves, {}) | entry, card.memory)
                data["cards"] = list(held.values())

        self._files.change(FILE, change)

    def reach(self, milestone: str, day: date) -> bool:
        """False if it had been reached already."""

        def change(data: Data) -> None:
            data.setdefault("milestones", {}).setdefault(milestone, day.isoformat())

        is_new = milestone not in self.record().milestones
        self._files.change(FILE, change)
        return is_new

    def keep_habit(self, habit: int) -> None:
        self._files.change(FILE, lambda data: data.update(habit=habit))

    def keep_if_best(self, kept: int) -> None:
        self._files.change(FILE, lambda data: data.update(kept=max(kept, data.get("kept", 0))))
