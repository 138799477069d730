"""`hillfour solve`."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from hillfour.ai.solver.book import books
from hillfour.ai.solver.oracle import Oracle
from hillfour.commands.jobs import Jobs, read_ahead
from hillfour.commands.positions import Positions
from hillfour.commands.progress_bar import ProgressBar
from hillfour.commands.streams import complain, input_lines
from hillfour.core.notation import EMPTY_BOARD, TOO_LONG, IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import Rules

Score = Callable[[], int]


def solve(rules: Rules | None, arguments: list[str], use_books: bool, processes: int) -> int:
    """If `processes` is 1, the solving is done in this one."""
    oracles = cache(Oracle)
    bar = ProgressBar(len(arguments) or None)
    jobs = Jobs(processes, use_books) if processes > 1 else None
    status = 0

    def score_here(position: Position) -> int:
        oracle = oracles(position.rules, use_books)
        oracle.solver.limit = bar
        return oracle.verdict(position).score

    def begin(entry: Position | IllegalMove) -> Score | None:
        if isinstance(entry, IllegalMove):
            return None
        if not jobs:
            return partial(score_here, entry)
        if use_books:
            books(entry.rules)  # opened in this process too, which can report a damaged one
        return jobs.ask(entry, bar)

    begun: Iterator[tuple[int, Position | IllegalMove, Score | None]]
    begun = ((number, entry, begin(entry)) for number, entry in _entries(rules, arguments))
    if jobs:
        begun = read_ahead(begun, bar)
    try:
        for number, entry, score in begun:
            answer = score() if score else None
            bar.clear()
            if isinstance(entry, Position):
                print(entry.moves or EMPTY_BOARD, answer, flush=True)
            else:
                complain(f"{'argument' if arguments else 'line'} {number}: {entry}")
                status = 1
            bar.done = number
            bar.poll()
    finally:
        if jobs:
            jobs.close()
        bar.clear()
    return status


def _entries(
    rules: Rules | None, arguments: list[str]
) -> Iterator[tuple[int, Position | IllegalMove]]:
    """Each position with its line's number, or why that line is not one."""
    lines = Positions()
    for number, text in enumerate(arguments or input_lines(), 1):
        try:
            if text is None:
                raise IllegalMove(TOO_LONG)
            moves = text if arguments else lines.on_line(number, text)
            if moves is not None:
                position = Position.from_moves(moves, rules)
                position.require_unfinished()
                yield number, position
        except IllegalMove as refusal:
            yield number, refusal
    yield from lines.wrongly_skipped()
