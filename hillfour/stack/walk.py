"""Stepping through best play, to show what cannot be said."""

from collections.abc import Sequence
from dataclasses import replace

from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.page.coaching import best_play
from hillfour.page.page import Marks
from hillfour.page.text import Words, name


class Walk:
    """One line, or two from the same position, one after the other."""

    def __init__(self, lines: Sequence[Line], at: int = 0) -> None:
        self.lines = lines
        self._stops = [(line, position) for line in lines for position in line.positions[1:]]
        self.at = min(at, len(self._stops))
        """How many discs have been stepped through. At 0, the board is where the lines start."""

    @property
    def line(self) -> Line:
        return self._stops[max(self.at - 1, 0)][0]

    @property
    def position(self) -> Position:
        return self._stops[self.at - 1][1] if self.at else self.line.start

    def step(self, by: int) -> bool:
        """False if there is no disc that way."""
        can_step = 0 <= self.at + by <= len(self._stops)
        if can_step:
            self.at += by
        return can_step

    def other_line(self) -> None:
        """Go to the first disc of the line that is not on show."""
        if self.at and self.line is self.lines[0]:
            self.at = len(self.lines[0].moves) + 1
        else:
            self.at = 1

    def status(self, match: Match) -> Words:
        position = self.position
        if not self.at:
            return name(match, position.turn) + " to play"
        return f"Disc {position.discs}: " + best_play.plays(position, match)

    def sentence(self, match: Match) -> Words:
        return best_play.last_disc(self.position, match) if self.at else Words()

    def marks(self, marks: Marks) -> Marks:
        threats = {} if self.position.outcome else winning_cells(self.position)
        return replace(marks, cursor=None, threats=threats)
