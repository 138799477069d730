"""games/NNNNNN.json: the past games, in pages, so that adding one always costs the same."""

import re
from collections.abc import Iterator
from itertools import islice

from hillfour.core.record import DatedGame
from hillfour.store.folder import GOOD, Folder
from hillfour.store.formats.matches import folded, game_in
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

PAGE = 100
FOLDER = "games"
_SEARCHED = 10
"""When a game ends for a second time, this many pages are searched for the same ending."""


def past_game_in(item: object) -> DatedGame:
    """Raises ValueError, with the cause, if this is not a finished game."""
    game = game_in(folded(item))
    if not game.match.result:
        raise ValueError("the game is not finished")
    return game


def newest_first(folder: Folder, skim: bool = False) -> Iterator[Data]:
    """A page is read only when it is reached. To skim is to take its games without replaying."""
    for number in reversed(_numbers(folder)):
        games = folder.read(_page(number), skim).get("games", [])
        if not skim:  # a full page is never saved again, so no save would copy it
            folder.update_copy(_page(number))
        yield from reversed(games)


def add(folder: Folder, game: Data, ended_before: bool) -> None:
    """Call under the lock. An ending that is there already is not added again."""
    number = max(_numbers(folder), default=1)
    newest = folder.read(_page(number)).get("games", [])
    searched = PAGE * _SEARCHED if ended_before else 1
    recent = islice(newest_first(folder, skim=True), searched)
    if ending(game) in map(ending, recent):
        return
    if len(newest) >= PAGE:
        number += 1
    with folder.editing(_page(number)) as data:
        data.setdefault("games", []).append(game)
    uncopied = set(_numbers(folder)) - set(_numbers(folder, GOOD))
    if uncopied:  # one at a time, so that the lock is soon free
        folder.update_copy(_page(max(uncopied)))


def ending(game: Data) -> tuple[object, ...]:
    """What tells one ending from another. One game may have several."""
    return game.get("id"), game.get("moves"), game.get("resigned")


def _mend(page: Mender) -> None:
    page.check_items("games", folded if page.skim else past_game_in)


def _page(number: int) -> File:
    return File(f"{FOLDER}/{number:06}.json", _mend)


def _numbers(folder: Folder, suffix: str = "") -> list[int]:
    """The numbers of the pages, or of the files named like a page with this suffix."""
    pattern = rf"(?m)^([0-9]{{6}})\.json{re.escape(suffix)}$"
    return sorted(map(int, re.findall(pattern, "\n".join(folder.names_in(FOLDER)))))
