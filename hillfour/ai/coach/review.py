"""Goes over a game, disc by disc."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from hillfour.ai.coach.hint import Line
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.plan import Plan, Rule, plan_against
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.core.verdict import Verdict, Verdicts, best_columns, win_score

LOSS_IN_SIGHT, WIN_IN_SIGHT = 6, 3
"""How many moves ahead a person can be expected to see a loss, and a win."""
HELD_OUT = 3
"""In a lost position, a move is a blunder only if another would last this many moves longer."""
MOST_MOMENTS = 3
OPENING_DISCS = 10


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
    def better(self) -> list[int]:
        """The columns that would have been better, and no fault themselves."""
        return [
            column
            for column, verdict in self.verdicts.items()
            if verdict.score > self.got.score
            and not Move(self.before, column, self.verdicts).is_fault
        ]

    @cached_property
    def plan(self) -> Plan | None:
        """For a mistake that is no blunder: a rule of thumb that would have avoided it."""
        if self.is_blunder or not self.is_mistake:
            return None
        return plan_against(self.before, self.verdicts, self.played)

    @property
    def why(self) -> str:
        """How a person could have seen this fault. The values are for JSON."""
        if self.is_blunder:
            return "blunder"
        return self.plan.rule.value if self.plan else "deep"

    @property
    def can_be_seen(self) -> bool:
        """Whether this fault has a line or a rule of thumb to show for it."""
        return self.line is not None or self.plan is not None

    @property
    def idea(self) -> Idea | None:
        return self.line.tactic.idea if self.line and self.line.tactic else None

    @property
    def stands_to_win(self) -> Side | None:
        """The side that wins with best play after this disc, or None for a draw."""
        return {1: self.before.turn, -1: self.before.turn.other}.get(self.got.result)


def judged(before: Position, played: int, verdicts: Verdicts, oracle: Oracle) -> Move:
    move = Move(before, played, verdicts)
    if move.is_blunder and not move.misses_a_win:
        first = played
    elif move.is_mistake and move.possible.result > 0 and move.possible.moves <= LOSS_IN_SIGHT:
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
        if worse or not oracle.achieves(before, played, 1 - near_loss):
            found.append(judged(before, played, oracle.analyze(before), oracle))
    return [move for move in reversed(found) if move.is_fault]


class Basics(Enum):
    """What there is to practise besides the ideas and the rules of thumb."""

    THREES = "spotting threes"
    OPENING = "the opening"


Topic = Idea | Rule | Basics


def topic_named(value: str | None) -> Topic:
    """Anything that is not a topic's value is taken for the simplest topic."""
    topics: list[Topic] = [*Idea, *Rule, *Basics]
    return next((topic for topic in topics if topic.value == value), Basics.THREES)


def topic_of(move: Move) -> Topic:
    """What to practise so as not to make this fault again."""
    if move.is_blunder:
        return move.idea or Basics.THREES
    if move.plan:
        return move.plan.rule
    if move.idea:
        return move.idea
    return Basics.OPENING if move.disc <= OPENING_DISCS else Rule.OPEN_LINES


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

    def mistakes(self, side: Side) -> list[Move]:
        return [move for move in self.faults if move.is_mistake and move.before.turn is side]

    def best_move(self, side: Side) -> Move | None:
        """The hardest choice that this side got right, if it had any to make."""
        choices = [
            move
            for move in self.moves.values()
            if move.before.turn is side and move.got.result >= 0 and not move.is_fault
            if any(other.result < move.got.result for other in move.verdicts.values())
        ]
        return max(choices, key=_merit, default=None)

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
    def moments(self) -> list[Move]:
        """Up to three discs at which the pupil could have done better, in the game's order.

        Blunders come first, then mistakes that a rule of thumb avoids. A mistake with neither is a
        moment only if there is no other.
        """
        start = 0 if self.game.two_player else self.game.start
        own = [move for move in self.faults if move.before.turn is self.pupil and move.disc > start]
        visible = [move for move in own if move.is_blunder or move.plan]
        visible.sort(key=_plainness, reverse=True)
        return sorted(visible[:MOST_MOMENTS], key=lambda move: move.disc) or own[-1:]

    @property
    def to_practise(self) -> Topic | None:
        """What the pupil's costliest moment shows. A winner has a topic only after a blunder."""
        moments = self.moments if self.complete else []
        if self.game.winner is self.pupil:
            moments = [move for move in moments if move.is_blunder]
        if moments:
            costliest = max(moments, key=lambda move: (move.is_mistake, move.is_blunder, move.disc))
            return topic_of(costliest)
        lost = self.complete and self.pupil and self.game.winner is self.pupil.other
        return Basics.OPENING if lost and self.game.position.outcome else None


def _plainness(move: Move) -> tuple[bool, bool, int]:
    """A blunder that changed the result comes first, then any other blunder, then the latest."""
    return move.is_blunder, move.is_mistake, move.disc


def _merit(move: Move) -> tuple[bool, bool, bool, int, int]:
    """Highest for the one winning column among many, where no three pointed the way."""
    position = move.before
    as_good = [other for other in move.verdicts.values() if other.result == move.got.result]
    obvious = position.winning_columns() or len(position.safe_columns()) == 1
    worse = len(move.verdicts) - len(as_good)
    return not obvious, move.got.result > 0, len(as_good) == 1, worse, move.disc
