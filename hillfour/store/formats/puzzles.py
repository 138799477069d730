"""puzzles.json: the puzzles that have been solved, and the days on which the daily one was."""

from contextlib import suppress
from datetime import date, timedelta

from hillfour.core.progress import Calendar
from hillfour.core.rules import GAMES, Rules
from hillfour.store.checks import a_date, fold_keys, is_count, text
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

LONGEST_STREAK = 20_000
"""In version 2, a streak of more days than this is absurd."""


def _is_streak(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    fold_keys(value, ["days", "last"])
    with suppress(ValueError):
        most = min(a_date(value.get("last")).toordinal(), LONGEST_STREAK)
        return is_count(value.get("days")) and value["days"] <= most
    return False


def _mend(file: Mender) -> None:
    file.check_items("days", a_date)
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


def calendar(data: Data) -> Calendar:
    days = set(map(a_date, data.get("days", [])))
    if streak := data.get("daily"):  # version 2 kept only the streak's length and its last day
        days |= {a_date(streak["last"]) - timedelta(back) for back in range(streak["days"])}
    return Calendar(frozenset(days))


def solve_daily(data: Data, day: date) -> None:
    data["days"] = sorted(map(date.isoformat, calendar(data).days | {day}))
    data.pop("daily", None)
