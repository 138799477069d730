"""progress.json: the faults of recent games, and the puzzles made from them."""

from collections.abc import Collection
from datetime import date

from hillfour.core.progress import RECENT, Opening, OwnPuzzle, ReviewedGame
from hillfour.core.rules import GAMES, Rules
from hillfour.core.words import listed
from hillfour.store.files import Stored
from hillfour.store.formats.memory import memory_in, with_memory
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import MAX_COUNT, a_date, an_object, is_count, replay, text

MOST_PUZZLES = 200
MOST_BLUNDERS = 22
"""In one game: every disc of the side that opens."""
_PUZZLE_KEYS = "game", "moves", "played", "solutions", "length", "theme", "due", "tries", "clean"


def _game(data: Data) -> str:
    if (game := text(data.get("game"))) not in GAMES:
        raise ValueError(f"its game is not {listed(GAMES)}")
    return game


def _reviewed_game(item: object) -> ReviewedGame:
    data = an_object(item, ["id", "game", "ideas", "topics", "opening"], names=["game"])
    ideas = data.get("ideas", [])
    if not isinstance(ideas, list) or len(ideas) > MOST_BLUNDERS:
        raise ValueError("its ideas are not a list of one for each blunder")
    ideas = [_text_or_none(idea) for idea in ideas]
    topics = data.get("topics")
    if not isinstance(topics, list | None):
        raise ValueError("its topics are not a list")
    return ReviewedGame(
        text(data.get("id")),
        _game(data),
        tuple(ideas),
        None if topics is None else tuple(map(text, topics)),
        None if data.get("opening") is None else _opening(data),
    )


def _opening(game: Data) -> Opening:
    data = an_object(game["opening"], Opening._fields)
    position = replay(text(data.get("moves")), GAMES[_game(game)])
    played, result = data.get("played"), data.get("result")
    if type(played) is not int or played not in position.legal_columns:
        raise ValueError("its opening's column is not legal there")
    if type(result) is not int or result not in (0, 1):
        raise ValueError("its opening's result is not 0 or 1")
    return Opening(position.moves, played, result)


def _text_or_none(item: object) -> str | None:
    return None if item is None else text(item)


def _puzzle(item: object) -> OwnPuzzle:
    data = an_object(item, [*_PUZZLE_KEYS, "memory"], names=["game"])
    game, moves = _game(data), text(data.get("moves"))
    solutions = data.get("solutions")
    if not isinstance(solutions, list) or not solutions:
        raise ValueError("it has no list of solutions")
    if not all(type(column) is int for column in (data.get("played"), *solutions)):
        raise ValueError("its columns are not numbers")
    length, tries, clean = (data.get(key, 0) for key in ("length", "tries", "clean"))
    empty_cells = len(GAMES[game].cells) - len(moves)
    if not all(map(is_count, (length, tries, clean))) or 2 * length - 1 > empty_cells:
        raise ValueError("its length, tries or clean is absurd")
    theme, due = _text_or_none(data.get("theme")), a_date(data.get("due"))
    played, solutions, memory = data["played"], tuple(solutions), memory_in(data)
    return OwnPuzzle(game, moves, played, solutions, length, theme, due, tries, clean, memory)


def _replayed_puzzle(item: object) -> None:
    puzzle = _puzzle(item)
    position = replay(puzzle.moves, GAMES[puzzle.game])
    if position.moves != puzzle.moves:
        raise ValueError("its moves are not a string of columns")
    if not {puzzle.played, *puzzle.solutions} <= set(position.legal_columns):
        raise ValueError("its columns are not legal there")


def _mend(file: Mender) -> None:
    file.check_items("games", _reviewed_game)
    file.check_items("puzzles", _replayed_puzzle)


FILE = File("progress.json", _mend)


class StoredProgress(Stored):
    def games(self, rules: Rules | None = None) -> list[ReviewedGame]:
        """Those of this game, or of both. Oldest first."""
        every = self._files.value(FILE, _games)
        return [game for game in every if rules in (None, GAMES[game.game])]

    def keep(self, game: ReviewedGame, found: list[OwnPuzzle]) -> None:
        self._files.change(FILE, lambda data: _add(data, game, found))

    def forget_openings(self, ids: Collection[str]) -> None:
        """The player has drilled the opening that they got wrong in these games."""

        def change(data: Data) -> None:
            for game in data.get("games", []):
                if game["id"] in ids:
                    game["opening"] = None

        self._files.change(FILE, change)

    def own_puzzles(self) -> list[OwnPuzzle]:
        return list(self._files.value(FILE, _puzzles))

    def keep_own_puzzle(self, puzzle: OwnPuzzle) -> None:
        self._files.change(FILE, lambda data: _keep_puzzle(data, puzzle))


def _games(data: Data) -> list[ReviewedGame]:
    return list(map(_reviewed_game, data.get("games", [])))


def _puzzles(data: Data) -> list[OwnPuzzle]:
    return list(map(_puzzle, data.get("puzzles", [])))


def _add(data: Data, game: ReviewedGame, found: list[OwnPuzzle]) -> None:
    """A game that had been gone over for its blunders alone is replaced, and keeps its place."""
    known = {one.id: one for one in _games(data)}
    if game.id in known and known[game.id].topics is not None:
        return
    entry = {
        "id": game.id,
        "game": game.game,
        "ideas": list(game.ideas),
        "topics": list(game.topics or ()),
        "opening": game.opening and game.opening._asdict(),
    }
    entries = {held["id"]: held for held in data.get("games", [])}
    entries[game.id] = entries.get(game.id, {}) | entry
    data["games"] = list(entries.values())[-5 * RECENT :]
    scheduled = {(puzzle.game, puzzle.moves) for puzzle in _puzzles(data)}
    for puzzle in found:
        if game.id not in known or (puzzle.game, puzzle.moves) not in scheduled:
            _keep_puzzle(data, puzzle)


def _keep_puzzle(data: Data, puzzle: OwnPuzzle) -> None:
    """It replaces any puzzle at the same position. A puzzle that is learned is removed."""
    held = {(_game(item), item["moves"]): item for item in data.get("puzzles", [])}
    old = held.pop((puzzle.game, puzzle.moves), {})
    kept = list(held.values())
    entry = {
        "game": puzzle.game,
        "moves": puzzle.moves,
        "played": puzzle.played,
        "solutions": list(puzzle.solutions),
        "length": puzzle.length,
        "theme": puzzle.theme,
        "due": date.isoformat(puzzle.due),
        "tries": min(puzzle.tries, MAX_COUNT),
        "clean": puzzle.clean,
    }
    if not puzzle.learned:
        kept.append(with_memory(old | entry, puzzle.memory))
    data["puzzles"] = kept[-MOST_PUZZLES:]
