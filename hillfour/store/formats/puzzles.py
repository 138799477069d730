"""puzzles.json: the puzzles tried and solved, the lessons taken, and the days' work."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date, timedelta

from hillfour.core.progress import Calendar, DoneToday, PuzzleTries, Results
from hillfour.core.rules import GAMES, Rules
from hillfour.store.files import Stored
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import a_date, an_object, fold_keys, is_count, text

LONGEST_STREAK = 20_000
"""In version 2, a streak of more days than this is absurd."""
_FLAGS = "nudged", "missed", "shown"


def _is_streak(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    fold_keys(value, ["days", "last"])
    with suppress(ValueError):
        most = min(a_date(value.get("last")).toordinal(), LONGEST_STREAK)
        return is_count(value.get("days")) and value["days"] <= most
    return False


def _tries(item: object) -> PuzzleTries:
    data = an_object(item, ["game", "moves", "line", *_FLAGS], names=["game"])
    _, _, line = text(data.get("game")), text(data.get("moves")), text(data.get("line", ""))
    nudged, missed, shown = flags = [data.get(flag, False) for flag in _FLAGS]
    if not all(isinstance(flag, bool) for flag in flags) or line.strip("123456789"):
        raise ValueError("it is not a try at a puzzle")
    return PuzzleTries(nudged, missed, shown, line)


def _exercise(item: object) -> tuple[date, DoneToday]:
    data = an_object(item, ["day", "kind", "key"])
    return a_date(data.get("day")), DoneToday(text(data.get("kind")), text(data.get("key")))


def _mend(file: Mender) -> None:
    file.check_items("days", a_date)
    file.check_items("tried", _tries)
    file.check_items("lessons", text)
    file.check_items("exercises", _exercise)
    file.check_values({"daily": _is_streak})
    clean = file.inside("clean")
    for game in GAMES:
        file.check_items(game, text)
        clean.check_items(game, text)


FILE = File("puzzles.json", _mend)


class StoredPuzzles(Stored):
    def results(self, rules: Rules) -> Results:
        data = self._files.read(FILE)
        tried = (item for item in data.get("tried", []) if item["game"] == rules.name)
        return Results(
            solved=set(data.get(rules.name, [])),
            clean=set(data.get("clean", {}).get(rules.name, [])),
            tries={item["moves"]: _tries(item) for item in tried},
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
                data["tried"].append(old | {"game": rules.name, "moves": moves, **asdict(tries)})

        self._files.change(FILE, change)

    def lessons(self) -> set[str]:
        """The keys of the lessons that have been finished."""
        return set(self._files.read(FILE).get("lessons", []))

    def keep_lesson(self, key: str) -> None:
        self._files.change(FILE, lambda data: _add(data, "lessons", key))

    def exercises(self, today: date) -> list[DoneToday]:
        every = map(_exercise, self._files.read(FILE).get("exercises", []))
        return [done for day, done in every if day == today]

    def keep_exercise(self, today: date, exercise: DoneToday) -> None:
        """Those of other days are let go."""

        def change(data: Data) -> None:
            todays = [item for item in data.get("exercises", []) if _exercise(item)[0] == today]
            if (today, exercise) not in map(_exercise, todays):
                todays.append({"day": today.isoformat(), **exercise._asdict()})
            data["exercises"] = todays

        self._files.change(FILE, change)

    def calendar(self) -> Calendar:
        return Calendar(frozenset(_days(self._files.read(FILE))))

    def keep_daily(self, day: date) -> None:
        def change(data: Data) -> None:
            data["days"] = sorted(map(date.isoformat, _days(data) | {day}))
            data.pop("daily", None)

        self._files.change(FILE, change)


def _add(data: Data, key: str, item: str) -> None:
    data[key] = sorted({*data.get(key, []), item})


def _days(data: Data) -> set[date]:
    days = set(map(a_date, data.get("days", [])))
    if streak := data.get("daily"):  # version 2 kept only the streak's length and its last day
        days |= {a_date(streak["last"]) - timedelta(back) for back in range(streak["days"])}
    return days
