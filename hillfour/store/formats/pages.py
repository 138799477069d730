"""games/NNNNNN.json: the past games, in pages, so that adding one always costs the same."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hillfour.core.record import DatedGame
from hillfour.store.checks import File, drop_items
from hillfour.store.folder import Folder
from hillfour.store.formats.matches import folded, game_data, game_in
from hillfour.store.jsonfile import Data

PAGE = 100
FOLDER = "games"
_SEARCHED = 10
"""Pages in which to look for the same ending of a game that has ended before."""


def past_game_data(game: DatedGame) -> Data:
    return {**game_data(game), "result": game.match.result_key}


def past_game_in(item: object) -> DatedGame:
    """Raises ValueError, with the cause, if this is not a finished game."""
    game = game_in(item)
    if not game.match.result:
        raise ValueError("the game is not finished")
    return game


def newest_first(folder: Folder, replayed: bool = True) -> Iterator[Data]:
    """A page is read only when it is reached."""
    for number in reversed(_numbers(folder)):
        yield from reversed(folder.read(_page(number, replayed)).get("games", []))


def add(folder: Folder, game: Data, ended_before: bool) -> None:
    """Under the lock. An ending that is there already is not added again."""
    recent = islice(newest_first(folder, replayed=False), PAGE * _SEARCHED if ended_before else 1)
    if ending(game) in map(ending, recent):
        return
    number = max(_numbers(folder), default=1)
    if len(folder.read(_page(number, replayed=False)).get("games", [])) >= PAGE:
        number += 1
    with folder.editing(_page(number, replayed=False)) as data:
        data.setdefault("games", []).append(game)


def ending(game: Data) -> tuple[object, ...]:
    return game.get("id"), game.get("moves"), game.get("resigned")


def _page(number: int, replayed: bool) -> File:
    read = past_game_in if replayed else folded
    return File(f"{FOLDER}/{number:06}.json", lambda data: drop_items(data, "games", read), False)


def _numbers(folder: Folder) -> list[int]:
    names: list[str] = []
    with suppress(OSError):
        names = os.listdir(folder.path(FOLDER))  # noqa: PTH208 (a Path each is slow)
    return sorted(map(int, re.findall(r"(?m)^([0-9]{6})\.json$", "\n".join(names))))
