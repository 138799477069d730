"""`hillfour solve` and `hillfour analyze`."""

import json
from collections.abc import Callable

from hillfour.ai.solver.oracle import Oracle
from hillfour.commands.progress import Progress
from hillfour.commands.streams import complain, input_lines
from hillfour.core.match import Match
from hillfour.core.notation import EMPTY_BOARD, TOO_LONG, compact, moves_on_line
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.core.verdict import Verdicts, best_columns
from hillfour.core.words import listed
from hillfour.ui.render.palette import ASCII, DISCS
from hillfour.ui.words import game

COLUMN_WIDTH = 7


def solve(rules: Rules, arguments: list[str], use_books: bool) -> int:
    oracle, progress = Oracle(rules, use_books), Progress(len(arguments) or None)
    oracle.solver.limit = progress
    read: Callable[[str], str | None] = compact if arguments else moves_on_line
    status = 0
    try:
        for number, text in enumerate(arguments or input_lines(), 1):
            try:
                if text is None:
                    raise ValueError(TOO_LONG)
                if (moves := read(text)) is not None:
                    score = oracle.verdict(Position.from_moves(moves, rules)).score
                    progress.clear()
                    print(moves or EMPTY_BOARD, score, flush=True)
            except ValueError as error:
                progress.clear()
                complain(f"{'argument' if arguments else 'line'} {number}: {error}")
                status = 1
            progress.done = number
            progress.poll()
    finally:
        progress.clear()
    return status


def analyze(position: Position, as_json: bool, ascii_only: bool) -> int:
    match = Match.from_position(position, TWO_PLAYER)
    verdicts = Oracle(position.rules).analyze(position)
    if as_json:
        columns = {column: {"score": verdict.score} for column, verdict in verdicts.items()}
        print(json.dumps({"moves": position.moves, "columns": columns}))
        return 0
    best = best_columns(verdicts)
    lines = [
        *_board(position, verdicts),
        "",
        f"{DISCS[position.turn.value]} {game.status(match)}",
        f"Best: column {listed(best)}, which {verdicts[best[0]]}",
    ]
    text = "\n".join(line.rstrip() for line in lines)
    print(text.translate(ASCII) if ascii_only else text)
    return 0


def _board(position: Position, verdicts: Verdicts) -> list[str]:
    rules = position.rules

    def cell(column: int, row: int) -> str:
        owner = position.owner((column, row))
        return DISCS[owner.value] if owner else "·" if (column, row) in rules.cells else ""

    def words(column: int) -> list[str]:
        """`wins`, `in 3` and `moves`, one under another."""
        first, *rest = str(verdicts.get(column, "-")).split()
        return [first, " ".join(rest[:2]), "".join(rest[2:])]

    rows = [[cell(c, row) for c in rules.columns] for row in range(max(rules.heights), 0, -1)]
    rows.append([str(column) for column in rules.columns])
    rows.extend(list(row) for row in zip(*map(words, rules.columns), strict=True) if any(row))
    return ["".join(text.center(COLUMN_WIDTH) for text in row) for row in rows]
