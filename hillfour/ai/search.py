"""The levels' search: negamax with alpha-beta pruning, to a set depth. Compiled by mypyc."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from hillfour.ai.evaluate import Grader
from hillfour.ai.grid import ANYWHERE, COMPILED, Grid, zeros
from hillfour.ai.limit import Limit
from hillfour.core.position import Position

WIN: Final = 1_000_000
"""A win on the game's k-th disc rates WIN - k: sooner wins and later losses rate higher."""
DECIDED: Final = WIN - 100
"""No estimate comes near this."""

_POLL_MASK: Final = 2047 if COMPILED else 15  # a poll about every 0.2 ms
_REMEMBERED: Final = 65521


@final
class Search:
    """Rates the columns of one position, as often and as deep as it is asked to."""

    def __init__(self, position: Position, limit: Limit) -> None:
        rules = position.rules
        self.limit = limit
        self.grid = Grid(rules)
        self.grader = Grader(rules)
        self.order = vec[i64](rules.centre_first)
        self.mine: i64 = position.bits[position.turn.value]
        self.filled: i64 = position.bits[0] | position.bits[1]
        self.discs: i64 = position.discs
        self.nodes: i64 = 0
        self.leanings: dict[int, int] = {}
        """Added to these columns' ratings, while they are only estimates."""
        # The column that last did best in a position. It only orders moves: a clash is harmless.
        self.favourites = zeros(_REMEMBERED)
        self.grade: i64 = 0
        for disc, column in enumerate(position.moves):
            self.grade = -self.grade - self.grader.gain(int(column), disc % 2)
            self.grader.drop(int(column), disc % 2)

    def best(self, columns: list[int], depth: int) -> tuple[int, list[int]]:
        """The top rating among these legal columns at this many plies, and all that share it.

        A search that has been stopped part-way cannot be used again.
        """
        grid = self.grid
        top: i64 = -WIN
        best: list[int] = []
        for column in columns:
            cell = grid.playable(self.filled) & grid.columns[column]
            if cell & grid.winning(self.mine):
                rating = WIN - self.discs - 1
            else:
                # Alpha is one below the top, so that a tie can be told from a worse rating.
                leaning: i64 = self.leanings.get(column, 0)
                alpha = top - 1 - leaning
                rating = self._after(
                    column, self.mine, self.filled, self.discs, self.grade, depth, alpha, WIN
                )
                if -DECIDED < rating < DECIDED:
                    rating += leaning
            if rating > top:
                top, best = rating, []
            if rating == top:
                best.append(column)
        return top, best

    def _after(
        self,
        column: i64,
        mine: i64,
        filled: i64,
        discs: i64,
        grade: i64,
        depth: i64,
        alpha: i64,
        beta: i64,
    ) -> i64:
        """The rating, for its owner, of a disc in this column that does not win at once."""
        grid, grader = self.grid, self.grader
        self.nodes += 1
        if not self.nodes & _POLL_MASK:
            self.limit.poll()
        if discs + 1 == grid.cells:
            return 0
        side = discs & 1
        grade += grader.gain(column, side)
        if depth == 1:
            return grade

        theirs = filled ^ mine
        filled |= grid.playable(filled) & grid.columns[column]
        replies = grid.legal(filled, column)
        if replies & grid.winning(theirs):
            return discs + 2 - WIN

        slot = (theirs + filled + replies) % _REMEMBERED
        favourite = self.favourites[slot]
        reply = favourite
        tried: i64 = 0
        worst = beta
        grader.drop(column, side)
        while True:
            if reply != ANYWHERE and replies & grid.columns[reply]:
                replies &= ~grid.columns[reply]
                rating = -self._after(
                    reply, theirs, filled, discs + 1, -grade, depth - 1, -worst, -alpha
                )
                if rating < worst:
                    worst, favourite = rating, reply
                if worst <= alpha or not replies:
                    break
            reply = self.order[tried]
            tried += 1
        grader.lift(column, side)
        self.favourites[slot] = favourite
        return worst
