"""Using the analysis board, which is also the review."""

from collections.abc import Callable

from hillfour.ai.coach.faults import Move
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.study import Study, study_key
from hillfour.core.words import listed, quoted
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.offers import Command, Remark
from hillfour.features.review.analysis import Analysis
from hillfour.features.review.open_study import Full, OpenStudy
from hillfour.features.setup.pasted import read_pasted
from hillfour.features.setup.placing import Setup
from hillfour.features.setup.setting_up import SettingUp
from hillfour.features.train.next_up import practise
from hillfour.session.guard import AtStake
from hillfour.session.work import Job


class Analysing(Activity):
    can_be_analysed = False

    def __init__(self, stack: Stack, game: Match, review: bool = False) -> None:
        super().__init__(stack)
        self.analysis = Analysis(OpenStudy(game, self.session.profile, self._warn), review)
        self._guard = stack.guard()
        self._drafts: dict[Position, Setup] = {}
        """Set-ups that were left unfinished, by the position that each began from."""

    @property
    def match(self) -> Match:
        return self.analysis.match

    @property
    def at_stake(self) -> list[AtStake]:
        """What the verdicts here would spoil. They are hidden until there is nothing."""
        analysis = self.analysis
        return self._guard.on_the_board(analysis.game, analysis.position, analysis.explored)

    @property
    def judged(self) -> list[Move | None]:
        """Each disc of the line, if it has been judged and that may be shown."""
        moves = [self.analysis.move_at(disc + 1) for disc in range(len(self.analysis.line))]
        if self.at_stake:
            return [None for _ in moves]
        return self._guard.hiding(moves)

    @property
    def takes_drops(self) -> bool:
        return not self.analysis.position.outcome

    @property
    def cursor(self) -> int | None:
        """Where the mouse points, or else the disc that was played."""
        return super().cursor if self.aim else self.analysis.next_column

    @property
    def to_copy(self) -> Match:
        return self.analysis.whole_line

    def commands(self) -> Offers:
        analysis, moving, leave = self.analysis, self._moving, self.stack.leave
        in_a_variation = analysis.fork is not None
        review, at_stake = analysis.review, self.at_stake
        may_have_faults = bool(review.faults) if review.complete else not at_stake
        escape = Command.BACK_TO_THE_LINE if in_a_variation else Command.LEAVE
        return {
            Command.AGREE: Offer(lambda: self._guard.agree(at_stake), bool(at_stake)),
            Command.STEP: Offer(moving(lambda by: analysis.go(analysis.at + by))),
            Command.NEXT_FAULT: Offer(moving(analysis.jump), may_have_faults),
            Command.GO_TO: Offer(moving(analysis.go)),
            Command.TRY: self.dropping(moving(analysis.play), self.takes_drops),
            Command.OTHER_LINE: Offer(
                moving(analysis.other_line), analysis.has_variations, Remark.NO_VARIATION
            ),
            Command.MAIN_LINE: Offer(analysis.make_main_line, not analysis.is_main_line),
            Command.NOTE: Offer(analysis.write_note),
            Command.DELETE_LINE: Offer(moving(self._delete), in_a_variation, Remark.OWN_LINE),
            Command.BRING_BACK: Offer(moving(analysis.bring_back), bool(analysis.study.deleted)),
            Command.PRACTISE_THE_IDEA: Offer(self._practise, bool(review.to_practise)),
            Command.BEST_LINE: self._once_agreed(self._best_line),
            Command.RETRY: self._once_agreed(self._play_on),
            Command.PLAY_ON: self._once_agreed(self._play_on),
            Command.OPEN: Offer(self._open),
            Command.PASTE: Offer(self._open),
            Command.SET_UP: Offer(self._set_up),
            escape: Offer(moving(analysis.back_to_the_game) if in_a_variation else leave),
            Command.CLOSE: Offer(leave),
        }

    def after_discarding(self, item: DatedGame | Study) -> None:
        self._reread(item)

    def after_restoring(self, item: DatedGame | Study) -> None:
        self._reread(item)

    def jobs(self) -> list[Job]:
        if self.at_stake:
            return []
        analysis, jobs = self.analysis, []
        if not analysis.review.complete:
            jobs.append(Job("review", analysis.go_over))
        if work := analysis.work():
            jobs.append(Job((analysis.line, analysis.at), work))
        return jobs + super().jobs()

    def _moving(self, move: Callable[..., object]) -> Callable[..., None]:
        """A move to another position, which ends any search that was asked for at this one."""

        def carry_out(*arguments: object) -> None:
            move(*arguments)
            self.aim = None
            self.ask(None)

        return carry_out

    def _once_agreed(self, carry_out: Callable[..., object]) -> Offer:
        """For a command that plays on from here, and so would give the position away."""
        if self.at_stake:
            return Offer(carry_out, False, Remark.NOT_AGREED)
        return Offer(carry_out, self.takes_drops, Remark.NOTHING_TO_PLAY)

    def _reread(self, item: DatedGame | Study) -> None:
        """If it is this board's study, so that the board shows only what is saved."""
        game = self.analysis.game
        if isinstance(item, Study) and study_key(item.game) == study_key(game):
            self.ask(None)
            self.analysis = Analysis(OpenStudy(game, self.session.profile, self._warn))

    def _warn(self, full: Full) -> None:
        self.stack.remark = full

    def _best_line(self) -> None:
        self.ask(self.analysis.best_line(stops_at=lambda position: bool(self._guard.at(position))))

    def _delete(self) -> None:
        self.analysis.delete()
        self.stack.remark = Remark.LINE_DELETED

    def _practise(self) -> None:
        if topic := self.analysis.review.to_practise:
            practise(self.stack, self.match.rules, topic)

    def _play_on(self, opponent: str | None = None) -> None:
        opponents = self.match.rules.opponents
        if opponent and opponent not in opponents:
            raise IllegalMove(f"there is no opponent {quoted(opponent)}: try {listed(opponents)}")
        if match := self.analysis.play_on(opponent):
            self.session.retry(match)
            self.stack.back_to_the_game()

    def _open(self, text: str) -> None:
        found = read_pasted(text, self.match)
        if isinstance(found, Setup):
            self._open_setup(found).find_order()
        else:
            self._become(found, review=found.result is not None)

    def _set_up(self) -> None:
        self._open_setup(self._drafts.setdefault(self.match.position, Setup(self.match)))

    def _open_setup(self, setup: Setup) -> SettingUp:
        setting_up = SettingUp(self.stack, setup, self._become)
        self.stack.open(setting_up)
        return setting_up

    def _become(self, game: Match, review: bool = False) -> None:
        self.stack.replace(Analysing(self.stack, game, review))
