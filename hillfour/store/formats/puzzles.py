"""puzzles.json: the puzzles tried and solved, the lessons taken, and the days' work."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date, timedelta

from hillfour.core.progress import Calendar, Exercise, PuzzleTries, Results
from hillfour.core.rules import GAMES, Rules
from hillfour.store.checks import a_date, an_object, fold_keys, is_count, text
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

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


def _trace(item: object) -> PuzzleTries:
    data = an_object(item)
    fold_keys(data, ["game", "moves", "line", *_FLAGS])
    _, _, line = text(data.get("game")), text(data.get("moves")), text(data.get("line", ""))
    nudged, missed, shown = flags = [data.get(flag, False) for flag in _FLAGS]
    if not all(isinstance(flag, bool) for flag in flags) or line.strip("123456789"):
        raise ValueError("it is not a try at a puzzle")
    return PuzzleTries(nudged, missed, shown, line)


def _exercise(item: object) -> tuple[date, Exercise]:
    data = an_object(item)
    fold_keys(data, ["day", "kind", "key"])
    return a_date(data.get("day")), Exercise(text(data.get("kind")), text(data.get("key")))


def _mend(file: Mender) -> None:
    file.check_items("days", a_date)
    file.check_items("tried", _trace)
    file.check_items("lessons", text)
    file.check_items("exercises", _exercise)
    file.check_values({"daily": _is_streak})
    clean = file.inside("clean")
    for game in GAMES:
        file.check_items(game, text)
        clean.check_items(game, text)


FILE = File("puzzles.json", _mend)


def solved(data: Data, rules: Rules, cleanly: bool = False) -> set[str]:
    by_game = data.get("clean", {}) if cleanly else data
    return set(by_game.get(rules.name, []))


def add(data: Data, rules: Rules, moves: str, cleanly: bool) -> None:
    data[rules.name] = sorted({*solved(data, rules), moves})
    if cleanly:
        data.setdefault("clean", {})[rules.name] = sorted({*solved(data, rules, True), moves})


def results(data: Data, rules: Rules) -> Results:
    tried = (item for item in data.get("tried", []) if item["game"].lower() == rules.name)
    traces = {item["moves"]: _trace(item) for item in tried}
    return Results(solved(data, rules), solved(data, rules, cleanly=True), traces)


def keep_trace(data: Data, rules: Rules, moves: str, trace: PuzzleTries) -> None:
    """A trace with nothing in it is not kept."""
    tried = {(item["game"].lower(), item["moves"]): item for item in data.get("tried", [])}
    old = tried.pop((rules.name, moves), {})
    data["tried"] = list(tried.values())
    if trace != PuzzleTries():
        data["tried"].append(old | {"game": rules.name, "moves": moves, **asdict(trace)})


def lessons(data: Data) -> set[str]:
    return set(data.get("lessons", []))


def add_lesson(data: Data, key: str) -> None:
    data["lessons"] = sorted({*lessons(data), key})


def exercises(data: Data, today: date) -> list[Exercise]:
    return [done for day, done in map(_exercise, data.get("exercises", [])) if day == today]


def add_exercise(data: Data, today: date, exercise: Exercise) -> None:
    """Those of other days are let go."""
    data["exercises"] = [item for item in data.get("exercises", []) if _exercise(item)[0] == today]
    if exercise not in exercises(data, today):
        data["exercises"].append({"day": today.isoformat(), **exercise._asdict()})


def calendar(data: Data) -> Calendar:
    days = set(map(a_date, data.get("days", [])))
    if streak := data.get("daily"):  # version 2 kept only the streak's length and its last day
        days |= {a_date(streak["last"]) - timedelta(back) for back in range(streak["days"])}
    return Calendar(frozenset(days))


def solve_daily(data: Data, day: date) -> None:
    data["days"] = sorted(map(date.isoformat, calendar(data).days | {day}))
    data.pop("daily", None)
