"""The one judge of a disc, which hints, reviews, lessons and puzzles all answer to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.line import Line
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.core.verdict import Verdict, Verdicts, best_columns, win_score

LOSS_IN_SIGHT, WIN_IN_SIGHT = 6, 3
"""How many moves ahead a person can be expected to see a loss, and a win."""
HELD_OUT = 3
"""In a lost position, a move is a blunder only if another would last this many moves longer."""
PLAIN_LOSS = 2
"""Nobody who looks would choose a column that loses within this many moves."""


@dataclass(frozen=True)
class Move:
    before: Position
    played: int
    verdicts: Verdicts
    line: Line | None = None
    """The win that it missed or allowed, if that is near enough to show."""

    @property
    def disc(self) -> int:
        return self.before.discs + 1

    @property
    def best(self) -> list[int]:
        return best_columns(self.verdicts)

    @cached_property
    def possible(self) -> Verdict:
        return self.verdicts[self.best[0]]

    @property
    def got(self) -> Verdict:
        return self.verdicts[self.played]

    @property
    def is_mistake(self) -> bool:
        """It made the result worse, however deep the reason. A slower win is not a mistake."""
        return self.got.result < self.possible.result

    @property
    def passes_up_a_four(self) -> bool:
        return _ends_at_once(self.possible, 1) and not _ends_at_once(self.got, 1)

    @property
    def lets_in_a_four(self) -> bool:
        """The other side can make four at once, and some column would have stopped that."""
        return _ends_at_once(self.got, -1) and not _ends_at_once(self.possible, -1)

    @property
    def is_an_oversight(self) -> bool:
        """A beginner sees these, so they are faults even where the result stays the same."""
        return self.passes_up_a_four or self.lets_in_a_four

    @property
    def lets_a_win_go(self) -> bool:
        return self.is_mistake and self.possible.result > 0

    @property
    def misses_a_win(self) -> bool:
        is_in_sight = self.lets_a_win_go and self.possible.moves <= WIN_IN_SIGHT
        return is_in_sight or self.passes_up_a_four

    @property
    def is_blunder(self) -> bool:
        """It misses a win, or allows a loss, that is near enough for a person to see."""
        if self.is_an_oversight or self.misses_a_win:
            return True
        got = self.got
        possible = self.possible
        avoidable = possible.result >= 0 or possible.moves >= got.moves + HELD_OUT
        return got.result < 0 and got.moves <= LOSS_IN_SIGHT and avoidable

    @cached_property
    def is_fault(self) -> bool:
        return self.is_mistake or self.is_blunder

    @property
    def better(self) -> list[int]:
        """The columns that would have been better, and no fault themselves."""
        sound = sound_columns(self.before, self.verdicts)
        return sorted(column for column in sound if self.verdicts[column].score > self.got.score)

    @property
    def short_line(self) -> Line | None:
        """The tactic that it missed, if a person could have worked it out."""
        return self.line if self.line and self.line.is_short else None

    @cached_property
    def habit(self) -> Habit:
        return habit_with_sight(self.before, self.verdicts)

    @property
    def habit_avoids_it(self) -> bool:
        return set(self.habit.picks) <= set(self.better)

    @property
    def can_be_seen(self) -> bool:
        return self.short_line is not None or self.habit_avoids_it

    @property
    def why(self) -> str:
        """How a person could have seen this fault. The values are for JSON."""
        if self.is_blunder:
            return "blunder"
        return "open lines" if self.habit_avoids_it else "deep"

    @property
    def idea(self) -> Idea | None:
        return self.line.tactic.idea if self.line and self.line.tactic else None

    @property
    def stands_to_win(self) -> Side | None:
        """The side that wins with best play after this disc, or None for a draw."""
        return {1: self.before.turn, -1: self.before.turn.other}.get(self.got.result)


def _ends_at_once(verdict: Verdict, result: int) -> bool:
    """With this disc if the result is a win, and with the reply if it is a loss."""
    return verdict.result == result and verdict.moves == 1


def passes_up_a_four(position: Position, column: int) -> bool:
    """For a judge that has no verdicts."""
    fours = position.winning_columns()
    return bool(fours) and column not in fours


def sound_columns(position: Position, verdicts: Verdicts) -> list[int]:
    """Those that are no fault: the best first, and among equals the most central."""
    central = [column for column in position.rules.centre_first if column in verdicts]
    sound = [column for column in central if not Move(position, column, verdicts).is_fault]
    return sorted(sound, key=lambda column: -verdicts[column].score)


def habit_with_sight(position: Position, verdicts: Verdicts) -> Habit:
    """It leaves out the columns that plainly lose, unless all do."""
    safe = [c for c, got in verdicts.items() if got.result >= 0 or got.moves > PLAIN_LOSS]
    return Habit.among(position, safe or verdicts)


def judged(before: Position, played: int, verdicts: Verdicts, oracle: Oracle) -> Move:
    move = Move(before, played, verdicts)
    if move.is_blunder and not move.misses_a_win:
        first = played
    elif move.misses_a_win or (move.lets_a_win_go and move.possible.moves <= LOSS_IN_SIGHT):
        first = min(move.best, key=before.rules.centre_first.index)
    else:
        return move
    return replace(move, line=Line.after(before, first, verdicts[first], oracle))


def go_over(game: Position, oracle: Oracle) -> Iterator[Move]:
    """Judges every move, starting with the last.

    Late positions are quick to solve, and what they prove speeds up the earlier ones.
    """
    for before in reversed(game.history()[:-1]):
        yield judged(before, int(game.moves[before.discs]), oracle.analyze(before), oracle)


def faults(game: Position, side: Side, oracle: Oracle) -> list[Move]:
    """One side's mistakes and blunders, in order.

    This is quicker than a review, since it finds exact scores only where a disc may be a fault.
    """
    found = []
    for before in reversed(game.history()[side.value : -1 : 2]):
        played = int(game.moves[before.discs])
        near_loss = max(win_score(game.rules, before.discs + 2 * LOSS_IN_SIGHT), 1)
        worse = any(
            not oracle.achieves(before, played, result) and oracle.solver.reaches(before, result)
            for result in (0, 1)
        )
        loses_soon = not oracle.achieves(before, played, 1 - near_loss)
        if worse or loses_soon or passes_up_a_four(before, played):
            found.append(judged(before, played, oracle.analyze(before), oracle))
    return [move for move in reversed(found) if move.is_fault]
