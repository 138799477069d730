"""summit.json: the player's cards and notes, the milestones, and how well the habit is known."""

from datetime import date, datetime
from types import SimpleNamespace
from typing import NamedTuple

from hillfour.core.discarded import Discarded
from hillfour.core.position import replayed
from hillfour.core.progress import MILESTONES, AbandonedCourse, CardNote, ShownCard
from hillfour.core.rules import HILL
from hillfour.store.files import Stored
from hillfour.store.formats.memory import MEMORY
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import (
    COUNT,
    DATE,
    FLAG,
    MOVES,
    TEXT,
    TIME,
    Kind,
    Shape,
    list_of,
    optional,
)


class SummitRecord(NamedTuple):
    cards: list[ShownCard]
    """The one that was changed last comes last."""
    milestones: dict[str, date]
    habit: int
    """It rises with each of the habit's columns that the player finds, and falls with a slip."""
    kept: int
    """The most discs for which the player has kept the opener's win in a game."""
    run: int
    """The exam's games that have been won in a row."""
    notes: list[CardNote]
    invited: bool
    """A review has told the player that there is a course."""


_POSITION = Kind(
    read=lambda moves: replayed(MOVES.read(moves), HILL),
    write=lambda position, stored: position.moves,
    field="position",
)
_CARD = Shape(ShownCard, moves=_POSITION, due=DATE, known=FLAG, memory=optional(MEMORY.kind))


_NOTE = Shape(CardNote, moves=_POSITION, text=TEXT)
_ABANDONED = Shape(AbandonedCourse, cards=list_of(_CARD.kind), habit=COUNT, run=COUNT)
_DISCARD = Shape(SimpleNamespace, when=TIME)
"""An abandoned course has this too."""
MOST_ABANDONED = 10
"""With every card in each, many more would not fit in the file."""


def _discarded_in(item: object) -> Discarded:
    return Discarded(_DISCARD.read(item).when, _ABANDONED.read(item))


def _mend(file: Mender) -> None:
    file.check_items("cards", _CARD.read)
    file.check_items("notes", _NOTE.read)
    file.check_items("discarded", _discarded_in)
    file.check_values({"habit": COUNT, "kept": COUNT, "run": COUNT, "invited": FLAG})
    file.inside("milestones").check_values(dict.fromkeys(MILESTONES, DATE))


FILE = File("summit.json", _mend)


def _record(data: Data) -> SummitRecord:
    reached = data.get("milestones", {})
    return SummitRecord(
        [_CARD.read(item) for item in data.get("cards", [])],
        {name: DATE.read(reached[name]) for name in MILESTONES if name in reached},
        data.get("habit", 0),
        data.get("kept", 0),
        data.get("run", 0),
        [_NOTE.read(item) for item in data.get("notes", [])],
        data.get("invited", False),
    )


class StoredSummit(Stored):
    def record(self) -> SummitRecord:
        return self._files.value(FILE, _record)

    def keep_card(self, card: ShownCard) -> None:
        """Showing a card again does not undo what another window has learned of it."""
        moves = card.position.moves

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("cards", [])}
            if card.memory or not held.get(moves, {}).get("memory"):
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

    def keep_run(self, run: int) -> None:
        self._files.change(FILE, lambda data: data.update(run=run))

    def keep_the_invitation(self) -> None:
        self._files.change(FILE, lambda data: data.update(invited=True))

    def keep_note(self, note: CardNote, replaces: CardNote | None) -> None:
        """One with no text is removed."""

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("notes", [])}
            old = held.pop((replaces or note).position.moves, None)
            if note.text:
                held[note.position.moves] = _NOTE.write(note, old)
            data["notes"] = list(held.values())

        self._files.change(FILE, change)

    def discarded(self) -> list[Discarded]:
        return list(map(_discarded_in, self._files.read(FILE).get("discarded", [])))

    def discard(self, when: datetime) -> None:
        self._files.change(FILE, lambda data: _discard(data, when))

    def restore(self, when: datetime) -> None:
        self._files.change(FILE, lambda data: _restore(data, when))

    def forget(self, when: datetime) -> None:
        self._files.change(FILE, lambda data: _forget(data, when))


def _discard(data: Data, when: datetime) -> None:
    earlier = data.get("discarded", [])
    if when not in [_DISCARD.read(item).when for item in earlier]:
        item = {key: data.pop(key) for key in _ABANDONED.kinds if key in data}
        item = _DISCARD.write(SimpleNamespace(when=when), item)
        data["discarded"] = [item, *earlier][:MOST_ABANDONED]


def _restore(data: Data, when: datetime) -> None:
    """A card that has been asked for since then stays as it is now."""
    item = _forget(data, when)
    held = {card["moves"]: card for card in item.get("cards", [])}
    for card in data.get("cards", []):
        if card.get("memory") or card["moves"] not in held:
            held[card["moves"]] = card
    data["cards"] = list(held.values())
    for key in "habit", "run":
        data[key] = max(item.get(key, 0), data.get(key, 0))


def _forget(data: Data, when: datetime) -> Data:
    """Take a course off the discarded list, and return it; or {}."""
    items: list[Data] = data.get("discarded", [])
    for at, item in enumerate(items):
        if _DISCARD.read(item).when == when:
            return items.pop(at)
    return {}
