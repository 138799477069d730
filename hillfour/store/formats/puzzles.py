"""puzzles.json: the puzzles that have been solved, and the daily streak."""

from contextlib import suppress
from datetime import date

from hillfour.core.progress import Streak
from hillfour.core.rules import GAMES, Rules
from hillfour.store.checks import a_date, fold_keys, is_count, text
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender


def _is_streak(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    fold_keys(value, ["days", "last"])
    with suppress(ValueError):
        return is_count(value.get("days")) and value["days"] < a_date(value.get("last")).toordinal()
    return False


def _mend(file: Mender) -> None:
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


def streak(data: Data) -> Streak:
    if "daily" not in data:
        return Streak()
    return Streak(a_date(data["daily"]["last"]), data["daily"]["days"])


def solve_daily(data: Data, today: date) -> None:
    after = streak(data).after_solving(today)
    data["daily"] = {"last": after.last.isoformat(), "days": after.days}
