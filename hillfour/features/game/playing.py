"""Playing the game, which is always at the bottom of the stack."""

from functools import partial

from hillfour.core.match import Match
from hillfour.features.activity import Activity, Offer, Offers
from hillfour.features.game import message
from hillfour.features.offers import Command, Remark
from hillfour.session.guard import AtStake, Spoils
from hillfour.session.work import Job, followed_by


class Playing(Activity):
    @property
    def takes_drops(self) -> bool:
        return self.session.players_turn

    @property
    def can_be_sent(self) -> bool:
        return self.match.two_player

    @property
    def offered(self) -> Match | None:
        """A pasted game that awaits a yes. The offer is a remark, so any other command ends it."""
        news = self.stack.remark
        return news.line if isinstance(news, message.News) and news.is_an_offer else None

    def commands(self) -> Offers:
        session = self.session
        going_on = self.match.result is None
        new = Command.BACK_TO_YOUR_GAME if session.parked else Command.NEW_GAME
        offers = {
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
            Command.PASTE: Offer(self._paste),
        }
        if line := self.offered:
            del offers[new]  # its key means no
            offers[Command.ACCEPT] = Offer(lambda: self._accept(line))
            offers[Command.DECLINE] = Offer(self._decline)
        return offers

    def jobs(self) -> list[Job]:
        match, jobs = self.match, []
        turn = match.rules, match.opponent, match.position.moves
        if reply := self.session.reply_due():
            jobs.append(Job(("reply", turn), reply, paced=True))
        if hint := self.session.help_due():
            jobs.append(Job(("hint", turn), followed_by(hint, self._aim_at_the_hint)))
        return jobs

    def stakes(self) -> list[AtStake]:
        session = self.session
        stakes = [
            AtStake(
                Spoils.GAME_PUT_ASIDE, match, partial(session.profile.games.mark_assisted, match)
            )
            for match in session.rated_games_put_aside()
        ]
        if self.match.could_be_a_rated_win:
            stakes.insert(0, AtStake(Spoils.GAME_IN_PLAY, self.match, session.assist))
        return stakes

    def _aim_at_the_hint(self) -> None:
        hints = self.session.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.hint.advised

    def _undo(self) -> None:
        if not self.session.undo():
            self.stack.remark = Remark.NOTHING_TO_UNDO

    def _redo(self) -> None:
        if not self.session.redo():
            self.stack.remark = Remark.NOTHING_TO_REDO

    def _new_game(self) -> None:
        self.session.new_game()
        self.aim = None

    def _paste(self, text: str) -> None:
        self.stack.remark = message.receive(self.session, text)

    def _accept(self, line: Match) -> None:
        self.stack.remark = message.begin(self.session, line)
        self.aim = None

    def _decline(self) -> None:
        self.stack.remark = Remark.DECLINED

    def _review(self) -> None:
        from hillfour.features.review.reviewing import Reviewing  # it loads the solver

        self.stack.open(Reviewing(self.stack, self.match))

    def _first_lesson(self) -> None:
        from hillfour.features.lessons.learning import Learning  # it loads the solver

        Learning.open(self.stack)
