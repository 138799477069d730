"""The exact solver: null-window negamax on bitboards. Compiled by mypyc.

Scores are those of `Verdict`. With `left` empty cells, the side to move scores (left + 1) // 2 for
a win with this disc, and one less for each further disc of its own that the win takes.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from hillfour.ai.grid import ANYWHERE, COMPILED, Grid, unsearchable, zeros
from hillfour.ai.limit import Limit
from hillfour.ai.solver.book import Book
from hillfour.ai.solver.history import History
from hillfour.ai.solver.ordering import Ordering
from hillfour.ai.solver.table import Table, lower, upper
from hillfour.ai.solver.zugzwang import following_up, holding_out
from hillfour.core.position import Position
from hillfour.core.rules import Rules

_POLL_MASK: Final = 1023 if COMPILED else 3  # a poll about every 0.2 ms
_NOTHING: Final = -64
"""Below every score."""
_LAST_SHIFT: Final = 52
"""The bit at which a key holds the last column, which is part of a position on the hill."""
_KEY_BITS: Final = 56
_LATE: Final = 22
"""A position with at most this many empty cells goes in the late table."""


def _shifts(rules: Rules) -> vec[i64]:
    """By column number, where its bits begin in a key."""
    heights = rules.heights
    return vec[i64]([0] + [sum(heights[:index]) + index for index in range(len(heights))])


def _disc_keys(position: Position, shifts: vec[i64]) -> tuple[i64, i64]:
    """The key of the discs, and the key of their mirror image.

    A column gets one bit more than its height. A disc adds its row's bit, doubled if it is the
    second side's, which gives every stack a different number.
    """
    first: i64 = position.bits[0]
    second: i64 = position.bits[1]
    key: i64 = 0
    mirror: i64 = 0
    for column in range(1, len(shifts)):
        stack = (first & 127) + 2 * (second & 127)
        key += stack << shifts[column]
        mirror += stack << shifts[len(shifts) - column]
        first, second = first >> 7, second >> 7
    return key, mirror


def key_of(position: Position) -> int:
    """The key in tables and books, which a position shares with its mirror image. Below 2**56."""
    key, mirror = _disc_keys(position, _shifts(position.rules))
    last = position.last_column
    if last is not None and position.rules.follow:
        key += last << _LAST_SHIFT
        mirror += position.rules.mirror(last) << _LAST_SHIFT
    return min(key, mirror)


@final
class Solver:
    """For one thread at a time, and for unfinished positions of its own game."""

    def __init__(self, rules: Rules, table_bits: int, books: list[Book]) -> None:
        self.rules = rules
        self.limit = Limit()
        self.nodes: i64 = 0
        """Every position searched counts, forced moves too."""
        grid = Grid(rules)
        if rules.heights != rules.heights[::-1]:  # a position shares its key with its reflection
            raise unsearchable(rules, "it is not its own mirror image")
        if len(rules.cells) + len(rules.columns) > (_LAST_SHIFT if rules.follow else _KEY_BITS):
            raise unsearchable(rules, "it is too large")
        self.grid: Final = grid
        self.made: Final = zeros(16 * grid.cells)
        """The threats that each move gives its side: sixteen slots for each number of discs."""
        self.history: Final = History(grid.cells)
        self.ordering: Final = Ordering(grid, self.history, self.made)
        self.table: Final = Table(table_bits)
        # Late positions are many and cheap: a table that fits the processor's cache serves better.
        self.late_table: Final = Table(16)
        self.books = {discs: book for book in reversed(books) for discs in book.discs}
        self.booked: i64 = sum(1 << discs for discs in self.books)
        self.shifts: Final = _shifts(rules)
        self.flip: i64 = rules.mirror(0)
        self.last_unit: i64 = 1 << _LAST_SHIFT if rules.follow else 0

    def score(self, position: Position) -> int:
        left = self.grid.cells - position.discs
        low: i64 = -(left >> 1)
        high: i64 = left + 1 >> 1
        # A quick win is far cheaper to find than any win, so look for one on each side first.
        goals: list[i64] = [high - 3, low + 4]
        while low < high:
            goal: i64 = goals.pop(0) if goals else 1
            goal = max(low + 1, min(goal, high))
            bound = self._bound(position, goal)
            if bound >= goal:
                low = bound
            else:
                high = bound
        return low

    def reaches(self, position: Position, score: int) -> bool:
        """Whether the side to move can get at least this score."""
        return self._bound(position, score) >= score

    def _bound(self, position: Position, goal: i64) -> i64:
        grid = self.grid
        discs: i64 = position.discs
        mine: i64 = position.bits[position.turn.value]
        filled: i64 = position.bits[0] | position.bits[1]
        last: i64 = position.last_column or ANYWHERE
        threats, dangers = grid.winning(mine), grid.winning(mine ^ filled)
        if threats & grid.legal(filled, last):
            return grid.cells - discs + 1 >> 1
        self.history.forget()
        key, mirror = _disc_keys(position, self.shifts)
        return self._prove(mine, filled, threats, dangers, last, key, mirror, discs, goal)

    def _prove(
        self,
        mine: i64,
        filled: i64,
        threats: i64,
        dangers: i64,
        last: i64,
        key: i64,
        mirror: i64,
        discs: i64,
        goal: i64,
    ) -> i64:
        """A lower bound of at least `goal` if the score reaches it, else an upper bound below it.

        `threats` and `dangers` are the winning cells of the side to move and of the other. The
        side to move has no win in one.
        """
        grid = self.grid
        self.nodes += 1
        if not self.nodes & _POLL_MASK:
            self.limit.poll()
        left = grid.cells - discs
        moves = grid.safe(filled, last, dangers)
        if not moves:
            return -(left >> 1)
        if left <= 2:
            return 0
        low, high = 1 - (left >> 1), left - 1 >> 1
        if low >= goal:
            return low
        if high < goal:
            return high

        here = key + last * self.last_unit
        there = mirror + (self.flip - last) * self.last_unit
        here = min(here, there)
        if self.booked >> discs & 1:
            known = self.books[discs].score(here, mine, filled)
            if known is not None:
                return known

        # The plies that are left before the goal is met or missed. Near it, a look-up costs more
        # than it saves; and a forced move leads straight to a position that has its own entry.
        horizon = left - 2 * max(goal - 1, -goal)
        choice = moves & moves - 1 != 0
        tabled, far = choice and horizon > 4, choice and horizon > 6
        table = self._table_for(left)
        if tabled:
            entry = table.get(here)
            low, high = max(low, lower(entry)), min(high, upper(entry))
            if low >= goal:
                return low
            if high < goal:
                return high

        best = self._without_search(mine, filled, dangers, moves, discs, goal)
        if best < goal and goal == left - 1 >> 1:
            return goal - 1  # only a win in two would do, and that needs no search
        if best < goal:
            best = _NOTHING
            if far:
                moves, best = self._look_ahead(moves, key, mirror, discs, goal)
        if best < goal and moves & moves - 1 != 0:
            self.ordering.rank(mine, filled, threats, dangers, moves, discs, goal)
        while best < goal and moves != 0:
            cell = self.ordering.likeliest(moves, discs) if moves & moves - 1 else moves
            column = grid.column_of(cell)
            moves ^= cell
            step = cell >> 7 * (column - 1) << (discs & 1)
            self.history.enter(cell, discs)
            found = -self._prove(
                mine ^ filled,
                filled | cell,
                dangers,
                self.made[discs << 4 | column],
                column,
                key + (step << self.shifts[column]),
                mirror + (step << self.shifts[self.flip - column]),
                discs + 1,
                1 - goal,
            )
            best = max(best, found)
            if far:
                self.history.learn(cell, discs, best >= goal)
        if tabled:
            if best >= goal:
                low = best
            else:
                high = best
            table.put(here, low, high)
        return best

    def _table_for(self, left: i64) -> Table:
        return self.table if left > _LATE else self.late_table

    def _without_search(
        self, mine: i64, filled: i64, dangers: i64, moves: i64, discs: i64, goal: i64
    ) -> i64:
        """A score of at least `goal` that one of these moves is sure of, or else _NOTHING.

        When it returns _NOTHING, `made` holds the threats that each move gives its side.
        """
        grid = self.grid
        notes = self.made
        while moves:
            cell = moves & -moves
            moves ^= cell
            column, after = grid.column_of(cell), filled | cell
            made = grid.winning(mine | cell) & ~after
            if made != 0 and grid.safe(after, column, made) == 0:
                return grid.cells - discs - 1 >> 1
            sure = following_up(grid, mine | cell, after, made, discs + 1)
            if sure < goal <= 0:
                sure = holding_out(grid, mine | cell, after, made, dangers, discs + 1, goal)
            if sure >= goal:
                return sure
            notes[discs << 4 | column] = made
        return _NOTHING

    def _look_ahead(
        self, moves: i64, key: i64, mirror: i64, discs: i64, goal: i64
    ) -> tuple[i64, i64]:
        """The moves that the table does not settle, and the best bound among those that it does."""
        table = self._table_for(self.grid.cells - discs - 1)
        best: i64 = _NOTHING
        rest = moves
        while rest:
            cell = rest & -rest
            rest ^= cell
            column = self.grid.column_of(cell)
            step, other = cell >> 7 * (column - 1) << (discs & 1), self.flip - column
            here = key + (step << self.shifts[column]) + column * self.last_unit
            there = mirror + (step << self.shifts[other]) + other * self.last_unit
            entry = table.get(min(here, there))
            if -upper(entry) >= goal:
                return moves, -upper(entry)
            if -lower(entry) < goal:
                best = max(best, -lower(entry))
                moves ^= cell
        return moves, best
