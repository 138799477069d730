"""A lesson: small positions, played one after another."""

from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.position import Position


class Step(NamedTuple):
    key: str
    """Finds its words."""
    moves: str
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""


STEPS = (
    Step("drop", ""),
    Step("follow", "56"),
    Step("edge", "32", (1,)),
    Step("steer", "44556", (5, 7)),
    Step("free", "2122121"),
    Step("win", "445566", (7,)),
)


class Lesson:
    index: int
    match: Match
    missed: bool

    def __init__(self) -> None:
        self.steps = STEPS
        self._open(0)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def players_turn(self) -> bool:
        return self.match.position.moves == self.step.moves

    @property
    def at_last_step(self) -> bool:
        return self.index + 1 == len(self.steps)

    def play(self, column: int) -> bool:
        """False, with no disc dropped, for a legal column that is not the answer."""
        after = self.match.position.play(column)
        self.missed = column not in (self.step.right or [column])
        if not self.missed:
            self.match.position = after
        return not self.missed

    def next(self) -> None:
        self._open(self.index + 1)

    def _open(self, index: int) -> None:
        self.index, self.missed = index, False
        self.match = Match.from_position(Position.from_moves(self.step.moves), "easy")
