"""progress.json: the blunders of recent games, and the puzzles made from them."""

from datetime import date

from hillfour.core.position import Position
from hillfour.core.progress import RECENT, OwnPuzzle, Studied
from hillfour.core.rules import GAMES
from hillfour.core.words import listed
from hillfour.store.checks import a_date, an_object, fold_keys, is_count, text
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

MOST_PUZZLES = 200
MOST_BLUNDERS = 22
"""In one game: every disc of the side that opens."""
_PUZZLE_KEYS = "game", "moves", "played", "solutions", "length", "theme", "due", "tries", "clean"


def _game(data: Data) -> str:
    if (game := text(data.get("game")).lower()) not in GAMES:
        raise ValueError(f"its game is not {listed(GAMES)}")
    return game


def _studied(item: object) -> Studied:
    data = an_object(item)
    fold_keys(data, ["id", "game", "ideas"])
    ideas = data.get("ideas", [])
    if not isinstance(ideas, list) or len(ideas) > MOST_BLUNDERS:
        raise ValueError("its ideas are not a list of one for each blunder")
    ideas = [_text_or_none(idea) for idea in ideas]
    return Studied(text(data.get("id")), _game(data), tuple(ideas))


def _text_or_none(item: object) -> str | None:
    return None if item is None else text(item)


def _puzzle(item: object) -> OwnPuzzle:
    data = an_object(item)
    fold_keys(data, _PUZZLE_KEYS)
    position = Position.from_moves(text(data.get("moves")), GAMES[_game(data)])
    solutions = data.get("solutions")
    if not isinstance(solutions, list) or not solutions:
        raise ValueError("it has no list of solutions")
    for column in data.get("played"), *solutions:
        if type(column) is not int or column not in position.legal_columns:
            raise ValueError("its columns are not legal there")
    length, tries, clean = (data.get(key, 0) for key in ("length", "tries", "clean"))
    empty_cells = len(position.rules.cells) - position.discs
    if not all(map(is_count, (length, tries, clean))) or 2 * length - 1 > empty_cells:
        raise ValueError("its length, tries or clean is absurd")
    theme, due = _text_or_none(data.get("theme")), a_date(data.get("due"))
    return OwnPuzzle(
        _game(data),
        position.moves,
        data["played"],
        tuple(solutions),
        length,
        theme,
        due,
        tries,
        clean,
    )


def _mend(file: Mender) -> None:
    file.check_items("games", _studied)
    file.check_items("puzzles", _puzzle)


FILE = File("progress.json", _mend)


def studied(data: Data) -> list[Studied]:
    return list(map(_studied, data.get("games", [])))


def puzzles(data: Data) -> list[OwnPuzzle]:
    return list(map(_puzzle, data.get("puzzles", [])))


def add(data: Data, game: Studied, found: list[OwnPuzzle]) -> None:
    if game.id not in (known.id for known in studied(data)):
        entry = {"id": game.id, "game": game.game, "ideas": list(game.ideas)}
        data["games"] = [*data.get("games", []), entry][-5 * RECENT :]
        for puzzle in found:
            keep_puzzle(data, puzzle)


def keep_puzzle(data: Data, puzzle: OwnPuzzle) -> None:
    """It replaces any puzzle at the same position. A puzzle that is learned is removed."""
    same = puzzle.game, puzzle.moves
    kept = [held for held in data.get("puzzles", []) if (_game(held), held["moves"]) != same]
    entry = {
        "game": puzzle.game,
        "moves": puzzle.moves,
        "played": puzzle.played,
        "solutions": list(puzzle.solutions),
        "length": puzzle.length,
        "theme": puzzle.theme,
        "due": date.isoformat(puzzle.due),
        "tries": puzzle.tries,
        "clean": puzzle.clean,
    }
    if not puzzle.learned:
        kept.append(entry)
    data["puzzles"] = kept[-MOST_PUZZLES:]
