"""puzzles.json: the puzzles that have been solved."""

from collections.abc import Iterator

from hillfour.core.rules import GAMES, Rules
from hillfour.store.checks import File, drop_items, text
from hillfour.store.jsonfile import Data


def _mend(data: Data) -> Iterator[str]:
    for game in GAMES:
        yield from drop_items(data, game, text)


FILE = File("puzzles.json", _mend)


def solved(data: Data, rules: Rules) -> set[str]:
    return set(data.get(rules.name, []))


def add(data: Data, rules: Rules, moves: str) -> None:
    data[rules.name] = sorted({*solved(data, rules), moves})
