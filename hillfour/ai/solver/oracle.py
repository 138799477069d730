"""Exact answers about positions, in the terms that the rest of the game uses."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hillfour.ai.limit import Limit
from hillfour.ai.solver.book import books
from hillfour.ai.solver.exact import Solver
from hillfour.ai.uncompiled import Stopwatch
from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.core.verdict import Verdict, win_score

TABLE_BITS = 21
"""16 MB. The books keep searches in play too short to fill more."""
SPARE_TABLE_BITS = 17
"""For a search that overlaps another of the same game, which is soon cancelled or soon done."""
BOOKLESS_TABLE_BITS = 23

_idle: dict[Rules, list["Oracle"]] = {}
"""The oracles that no thread has borrowed, with the largest table last.

They are kept for reuse, because the C library would not give a freed table's memory back.
"""
_lending = threading.Lock()


class Oracle:
    """For one thread at a time. It remembers what it proves, so related questions come cheap."""

    def __init__(self, rules: Rules, use_books: bool = True, spare: bool = False) -> None:
        if spare:
            bits = SPARE_TABLE_BITS
        elif use_books:
            bits = TABLE_BITS
        else:
            bits = BOOKLESS_TABLE_BITS
        self.solver = Solver(rules, bits, books(rules) if use_books else [])
        self.spare = spare
        self.stopwatch = Stopwatch()

    def verdict(self, position: Position) -> Verdict:
        position.require_unfinished()
        return Verdict.of(position, self._score(position))

    def verdict_of(self, position: Position, column: int) -> Verdict:
        after = position.play(column)
        score = _final_score(after) if after.outcome else -self._score(after)
        return Verdict.of(position, score)

    def analyze(self, position: Position) -> dict[int, Verdict]:
        position.require_unfinished()
        return {column: self.verdict_of(position, column) for column in position.legal_columns}

    def achieves(self, position: Position, column: int, score: int) -> bool:
        """Whether the column scores at least this. Much cheaper than finding what it scores."""
        after = position.play(column)
        if after.outcome:
            return _final_score(after) >= score
        with self.stopwatch.running():
            return not self.solver.reaches(after, 1 - score)

    def column_for(self, position: Position, score: int) -> int:
        """A column that gets the position's `score`: a block if one does, else the most central."""
        dangers = position.winning_cells(position.turn.other)
        central = (c for c in position.rules.centre_first if c in position.legal_columns)
        *columns, last = sorted(central, key=lambda c: position.landing(c) not in dangers)
        return next((c for c in columns if self.achieves(position, c, score)), last)

    def best_line(self, position: Position, score: int | None = None) -> Position:
        """Where best play by both sides ends. Give the position's score, if it is known."""
        if score is None:
            score = 0 if position.outcome else self.verdict(position).score
        while not position.outcome:
            position, score = position.play(self.column_for(position, score)), -score
        return position

    def _score(self, position: Position) -> int:
        with self.stopwatch.running():
            return self.solver.score(position)


@contextmanager
def consult(rules: Rules, limit: Limit | None = None) -> Iterator[Oracle]:
    """Borrow the game's oracle. If another thread has it, this one gets a spare."""
    with _lending:
        if rules not in _idle:
            _idle[rules] = [Oracle(rules)]
        idle = _idle[rules]
        oracle = idle.pop() if idle else Oracle(rules, spare=True)
    oracle.solver.limit, oracle.stopwatch = limit or Limit(), Stopwatch()
    try:
        yield oracle
    finally:
        with _lending:  # a search cut short has stored only what it proved
            idle.insert(0 if oracle.spare else len(idle), oracle)


def forget() -> None:
    """Let go of the tables, so that the next question starts from nothing."""
    _idle.clear()


def _final_score(finished: Position) -> int:
    """The score of a finished game, for the side that made the last move."""
    won = finished.outcome and finished.outcome.winner
    return win_score(finished.rules, finished.discs) if won else 0
