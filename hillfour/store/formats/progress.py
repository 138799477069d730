"""progress.json: the blunders of recent games, and the puzzles made from them."""

from datetime import date

from hillfour.core.position import Position
from hillfour.core.progress import RECENT, OwnPuzzle, Studied
from hillfour.core.rules import GAMES
from hillfour.store.checks import a_date, an_object, fold_keys, is_count, text
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

MOST_PUZZLES = 200
_PUZZLE_KEYS = "game", "moves", "played", "solutions", "length", "theme", "due", "tries", "clean"


def _game(data: Data) -> str:
    if (game := text(data.get("game")).lower()) not in GAMES:
        raise ValueError("it is of no game that there is")
    return game


def _studied(item: object) -> Studied:
    data = an_object(item)
    fold_keys(data, ["id", "game", "ideas"])
    ideas = data.get("ideas", [])
    if not isinstance(ideas, list) or len(ideas) > 22:
        raise ValueError("its ideas are not a list of one for each blunder")
    return Studied(
        text(data.get("id")), _game(data), tuple(None if i is None else text(i) for i in ideas)
    )


def _puzzle(item: object) -> OwnPuzzle:
    data = an_object(item)
    fold_keys(data, _PUZZLE_KEYS)
    position = Position.from_moves(text(data.get("moves")), GAMES[_game(data)])
    solutions, played, theme = data.get("solutions"), data.get("played"), data.get("theme")
    columns = [played, *solutions] if isinstance(solutions, list) and solutions else [None]
    if not all(type(column) is int and column in position.legal_columns for column in columns):
        raise ValueError("its columns are not legal there")
    length, tries, clean = (data.get(key, 0) for key in ("length", "tries", "clean"))
    if not all(map(is_count, (length, tries, clean))) or position.discs + 2 * length - 1 > len(
        position.rules.cells
    ):
        raise ValueError("its length, tries or clean is absurd")
    theme, due = None if theme is None else text(theme), a_date(data.get("due"))
    return OwnPuzzle(
        _game(data),
        position.moves,
        data["played"],
        tuple(data["solutions"]),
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
    """In place of any at the same position. One that is learned is let go."""
    same = puzzle.game, puzzle.moves
    others = [held for held in data.get("puzzles", []) if (_game(held), held["moves"]) != same]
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
    data["puzzles"] = [*others, *[entry] * (not puzzle.learned)][-MOST_PUZZLES:]
