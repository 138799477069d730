"""`hillfour solve`."""

from functools import cache

from hillfour.ai.solver.oracle import Oracle
from hillfour.commands.positions import Positions
from hillfour.commands.progress import Progress
from hillfour.commands.streams import complain, input_lines
from hillfour.core.notation import EMPTY_BOARD, TOO_LONG
from hillfour.core.position import Position
from hillfour.core.rules import Rules


def solve(rules: Rules | None, arguments: list[str], use_books: bool) -> int:
    oracles, progress, lines = cache(Oracle), Progress(len(arguments) or None), Positions()
    status = 0
    try:
        for number, text in enumerate(arguments or input_lines(), 1):
            try:
                if text is None:
                    raise ValueError(TOO_LONG)
                if (moves := text if arguments else lines.on_line(number, text)) is not None:
                    position = Position.from_moves(moves, rules)
                    oracle = oracles(position.rules, use_books)
                    oracle.solver.limit = progress
                    score = oracle.verdict(position).score
                    progress.clear()
                    print(position.moves or EMPTY_BOARD, score, flush=True)
            except ValueError as error:
                progress.clear()
                complain(f"{'argument' if arguments else 'line'} {number}: {error}")
                status = 1
            progress.done = number
            progress.poll()
    finally:
        progress.clear()
    for number, refusal in [] if lines.begun else lines.headers:  # they headed nothing
        complain(f"line {number}: {refusal}")
        status = 1
    return status
