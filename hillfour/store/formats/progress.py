"""progress.json: the faults of recent games, and the puzzles made from them."""

from dataclasses import replace

from hillfour.core.position import replayed
from hillfour.core.progress import RECENT, OwnPuzzle, ReviewedGame
from hillfour.core.rules import GAMES, Rules
from hillfour.store.files import Stored
from hillfour.store.formats.memory import MEMORY
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import (
    COUNT,
    DATE,
    GAME_NAME,
    MOVES,
    TEXT,
    Shape,
    list_of,
    optional,
    whole_number,
)

MOST_PUZZLES = 200
MOST_BLUNDERS = 22
"""In one game: every disc of the side that opens."""


_COLUMN = whole_number(1, 9)
_GAME = Shape(
    ReviewedGame,
    id=TEXT,
    game=GAME_NAME,
    ideas=list_of(optional(TEXT), most=MOST_BLUNDERS),
    topics=optional(list_of(TEXT)),
)
_PUZZLE = Shape(
    OwnPuzzle,
    game=GAME_NAME,
    moves=MOVES,
    played=_COLUMN,
    solutions=list_of(_COLUMN, least=1),
    theme=optional(TEXT),
    due=DATE,
    tries=COUNT,
    clean=COUNT,
    memory=optional(MEMORY.kind),
)


def _check_puzzle(item: object) -> None:
    puzzle = _PUZZLE.read(item)
    legal = replayed(puzzle.moves, GAMES[puzzle.game]).legal_columns
    if not {puzzle.played, *puzzle.solutions} <= set(legal):
        raise ValueError("its columns are not legal there")


def _mend(file: Mender) -> None:
    file.check_items("games", _GAME.read)
    file.check_items("puzzles", _check_puzzle)


FILE = File("progress.json", _mend)


class StoredProgress(Stored):
    def games(self, rules: Rules | None = None) -> list[ReviewedGame]:
        """Those of this game, or of both. Oldest first."""
        every = self._files.value(FILE, _games)
        return [game for game in every if rules in (None, GAMES[game.game])]

    def keep(self, game: ReviewedGame, found: list[OwnPuzzle]) -> None:
        self._files.change(FILE, lambda data: _add(data, game, found))

    def own_puzzles(self) -> list[OwnPuzzle]:
        return list(self._files.value(FILE, _puzzles))

    def keep_own_puzzle(self, puzzle: OwnPuzzle) -> None:
        self._files.change(FILE, lambda data: _keep_puzzle(data, puzzle))


def _games(data: Data) -> list[ReviewedGame]:
    return list(map(_GAME.read, data.get("games", [])))


def _puzzles(data: Data) -> list[OwnPuzzle]:
    return list(map(_PUZZLE.read, data.get("puzzles", [])))


def _add(data: Data, game: ReviewedGame, found: list[OwnPuzzle]) -> None:
    """A game that had been gone over for its blunders alone is replaced, and keeps its place."""
    held = {item["id"]: item for item in data.get("games", [])}
    earlier = held.get(game.id)
    if earlier and earlier.get("topics") is not None:
        return
    held[game.id] = _GAME.write(replace(game, topics=game.topics or ()), earlier)
    data["games"] = list(held.values())[-5 * RECENT :]
    scheduled = {(item["game"], item["moves"]) for item in data.get("puzzles", [])}
    for puzzle in found:
        if not earlier or (puzzle.game, puzzle.moves) not in scheduled:
            _keep_puzzle(data, puzzle)


def _keep_puzzle(data: Data, puzzle: OwnPuzzle) -> None:
    """It replaces any puzzle at the same position. A puzzle that is learned is removed."""
    held = {(item["game"], item["moves"]): item for item in data.get("puzzles", [])}
    earlier = held.pop((puzzle.game, puzzle.moves), None)
    kept = list(held.values())
    if not puzzle.learned:
        kept.append(_PUZZLE.write(puzzle, earlier))
    data["puzzles"] = kept[-MOST_PUZZLES:]
