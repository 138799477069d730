"""The guided review: up to three moments, each asked before it is told, and then a summary."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from hillfour.ai.coach.faults import LOSS_IN_SIGHT, Move, go_over
from hillfour.ai.coach.hint import Line
from hillfour.ai.coach.review import Review
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.offers import Command, Remark
from hillfour.features.review.looking_back import Analysing
from hillfour.features.train.next_up import practise
from hillfour.session.guard import AtStake
from hillfour.session.work import Finding, Job


class Guess(NamedTuple):
    """A column that the player has tried at a moment."""

    column: int
    line: Line | None
    """Where it leads, if one side then wins soon enough to see."""


class Reviewing(Activity):
    def __init__(self, stack: Stack, game: Match) -> None:
        super().__init__(stack)
        self.review = Review(game)
        self.moments: list[Move] = []
        """Empty until the whole game has been gone over."""
        self.at = 0
        """The moment on show. One past the last is the summary."""
        self.guess: Guess | None = None
        self._told: set[int] = set()
        self._guard = stack.guard()

    @property
    def moment(self) -> Move | None:
        return self.moments[self.at] if self.at < len(self.moments) else None

    @property
    def at_stake(self) -> list[AtStake]:
        """What this moment's answer would spoil. It is not asked until there is nothing."""
        return self._guard.at(self.moment.before) if self.moment else []

    @property
    def judged(self) -> list[Move | None]:
        """Each disc of the game, if it has been judged and that may be shown."""
        discs = range(self.review.game.position.discs)
        return self._guard.hiding(self.review.moves.get(disc + 1) for disc in discs)

    @property
    def told(self) -> bool:
        """The player has found a better column here, or has asked for the answer."""
        return self.at in self._told

    @property
    def match(self) -> Match:
        game = self.review.game
        return game.at(self.moment.before) if self.moment else game

    @property
    def takes_drops(self) -> bool:
        return self.moment is not None and not self.told and not self.at_stake

    @property
    def to_copy(self) -> Match:
        return self.review.game

    def commands(self) -> Offers:
        at_the_summary = self.review.complete and not self.moment
        has_a_topic = at_the_summary and self.review.to_practise is not None
        at_stake = self.at_stake
        why_not = Remark.NOT_AGREED if at_stake else None
        return {
            Command.AGREE: Offer(lambda: self._guard.agree(at_stake), bool(at_stake)),
            Command.GUESS: self.dropping(self._guess, self.takes_drops)._replace(why_not=why_not),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.SHOW_ANSWER: Offer(self._show_the_answer, self.takes_drops, why_not),
            Command.NEXT_MOMENT: Offer(partial(self._turn, 1), self.told),
            Command.TURN_TO: Offer(self._turn, bool(self.moments)),
            Command.PRACTISE_THE_IDEA: Offer(self._practise, has_a_topic),
            Command.ANALYSE: Offer(self._analyse),
            Command.RETRY: Offer(self._retry, self.moment is not None),
            Command.NEW_GAME: Offer(self._new_game),
            Command.LEAVE: Offer(self.stack.leave),
            Command.CLOSE: Offer(self.stack.leave),
        }

    def jobs(self) -> list[Job]:
        return super().jobs() if self.review.complete else [Job("review", self._go_over)]

    def _go_over(self, limit: Limit) -> Iterator[Finding]:
        review = Review(self.review.game)
        with consult(review.game.rules, limit) as oracle:
            for move in go_over(review.game.position, oracle):
                review.learn(move)
        yield partial(self._gone_over, review, review.moments)

    def _gone_over(self, review: Review, moments: list[Move]) -> None:
        self.review, self.moments = review, moments

    def _guess(self, column: int) -> None:
        moment = self.moments[self.at]
        verdict = moment.verdicts[column]

        def search(limit: Limit) -> Iterator[Finding]:
            line = None
            if verdict.result and verdict.moves <= LOSS_IN_SIGHT:
                with consult(moment.before.rules, limit) as oracle:
                    line = Line.after(moment.before, column, verdict, oracle)
            yield partial(self._guessed, Guess(column, line))

        self.ask(search)

    def _guessed(self, guess: Guess) -> None:
        self.guess = guess
        if guess.column in self.moments[self.at].better:
            self._told.add(self.at)

    def _show_the_answer(self) -> None:
        self._turn(0)
        self._told.add(self.at)

    def _turn(self, by: int) -> None:
        self.ask(None)
        self.at = max(0, min(self.at + by, len(self.moments)))
        self.guess = self.aim = None

    def _practise(self) -> None:
        if topic := self.review.to_practise:
            practise(self.stack, self.match.rules, topic)

    def _analyse(self) -> None:
        board = Analysing(self.stack, self.review.game)
        for move in self.review.moves.values():
            board.analysis.learn(move)
        board.analysis.back_to_the_game()
        board.analysis.go(self.match.position.discs)
        self.stack.open(board)

    def _retry(self) -> None:
        game = self.review.game
        self.session.retry(Match.from_position(self.match.position, game.opponent, game.opener))
        self.stack.back_to_the_game()

    def _new_game(self) -> None:
        self.session.new_game()
        self.stack.back_to_the_game()
