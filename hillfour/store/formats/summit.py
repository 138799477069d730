"""A course's file: the player's cards and notes, the milestones, and how sure the habit is."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

from hillfour.core.discarded import Discarded
from hillfour.core.position import replayed
from hillfour.core.progress import (
    MILESTONES,
    VARIED,
    AbandonedCourse,
    CardNote,
    LadderGame,
    ShownCard,
)
from hillfour.core.rules import CLASSIC, HILL, Rules
from hillfour.store.files import Files, Stored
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
    name_among,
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
    games: dict[str, LadderGame]
    """By rung."""


_NAMES = {HILL: "summit.json", CLASSIC: "summit-classic.json"}
_DISCARD = Shape(SimpleNamespace, when=TIME)
"""An abandoned course has this too."""
MOST_ABANDONED = 10
"""With every card in each, many more would not fit in the file."""


class StoredSummit(Stored):
    def __init__(self, files: Files, rules: Rules) -> None:
        super().__init__(files)
        self._rules = rules
        self._file = File(_NAMES[rules], self._mend)
        position = Kind(
            read=lambda moves: replayed(MOVES.read(moves), rules),
            write=lambda position, stored: position.moves,
            field="position",
        )
        memory = optional(MEMORY.kind)
        self._card = Shape(ShownCard, moves=position, due=DATE, known=FLAG, memory=memory)
        self._note = Shape(CardNote, moves=position, text=TEXT)
        self._game = Shape(
            LadderGame,
            rung=name_among([*MILESTONES[rules], VARIED]),
            moves=position,
            had_help=FLAG,
            left_at=optional(position),
            still_won=FLAG,
            ran_out_at=optional(position),
        )
        self._abandoned = Shape(
            partial(AbandonedCourse, rules), cards=list_of(self._card.kind), habit=COUNT, run=COUNT
        )

    def record(self) -> SummitRecord:
        return self._files.value(self._file, self._record)

    def keep_card(self, card: ShownCard) -> None:
        """Showing a card again does not undo what another window has learned of it."""
        moves = card.position.moves

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("cards", [])}
            if card.memory or not held.get(moves, {}).get("memory"):
                held[moves] = self._card.write(card, held.pop(moves, None))
                data["cards"] = list(held.values())

        self._files.change(self._file, change)

    def reach(self, milestone: str, day: date) -> bool:
        """False if it had been reached already."""

        def change(data: Data) -> None:
            data.setdefault("milestones", {}).setdefault(milestone, day.isoformat())

        is_new = milestone not in self.record().milestones
        self._files.change(self._file, change)
        return is_new

    def keep_habit(self, habit: int) -> None:
        self._files.change(self._file, lambda data: data.update(habit=habit))

    def keep_if_best(self, kept: int) -> None:
        self._files.change(
            self._file, lambda data: data.update(kept=max(kept, data.get("kept", 0)))
        )

    def keep_run(self, run: int) -> None:
        self._files.change(self._file, lambda data: data.update(run=run))

    def keep_the_invitation(self) -> None:
        self._files.change(self._file, lambda data: data.update(invited=True))

    def keep_note(self, note: CardNote, replaces: CardNote | None) -> None:
        """One with no text is removed."""

        def change(data: Data) -> None:
            held = {item["moves"]: item for item in data.get("notes", [])}
            old = held.pop((replaces or note).position.moves, None)
            if note.text:
                held[note.position.moves] = self._note.write(note, old)
            data["notes"] = list(held.values())

        self._files.change(self._file, change)

    def keep_game(self, game: LadderGame) -> None:
        """It replaces its rung's. One that has not begun, or has ended, is removed."""

        def change(data: Data) -> None:
            held = {item["rung"]: item for item in data.get("games", [])}
            old = held.pop(game.rung, None)
            if game.position.discs and not game.position.outcome:
                held[game.rung] = self._game.write(game, old)
            data["games"] = list(held.values())

        self._files.change(self._file, change)

    def discarded(self) -> list[Discarded]:
        return list(map(self._discarded_in, self._files.read(self._file).get("discarded", [])))

    def discard(self, when: datetime) -> None:
        self._files.change(self._file, lambda data: _discard(data, when, self._abandoned.kinds))

    def restore(self, when: datetime) -> None:
        self._files.change(self._file, lambda data: _restore(data, when))

    def forget(self, when: datetime) -> None:
        self._files.change(self._file, lambda data: _forget(data, when))

    def _record(self, data: Data) -> SummitRecord:
        reached = data.get("milestones", {})
        return SummitRecord(
            [self._card.read(item) for item in data.get("cards", [])],
            {name: DATE.read(reached[name]) for name in MILESTONES[self._rules] if name in reached},
            data.get("habit", 0),
            data.get("kept", 0),
            data.get("run", 0),
            [self._note.read(item) for item in data.get("notes", [])],
            data.get("invited", False),
            {game.rung: game for game in map(self._game_in, data.get("games", []))},
        )

    def _game_in(self, item: object) -> LadderGame:
        game = self._game.read(item)
        if game.position.outcome:
            raise ValueError("it is not an unfinished game")
        return game

    def _discarded_in(self, item: object) -> Discarded:
        return Discarded(_DISCARD.read(item).when, self._abandoned.read(item))

    def _mend(self, file: Mender) -> None:
        file.check_items("cards", self._card.read)
        file.check_items("notes", self._note.read)
        file.check_items("games", self._game_in)
        file.check_items("discarded", self._discarded_in)
        file.check_values({"habit": COUNT, "kept": COUNT, "run": COUNT, "invited": FLAG})
        file.inside("milestones").check_values(dict.fromkeys(MILESTONES[self._rules], DATE))


def _discard(data: Data, when: datetime, keys: Iterable[str]) -> None:
    earlier = data.get("discarded", [])
    if when not in [_DISCARD.read(item).when for item in earlier]:
        item = {key: data.pop(key) for key in keys if key in data}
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
