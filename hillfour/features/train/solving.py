"""Solving a puzzle of any kind."""

from hillfour.core.match import Match
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.offers import Command, Remark
from hillfour.features.train.attempt import Attempt
from hillfour.session.guard import AtStake, Spoils


class Solving(Activity):
    def __init__(self, stack: Stack, attempt: Attempt) -> None:
        super().__init__(stack)
        self.attempt = attempt

    @property
    def match(self) -> Match:
        return self.attempt.match

    @property
    def takes_drops(self) -> bool:
        return self.attempt.players_turn

    def commands(self) -> Offers:
        attempt, from_a_list = self.attempt, not self.stack.beneath(self).has_a_board
        return {
            Command.DROP: self.dropping(self._drop, self.takes_drops),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.TRY_AGAIN: Offer(self._try_again, attempt.missed),
            Command.ONWARD: Offer(self.stack.leave, attempt.finished and from_a_list),
            Command.SEE_ON: Offer(attempt.see_on, attempt.missed),
            Command.NUDGE: Offer(self._nudge, self.takes_drops),
            Command.RESTART: Offer(self._try_again),
            Command.NEXT_PUZZLE: Offer(self._next),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def stakes(self) -> list[AtStake]:
        attempt = self.attempt
        if attempt.finished or attempt.helped:
            return []
        # After a miss the board shows where it leads, and the player's turn is still to be solved.
        return [
            AtStake(Spoils.PUZZLE, match, attempt.give_away) for match in (attempt.turn, self.match)
        ]

    def wind_up(self) -> None:
        self.ask(None)
        self.attempt.count_the_last_disc()

    def _drop(self, column: int) -> None:
        judging = self.attempt.play(column)
        self.ask(judging, paced=not self.match.result)

    def _try_again(self) -> None:
        self.wind_up()
        self.attempt.try_again()

    def _nudge(self) -> None:
        self.ask(self.attempt.ask_for_help(), self._aim_at_the_answer)

    def _aim_at_the_answer(self) -> None:
        self.aim = self.attempt.answer

    def _next(self) -> None:
        self.wind_up()
        if attempt := self.attempt.another():
            self.stack.replace(Solving(self.stack, attempt))
        else:
            self.stack.remark = Remark.NONE_DUE
