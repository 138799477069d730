"""Goes over a game, disc by disc."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hillfour.ai.coach.hint import Line
from hillfour.ai.coach.ideas import LATELY, Idea, Tactic, tactic
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Cell, Side
from hillfour.core.verdict import Verdict, Verdicts, best_columns, win_score

LOSS_IN_SIGHT, WIN_IN_SIGHT = 6, 3
"""How many moves ahead a person can be expected to see a loss, and a win."""
HELD_OUT = 3
"""In a lost position, a move is a blunder only if another would last this many moves longer."""


@dataclass(frozen=True)
class Move:
    before: Position
    played: int
    verdicts: Verdicts
    line: Line | None = None
    """For a blunder: the win that it missed, or else the one that it allowed."""

    @property
    def disc(self) -> int:
        return self.before.discs + 1

    @property
    def best(self) -> list[int]:
        return best_columns(self.verdicts)

    @property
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
    def misses_a_win(self) -> bool:
        return self.possible.result > 0 >= self.got.result and self.possible.moves <= WIN_IN_SIGHT

    @property
    def is_blunder(self) -> bool:
        """It misses a win, or allows a loss, that is near enough for a person to see."""
        got, possible = self.got, self.possible
        avoidable = possible.result >= 0 or possible.moves >= got.moves + HELD_OUT
        return self.misses_a_win or (got.result < 0 and got.moves <= LOSS_IN_SIGHT and avoidable)

    @property
    def is_fault(self) -> bool:
        return self.is_mistake or self.is_blunder

    @property
    def idea(self) -> Idea | None:
        return self.line.tactic.idea if self.line and self.line.tactic else None

    @property
    def stands_to_win(self) -> Side | None:
        """The side that wins with best play after this disc, or None for a draw."""
        return {1: self.before.turn, -1: self.before.turn.other}.get(self.got.result)


def judged(before: Position, played: int, verdicts: Verdicts, oracle: Oracle) -> Move:
    move = Move(before, played, verdicts)
    if not move.is_blunder:
        return move
    first = min(move.best, key=before.rules.centre_first.index) if move.misses_a_win else played
    return replace(move, line=Line.after(before, first, verdicts[first], oracle))


def go_over(game: Position, oracle: Oracle) -> Iterator[Move]:
    """Judges every move, starting with the last.

    Late positions are quick to solve, and what they prove speeds up the earlier ones.
    """
    for before in reversed(game.history()[:-1]):
        yield judged(before, int(game.moves[before.discs]), oracle.analyze(before), oracle)


def blunders(game: Position, side: Side, oracle: Oracle) -> list[Move]:
    """One side's blunders, in order.

    This is far quicker than a review, since it analyzes only moves with a win or a loss in sight.
    """
    found = []
    for before in game.history()[side.value : -1 : 2]:
        played, rules = int(game.moves[before.discs]), game.rules
        win = max(win_score(rules, before.discs + 2 * WIN_IN_SIGHT - 1), 1)
        loss = max(win_score(rules, before.discs + 2 * LOSS_IN_SIGHT), 1)
        if oracle.solver.reaches(before, win) or not oracle.achieves(before, played, 1 - loss):
            found.append(judged(before, played, oracle.analyze(before), oracle))
    return [move for move in found if move.is_blunder]


@dataclass(frozen=True)
class Story:
    """How the winning cell that ended a game came about."""

    cell: Cell
    made_by: int
    """The number of the disc that made it a winning cell."""
    tactic: Tactic | None


@dataclass
class Review:
    game: Match
    moves: dict[int, Move] = field(default_factory=dict)
    """By disc number. A disc is missing until it has been analyzed."""

    def learn(self, move: Move) -> None:
        self.moves[move.disc] = move

    @property
    def complete(self) -> bool:
        return len(self.moves) == self.game.position.discs

    @property
    def faults(self) -> list[Move]:
        """The mistakes and the blunders, in order."""
        return [m for _, m in sorted(self.moves.items()) if m.is_fault]

    def blunders(self, side: Side) -> list[Move]:
        return [move for move in self.faults if move.is_blunder and move.before.turn is side]

    @property
    def player(self) -> Side | None:
        """Who played the computer, if anyone did."""
        return None if self.game.two_player else Side(self.game.opener)

    @property
    def turning_point(self) -> Move | None:
        """The move that decided the game.

        That is the loser's first blunder at or after their last mistake, or else that mistake.
        If nobody won, it is the last mistake that threw away a win, preferring the player's own.
        """
        mistakes = [move for move in self.faults if move.is_mistake]
        if winner := self.game.winner:
            losers_mistakes = [move for move in mistakes if move.before.turn is not winner]
            last_mistake = losers_mistakes[-1] if losers_mistakes else None
            for blunder in self.blunders(winner.other):
                if last_mistake is None or blunder.disc >= last_mistake.disc:
                    return blunder
            return last_mistake
        mistakes = [move for move in mistakes if move.possible.result > 0] or mistakes
        mistakes = [move for move in mistakes if move.before.turn is self.player] or mistakes
        return mistakes[-1] if mistakes else None

    @property
    def story(self) -> Story | None:
        end, winner = self.game.position, self.game.winner
        if not winner or not end.outcome or not end.last_cell:
            return None
        history = end.history()
        made = next(at for at in history if end.last_cell in at.winning_cells(winner))
        return Story(end.last_cell, made.discs, tactic(history[-2 - LATELY :]))

    @property
    def pupil(self) -> Side | None:
        """Who has most to learn: the player; else the loser, or whoever threw the win away."""
        if self.player:
            return self.player
        if winner := self.game.winner:
            return winner.other
        turn = self.turning_point
        return turn.before.turn if turn else None

    @property
    def has_a_lesson(self) -> bool:
        blundered = self.pupil is not None and bool(self.blunders(self.pupil))
        return self.complete and (blundered or self.to_practise is not None)

    @property
    def to_practise(self) -> Idea | None:
        """The idea that decided the game against the pupil, or that they missed most often.

        None when it is simply to look for threes, or there was nothing to see.
        """
        turn, story = self.turning_point, self.story
        blunders = self.blunders(self.pupil) if self.pupil else []
        if turn and turn in blunders:
            return turn.idea
        if story and self.game.winner is not self.pupil:
            return story.tactic.idea if story.tactic else None
        return Counter(move.idea for move in blunders).most_common(1)[0][0] if blunders else None
