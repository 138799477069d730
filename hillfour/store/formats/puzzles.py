"""puzzles.json: the puzzles tried and solved, the lessons taken, and the days' work."""

from datetime import date, timedelta
from types import SimpleNamespace

from hillfour.core.progress import Calendar, DoneToday, PuzzleTries, Results
from hillfour.core.rules import GAMES, Rules
from hillfour.store.files import Stored
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import (
    DATE,
    FLAG,
    GAME_NAME,
    MOVES,
    TEXT,
    Kind,
    Shape,
    optional,
    whole_number,
)

LONGEST_STREAK = 20_000
"""In version 2, a streak of more days than this is absurd."""


_PUZZLE = Shape(SimpleNamespace, game=TEXT._replace(is_a_name=True), moves=TEXT)
_TRIES = Shape(PuzzleTries, nudged=FLAG, missed=FLAG, shown=FLAG, line=MOVES.or_else(""))
"""An item of `tried` has both these shapes."""
_DAY = Shape(SimpleNamespace, day=DATE)
_DONE = Shape(DoneToday, kind=TEXT, key=TEXT, game=optional(GAME_NAME))
"""An item of `exercises` has both these."""
_STREAK = Shape(SimpleNamespace, days=whole_number(0, LONGEST_STREAK), last=DATE)
"""Version 2 kept only the streak's length and its last day."""


def _check_tried(item: object) -> None:
    _PUZZLE.read(item)
    _TRIES.read(item)


def _exercise(item: object) -> tuple[date, DoneToday]:
    return _DAY.read(item).day, _DONE.read(item)


def _days_of_a_streak(item: object) -> set[date]:
    streak = _STREAK.read(item)
    if streak.days > streak.last.toordinal():
        raise ValueError("it began before the calendar did")
    return {streak.last - timedelta(back) for back in range(streak.days)}


def _mend(file: Mender) -> None:
    file.check_items("days", DATE.read)
    file.check_items("tried", _check_tried)
    file.check_items("lessons", TEXT.read)
    file.check_items("exercises", _exercise)
    file.check_values({"daily": Kind(_days_of_a_streak)})
    clean = file.inside("clean")
    for game in GAMES:
        file.check_items(game, TEXT.read)
        clean.check_items(game, TEXT.read)


FILE = File("puzzles.json", _mend)


class StoredPuzzles(Stored):
    def results(self, rules: Rules) -> Results:
        data = self._files.read(FILE)
        tried = (item for item in data.get("tried", []) if item["game"] == rules.name)
        return Results(
            solved=set(data.get(rules.name, [])),
            clean=set(data.get("clean", {}).get(rules.name, [])),
            tries={item["moves"]: _TRIES.read(item) for item in tried},
        )

    def keep_solved(self, rules: Rules, moves: str, cleanly: bool = False) -> None:
        def change(data: Data) -> None:
            _add(data, rules.name, moves)
            if cleanly:
                _add(data.setdefault("clean", {}), rules.name, moves)

        self._files.change(FILE, change)

    def keep_tries(self, rules: Rules, moves: str, tries: PuzzleTries) -> None:
        """Tries with nothing to remember are not kept."""

        def change(data: Data) -> None:
            tried = {(item["game"], item["moves"]): item for item in data.get("tried", [])}
            old = tried.pop((rules.name, moves), {})
            data["tried"] = list(tried.values())
            if tries != PuzzleTries():
                puzzle = SimpleNamespace(game=rules.name, moves=moves)
                data["tried"].append(_TRIES.write(tries, _PUZZLE.write(puzzle, old)))

        self._files.change(FILE, change)

    def lessons(self) -> set[str]:
        """The keys of the lessons that have been finished."""
        return set(self._files.read(FILE).get("lessons", []))

    def keep_lesson(self, key: str) -> None:
        self._files.change(FILE, lambda data: _add(data, "lessons", key))

    def exercises(self, today: date, rules: Rules) -> list[DoneToday]:
        every = map(_exercise, self._files.read(FILE).get("exercises", []))
        return [done for day, done in every if day == today and done.game in (None, rules.name)]

    def keep_exercise(self, today: date, exercise: DoneToday) -> None:
        """Those of other days are let go."""

        def change(data: Data) -> None:
            todays = [item for item in data.get("exercises", []) if _exercise(item)[0] == today]
            if (today, exercise) not in map(_exercise, todays):
                todays.append(_DONE.write(exercise, _DAY.write(SimpleNamespace(day=today))))
            data["exercises"] = todays

        self._files.change(FILE, change)

    def calendar(self) -> Calendar:
        return Calendar(frozenset(self._files.value(FILE, _days)))

    def keep_daily(self, day: date) -> None:
        def change(data: Data) -> None:
            data["days"] = sorted(map(date.isoformat, _days(data) | {day}))
            data.pop("daily", None)

        self._files.change(FILE, change)


def _add(data: Data, key: str, item: str) -> None:
    data[key] = sorted({*data.get(key, []), item})


def _days(data: Data) -> set[date]:
    days = set(map(DATE.read, data.get("days", [])))
    if "daily" in data:
        days |= _days_of_a_streak(data["daily"])
    return days
