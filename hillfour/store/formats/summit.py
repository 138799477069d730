"""summit.json: the cards that have been shown, the milestones, and how well the habit is known."""

from datetime import date
from typing import NamedTuple

from hillfour.core.position import replayed
from hillfour.core.progress import MILESTONES, ShownCard
from hillfour.core.rules import HILL
from hillfour.store.files import Stored
from hillfour.store.formats.memory import MEMORY
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import COUNT, DATE, FLAG, MOVES, Kind, Shape, optional


class SummitRecord(NamedTuple):
    cards: list[ShownCard]
    """The one that was changed last comes last."""
    milestones: dict[str, date]
    habit: int
    """It rises with each of the habit's columns that the player finds, and falls with a slip."""
    kept: int
    """The most discs for which the player has kept the opener's win in a game."""


_POSITION = Kind(
    read=lambda moves: replayed(MOVES.read(moves), HILL),
    write=lambda position, stored: position.moves,
    field="position",
)
_CARD = Shape(ShownCard, moves=_POSITION, due=DATE, known=FLAG, memory=optional(MEMORY.kind))


def _mend(file: Mender) -> None:
    file.check_items("cards", _CARD.read)
    file.check_values({"habit": COUNT, "kept": COUNT})
    file.inside("milestones").check_values(dict.fromkeys(MILESTONES, DATE))


FILE = File("summit.json", _mend)


def _record(data: Data) -> SummitRecord:
    reached = data.get("milestones", {})
    return SummitRecord(
        [_CARD.read(item) for item in data.get("cards", [])],
        {name: DATE.read(reached[name]) for name in MILESTONES if name in reached},
        data.get("habit", 0),
        data.get("kept", 0),
    )


class StoredSummit(Stored):
    def record(self) -> SummitRecord:
        return self._files.value(FILE, _record)

    def keep_card(self, card: ShownCard) -> None:
        """Showing a card again does not undo what another window has learned of it."""
        moves = card.position.moves

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("cards", [])}
            if card.memory or moves not in held:
                held[moves] = _CARD.write(card, held.pop(moves, None))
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
