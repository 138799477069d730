"""puzzles.json: the puzzles that have been solved, and the daily streak."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from hillfour.core.progress import Streak
from hillfour.core.rules import GAMES, Rules
from hillfour.store.checks import File, a_date, drop_items, drop_unless, is_a, is_count, text
from hillfour.store.jsonfile import Data


def _is_streak(value: object) -> bool:
    with suppress(ValueError):
        if isinstance(value, dict) and is_count(days := value.get("days")):
            return 0 <= (days or 0) < a_date(value.get("last")).toordinal()
    return False


def _mend(data: Data) -> Iterator[str]:
    yield from drop_unless(data, {"clean": is_a(dict), "daily": _is_streak})
    for game in GAMES:
        yield from drop_items(data, game, text)
        yield from drop_items(data.get("clean", {}), game, text)


FILE = File("puzzles.json", _mend)


def solved(data: Data, rules: Rules, cleanly: bool = False) -> set[str]:
    return set((data.get("clean", {}) if cleanly else data).get(rules.name, []))


def add(data: Data, rules: Rules, moves: str, cleanly: bool) -> None:
    data[rules.name] = sorted({*solved(data, rules), moves})
    if cleanly:
        data.setdefault("clean", {})[rules.name] = sorted({*solved(data, rules, True), moves})


def streak(data: Data) -> Streak:
    return (
        Streak(a_date(data["daily"]["last"]), data["daily"]["days"])
        if "daily" in data
        else Streak()
    )


def solve_daily(data: Data, today: date) -> None:
    after = streak(data).after_solving(today)
    data["daily"] = {"last": after.last.isoformat(), "days": after.days}
