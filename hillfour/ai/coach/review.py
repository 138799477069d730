"""What a whole game shows: the disc that decided it, its moments and one thing to practise."""

from dataclasses import dataclass, field

from hillfour.ai.coach.faults import PLAIN_LOSS, Move
from hillfour.ai.coach.topics import Topic, topic_of
from hillfour.core.match import Match
from hillfour.core.rules import Side

MOST_MOMENTS = 3
"""Only oversights make more than this."""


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
        return self.game.player

    @property
    def turning_point(self) -> Move | None:
        """Where the result first came into view, for JSON and for `--open`.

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
        mistakes = [move for move in mistakes if move.lets_a_win_go] or mistakes
        mistakes = [move for move in mistakes if move.before.turn is self.player] or mistakes
        return mistakes[-1] if mistakes else None

    @property
    def decider(self) -> Move | None:
        """The loser's last mistake, or where nobody won, the last win that was thrown away."""
        winner = self.game.winner
        if winner is None:
            return self.turning_point
        mistakes = [move for move in self.faults if move.is_mistake]
        return mistakes[-1] if mistakes and mistakes[-1].stands_to_win is winner else None

    def decided_by(self, move: Move) -> bool:
        """Nothing has decided a game that is unfinished."""
        return move.is_mistake and bool(self.game.result) and move == self.decider

    def mistakes(self, side: Side) -> list[Move]:
        return [move for move in self.faults if move.is_mistake and move.before.turn is side]

    @property
    def kept_the_win(self) -> int:
        """For how many discs the opener did."""
        mistakes = self.mistakes(Side.FIRST)
        return mistakes[0].before.discs if mistakes else self.game.position.discs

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
        """The discs to learn from, in the game's order. None is the other side's."""
        return sorted(self._by_importance(), key=lambda move: move.disc)

    @property
    def is_the_players_win(self) -> bool:
        return self.player is not None and self.game.winner is self.player

    @property
    def taking_the_chance(self) -> Move | None:
        """The winner's answer to the deciding disc, unless the loser resigned first."""
        if self.game.winner and (decider := self.decider):
            return self.moves.get(decider.disc + 1)
        return None

    def wins_let_slip(self, side: Side) -> list[Move]:
        own = [move for move in self.faults if move.before.turn is side]
        return [move for move in own if move.lets_a_win_go or move.passes_up_a_four]

    @property
    def shown(self) -> list[Move]:
        """The discs that belong to the story of the game, though they are set as no task."""
        story = [self.decider]
        if self.player and self.is_the_players_win:
            story += [self.taking_the_chance, *self.wins_let_slip(self.player)]
        moments = self.moments
        return [move for move in story if move and move.disc > self._start and move not in moments]

    @property
    def to_practise(self) -> Topic | None:
        """A tactic that the pupil missed, or else whatever would have saved the deciding disc."""
        if not self.complete:
            return None
        own = [m for m in self._by_importance() if m.before.turn is self.pupil]
        tactics = [move for move in own if move.short_line]
        if self.game.winner is self.pupil:
            tactics = [move for move in tactics if move.is_blunder]
        costly = [move for move in tactics if move.is_mistake or move.got.moves <= PLAIN_LOSS]
        oversights = [move for move in own if move.is_an_oversight]
        deciding = [move for move in own if move == self.decider]
        chosen = oversights or costly or deciding or tactics
        return topic_of(chosen[0]) if chosen else None

    @property
    def _start(self) -> int:
        """The discs that were on the board before the player had a say."""
        return 0 if self.game.two_player else self.game.start

    def _by_importance(self) -> list[Move]:
        """The deciding disc and every oversight, and then the pupil's faults that could be seen."""
        decider = self.decider
        played = [move for move in self.faults if move.disc > self._start]
        played.sort(key=_plainness, reverse=True)
        own = [move for move in played if self.player in (None, move.before.turn)]
        always = [move for move in own if move == decider]
        always += [move for move in own if move.is_an_oversight and move != decider]
        seen = [move for move in own if move.can_be_seen and move.before.turn is self.pupil]
        others = [move for move in seen if move not in always]
        return always + others[: max(MOST_MOMENTS - len(always), 0)]


def _plainness(move: Move) -> tuple[bool, bool, int, int]:
    """A tactic comes first; then what changed the result, the shortest, and the latest."""
    line = move.short_line
    return line is not None, move.is_mistake, -len(line.moves) if line else 0, move.disc
