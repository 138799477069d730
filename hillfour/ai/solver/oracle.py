"""Exact answers about positions, in the terms that the rest of the game uses."""

from collections.abc import Iterator
from contextlib import contextmanager

from hillfour.ai.limit import Limit
from hillfour.ai.solver.book import books
from hillfour.ai.solver.exact import Solver
from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.core.verdict import Verdict, win_score

TABLE_BITS = 21
"""16 MB. The books keep searches in play too short to fill more."""
BOOKLESS_TABLE_BITS = 23

_idle: dict[Rules, "Oracle"] = {}


class Oracle:
    """For one thread at a time. It remembers what it proves, so related questions come cheap."""

    def __init__(self, rules: Rules, use_books: bool = True) -> None:
        if use_books:
            self.solver = Solver(rules, TABLE_BITS, books(rules))
        else:
            self.solver = Solver(rules, BOOKLESS_TABLE_BITS, [])

    def verdict(self, position: Position) -> Verdict:
        position.require_unfinished()
        return Verdict.of(position, self.solver.score(position))

    def verdict_of(self, position: Position, column: int) -> Verdict:
        after = position.play(column)
        score = _final_score(after) if after.outcome else -self.solver.score(after)
        return Verdict.of(position, score)

    def analyze(self, position: Position) -> dict[int, Verdict]:
        position.require_unfinished()
        return {column: self.verdict_of(position, column) for column in position.legal_columns}

    def achieves(self, position: Position, column: int, score: int) -> bool:
        """Whether the column scores at least this. Much cheaper than finding what it scores."""
        after = position.play(column)
        if after.outcome:
            return _final_score(after) >= score
        return not self.solver.reaches(after, 1 - score)

    def column_for(self, position: Position, score: int) -> int:
        """A block, or else the most central column, that gets the score that the position has."""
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


@contextmanager
def consult(rules: Rules, limit: Limit | None = None) -> Iterator[Oracle]:
    """Borrow the game's oracle. If another thread has it, this one gets its own."""
    oracle = _idle.pop(rules, None) or Oracle(rules)
    oracle.solver.limit = limit or Limit()
    try:
        yield oracle
    finally:
        _idle[rules] = oracle  # a search cut short has stored only what it proved


def forget() -> None:
    """Let go of the tables, so that the next question starts from nothing."""
    _idle.clear()


def _final_score(finished: Position) -> int:
    """For the side that made the last move."""
    won = finished.outcome and finished.outcome.winner
    return win_score(finished.rules, finished.discs) if won else 0
