"""Playing the game, which is always at the bottom of the stack."""

from hillfour.core.position import Position
from hillfour.session.activities.commands import Command, Remark
from hillfour.session.activities.stack import Activity, Offer, Offers
from hillfour.session.session import Stake
from hillfour.session.work import Job, followed_by


class Playing(Activity):
    @property
    def takes_drops(self) -> bool:
        return self.session.players_turn

    def commands(self) -> Offers:
        session = self.session
        going_on = self.match.result is None
        new = Command.BACK_TO_YOUR_GAME if session.parked else Command.NEW_GAME
        return {
            # Offered in the computer's turn too, so that the footer holds still.
            Command.DROP: self.dropping(session.play, going_on),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.HINT: Offer(session.ask_for_help, going_on, Remark.NO_HINT_NOW),
            Command.REVIEW: Offer(self._review, session.may_review, Remark.NO_REVIEW_YET),
            Command.UNDO: Offer(self._undo),
            Command.REDO: Offer(self._redo),
            new: Offer(self._new_game),
            Command.FIRST_LESSON: Offer(self._first_lesson),
            Command.RESIGN: Offer(session.resign, session.may_resign, Remark.NOTHING_TO_RESIGN),
        }

    def jobs(self) -> list[Job]:
        match, jobs = self.match, []
        turn = match.rules, match.opponent, match.position.moves
        if reply := self.session.reply_due():
            jobs.append(Job(("reply", turn), reply, paced=True))
        if hint := self.session.help_due():
            jobs.append(Job(("hint", turn), followed_by(hint, self._aim_at_the_hint)))
        return jobs

    def would_be_spoiled_by(self, position: Position) -> bool:
        at_stake = self.session.stake is Stake.RATED and self.match.can_wait
        return at_stake and position == self.match.position

    def accept_spoiling(self) -> None:
        self.session.assist()

    def _aim_at_the_hint(self) -> None:
        hints = self.session.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.hint.advised

    def _undo(self) -> None:
        if self.session.bring_back_discarded():
            self.stack.remark = Remark.BROUGHT_BACK
        elif not self.session.undo():
            self.stack.remark = Remark.NOTHING_TO_UNDO

    def _redo(self) -> None:
        if not self.session.redo():
            self.stack.remark = Remark.NOTHING_TO_REDO

    def _new_game(self) -> None:
        self.session.new_game()
        self.aim = None

    def _review(self) -> None:
        from hillfour.session.activities.reviewing import Reviewing  # it loads the solver

        self.stack.open(Reviewing(self.stack, self.match))

    def _first_lesson(self) -> None:
        from hillfour.session.activities.practising import Learning  # it loads the solver

        self.stack.open(Learning(self.stack))
