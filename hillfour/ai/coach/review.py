"""What a whole game shows: its turning point, its moments and one thing to practise."""

from dataclasses import dataclass, field

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.topics import Basics, Topic, topic_of
from hillfour.core.match import Match
from hillfour.core.rules import Side

MOST_MOMENTS = 3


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
