"""One run of the program: its stack of activities, and the commands that work on all of them."""

from collections.abc import Callable

from hillfour.core.discarded import Discarded
from hillfour.core.match import Match
from hillfour.core.record import DatedGame
from hillfour.core.rules import Rules
from hillfour.core.study import LONGEST_NAME, Study
from hillfour.features.activity import Offer, Offers, Stack
from hillfour.features.game.playing import Playing
from hillfour.features.games.your_games import Browsing
from hillfour.features.offers import Command, Remark
from hillfour.features.review.open_study import Full
from hillfour.session.session import Session


class Sitting(Stack):
    """Activities that need the solver are imported when opened, so that start-up need not wait."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.open(Playing(self))

    def commands(self) -> Offers:
        own = self.top.commands()
        anywhere = {
            Command.ANALYSE: Offer(self._analyse_the_board, self.top.can_be_analysed),
            Command.CHOOSE_OPPONENT: Offer(self._choose_opponent),
            Command.PRACTISE: Offer(self._practise),
            Command.TRAIN: Offer(self._train),
            Command.BROWSE: Offer(lambda: self.open(Browsing(self))),
            Command.RESUME: Offer(self._resume),
            Command.DISCARD: Offer(self._discard),
            Command.RESTORE: Offer(self._restore),
            Command.OPEN_GAME: Offer(self._open_game),
            Command.REVIEW_GAME: Offer(self._review_game),
            Command.NAME_STUDY: Offer(self._name_study),
            Command.RESET_RECORD: Offer(self.session.reset_record),
        }
        return own | {command: offer for command, offer in anywhere.items() if command not in own}

    def _analyse_the_board(self) -> None:
        self._open_game(self.top.match, review=False)

    def _open_game(self, game: Match, review: bool) -> None:
        from hillfour.features.review.looking_back import Analysing

        self.open(Analysing(self, game, review))

    def _review_game(self, game: Match) -> None:
        from hillfour.features.review.reviewing import Reviewing

        self.open(Reviewing(self, game))

    def _practise(self, start: Callable[[Stack], object]) -> None:
        start(self)

    def _train(self) -> None:
        from hillfour.features.train.training import Training

        self.open(Training(self))

    def _name_study(self, study: Study, name: str) -> None:
        name = name.strip(" \n")
        if len(name) > LONGEST_NAME:
            self.remark = Full.NAME
        else:
            self.session.profile.studies.name(study, name)

    def _discard(self, item: DatedGame | Study) -> None:
        self.session.discard(item)
        for activity in self.activities:
            activity.after_discarding(item)

    def _restore(self, discarded: Discarded) -> None:
        self.session.profile.restore(discarded)
        for activity in self.activities:
            activity.after_restoring(discarded.item)
        self.remark = Remark.BROUGHT_BACK

    def _choose_opponent(self, rules: Rules, opponent: str) -> None:
        self.session.choose_opponent(rules, opponent)
        self.back_to_the_game()

    def _resume(self, match: Match) -> None:
        self.session.resume(match)
        self.back_to_the_game()
