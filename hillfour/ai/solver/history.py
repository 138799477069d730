"""Remembers which moves have lately succeeded in the search under way. Compiled by mypyc.

A reply that met a disc in one line of play will often meet it in the next.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from hillfour.ai.grid import count, zeros

SUCCESS: Final = 512
"""What a move scores if it always succeeds. One that always fails scores as much below nought."""
_CELLS: Final = 64
_MOVES: Final = 2 * _CELLS
"""A move is a cell and a side."""
_LAST_ROW: Final = 2 * _CELLS


@final
class History:
    """Scores each cell three ways: after the last disc, after the one before, and after any."""

    def __init__(self, cells: i64) -> None:
        self.path: Final = zeros(cells + 2)
        """The cell of each disc in the line being searched, after two spare places."""
        self.scores = _blank()
        self.used = False

    def forget(self) -> None:
        """What succeeded in another position only misleads."""
        if self.used:
            self.scores, self.used = _blank(), False

    def enter(self, cell: i64, discs: i64) -> None:
        self.path[discs + 2] = count(cell - 1)

    def learn(self, cell: i64, discs: i64, succeeded: bool) -> None:
        """Moves each score towards this result: by a half, or for the last by an eighth."""
        result: i64 = SUCCESS if succeeded else -SUCCESS
        reply, sequel, anywhere = self._places(cell, discs)
        scores, self.used = self.scores, True
        scores[reply] = i16(i64(scores[reply]) + result >> 1)
        scores[sequel] = i16(i64(scores[sequel]) + result >> 1)
        scores[anywhere] = i16(7 * i64(scores[anywhere]) + result >> 3)

    def recall(self, cell: i64, discs: i64) -> tuple[i64, i64, i64]:
        reply, sequel, anywhere = self._places(cell, discs)
        return i64(self.scores[reply]), i64(self.scores[sequel]), i64(self.scores[anywhere])

    def _places(self, cell: i64, discs: i64) -> tuple[i64, i64, i64]:
        """A move's three scores are in three rows, each with a place for every move."""
        move = count(cell - 1) + (discs & 1) * _CELLS
        last, before = self.path[discs + 1], self.path[discs]
        return move + _MOVES * last, move + _MOVES * (_CELLS + before), move + _MOVES * _LAST_ROW


def _blank() -> vec[i16]:
    return vec[i16]([0] * (_MOVES * (_LAST_ROW + 1)))
