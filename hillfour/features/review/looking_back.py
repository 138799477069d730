"""Using the analysis board, which is also the review."""

from functools import partial

from hillfour.ai.coach.faults import Move
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.study import LONGEST_NOTE, Study, study_key
from hillfour.core.words import listed, quoted
from hillfour.features.activity import BACK, BoardActivity, Stack
from hillfour.features.boxes import Question
from hillfour.features.game.opponents import Opponents
from hillfour.features.offers import COLUMNS, Action, Key, Offer, Phrase
from hillfour.features.review import comments
from hillfour.features.review.analysis import Analysis
from hillfour.features.review.drawing import analysis_marks, listed_disc
from hillfour.features.review.open_study import OpenStudy
from hillfour.features.setup.pasted import read_pasted
from hillfour.features.setup.placing import Setup
from hillfour.features.setup.setting_up import SettingUp
from hillfour.features.train.next_up import practise
from hillfour.session.guard import AtStake
from hillfour.session.work import Job
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.page import Marks, Page
from hillfour.ui.words import aloud
from hillfour.ui.words.coaching import coach
from hillfour.ui.words.text import Tone

NOT_AGREED = "That would give the position away: y agrees to it first"
_FORMS = "Type or paste a game: 4453, d d e c, classic:yellow:4453 or a solver's address."


class Analysing(BoardActivity):
    can_be_analysed = False

    def __init__(self, stack: Stack, game: Match, review: bool = False) -> None:
        super().__init__(stack)
        self.analysis = Analysis(OpenStudy(game, self.session.profile, self._warn), review)
        self._guard = stack.guard()
        self._is_unsaid, self._said_at_stake = True, self.at_stake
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

    def page(self, marks: Marks, width: int) -> Page:
        analysis, at_stake = self.analysis, self.at_stake
        said = comments.cost(at_stake, "Press\xa0y") if at_stake else comments.comment(analysis)
        note, forks = comments.note(analysis), analysis.forks
        line, fork = analysis.whole_line, analysis.fork
        return Page(
            analysis.game.rules.title,
            [Run(comments.heading(analysis), bold=True)],
            analysis.game.at(analysis.position),
            marks if at_stake else analysis_marks(marks, analysis),
            comments.status(analysis, hidden=bool(at_stake)),
            coach=[note, *said] if note else said,
            steps=[
                listed_disc(line, disc, move, fork)._replace(forks=disc - 1 in forks)
                for disc, move in enumerate(self.judged, 1)
            ],
            graph_for_banner=True,
            present=analysis.present,
        )

    def offers(self) -> list[Offer]:
        analysis, moving, at_stake = self.analysis, self._moving, self.at_stake
        in_a_variation, review = analysis.fork is not None, analysis.review
        may_have_faults = bool(review.faults) if review.complete else not at_stake
        may_play_on = self.takes_drops and not at_stake
        why_not = NOT_AGREED if at_stake else "Step back to the disc that you want to play again"
        return [
            Offer(
                lambda: self._guard.agree(at_stake),
                Key("y", "verdicts", "show the verdicts, at a cost"),
                "yes, y",
                bool(at_stake),
            ),
            Offer(
                moving(lambda: analysis.go(analysis.at + 1)),
                Key("right wheel_down", "step", "step; or click a move", 0, "←→"),
                "next, r",
            ),
            Offer(moving(lambda: analysis.go(analysis.at - 1)), Key("left wheel_up"), "back, u"),
            Offer(
                moving(lambda: analysis.jump(1)),
                Key("down", "faults", "previous, next fault", 2, "↑↓"),
                "fault",
                may_have_faults,
            ),
            Offer(moving(lambda: analysis.jump(-1)), Key("up"), "", may_have_faults),
            Offer(
                moving(lambda: analysis.go(0)),
                Key("home", "", "empty board; summary", 0, "Home End"),
                "start",
            ),
            Offer(moving(lambda: analysis.go(len(analysis.line))), Key("end"), "end"),
            *self.dropping(self.takes_drops, Key("", "try", "try a disc; or click", 4, COLUMNS)),
            Offer(
                moving(analysis.other_line),
                Key("tab", "lines", "next branch of this fork", 3),
                "other",
                analysis.has_variations,
                "There is no variation yet: drop a disc to start one",
            ),
            Offer(
                moving(lambda: analysis.other_line(-1)),
                Key("shift+tab"),
                "",
                analysis.has_variations,
            ),
            Offer(
                moving(analysis.make_main_line),
                Key("l", "main line", "make this the main line", 8),
                "main",
                not analysis.is_main_line,
            ),
            Offer(self._ask_for_a_note, Key("n", "note", "write a note on this disc", 7)),
            Offer(lambda: self._write_note(""), words="delete note"),
            Offer(
                moving(self._delete),
                Key("x delete", "delete", "delete this variation", 5),
                "delete",
                in_a_variation,
                "This is the game's own line, which stays",
            ),
            Offer(
                moving(analysis.bring_back),
                Key("u", "undo", "bring back what was deleted", 1),
                "undo",
                bool(analysis.study.deleted),
            ),
            Offer(
                self._practise,
                Key("t", "practise", "practise what it showed", 1),
                "practise",
                bool(review.to_practise),
            ),
            Offer(
                moving(self._best_line),
                Key("b", "best line", "play out the best line", 6),
                "best",
                may_play_on,
                why_not,
            ),
            Offer(
                self._play_on,
                Key("r", "retry", "retry from here", 2),
                "retry",
                may_play_on,
                why_not,
            ),
            Offer(
                self._ask_whom,
                Key("p", "play on", "play on, against anyone", 8),
                "",
                may_play_on,
                why_not,
            ),
            Offer(self._ask_for_a_game, Key("o", "open", "open a game; or paste", 9)),
            Offer(self._set_up, Key("s", "set up", "set up a position", 10), "setup"),
            Offer(self._say_the_verdicts, words="verdicts, h"),
            Offer(moving(analysis.back_to_the_game) if in_a_variation else self.stack.leave, BACK),
            Offer(self.stack.leave, Key("v a"), "leave, cancel"),
        ]

    def phrases(self) -> list[Phrase]:
        return [
            Phrase("note", "TEXT", self._type_a_note),
            Phrase("open", "GAME", self.paste),
            Phrase("play", "OPPONENT", lambda opponent: self._play_on(opponent.strip().lower())),
        ]

    def play(self, column: int) -> None:
        self._moving(partial(self.analysis.play, column))()

    def go_to_disc(self, disc: int) -> None:
        self._moving(partial(self.analysis.go, disc - 1))()

    def greet(self, usage: str) -> None:
        self.stack.say(f"Analysis. {usage} There is also c copy.")
        self._is_unsaid = True

    def prompt(self) -> None:
        analysis, at_stake, say = self.analysis, self.at_stake, self.stack.say
        if not self._is_unsaid and at_stake == self._said_at_stake:
            return
        self._is_unsaid, self._said_at_stake = False, at_stake
        say(f"{comments.heading(analysis)}. {aloud.moves(analysis.match)}")
        say(comments.status(analysis, hidden=bool(at_stake)), comments.note(analysis))
        say(
            *comments.cost(at_stake, "Type yes")
            if at_stake
            else comments.say_the_position(analysis)
        )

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

    def _moving(self, move: Action) -> Action:
        """A move to another position, which ends any search that was asked for at this one."""

        def carry_out() -> None:
            self.ask(None)
            move()
            self.aim, self._is_unsaid = None, True

        return carry_out

    def _say_the_verdicts(self) -> None:
        hint = self.analysis.hint
        if self.at_stake:
            self.stack.say(*comments.cost(self.at_stake, "Type yes"))
        else:
            self.stack.say(*coach.overlay(self.match, hint.verdicts if hint else {}))

    def _ask_for_a_note(self) -> None:
        title = f"Note on disc {self.analysis.present}"
        rule = f"Up to {LONGEST_NOTE} characters. Leave it empty to remove the note."
        self.stack.open(Question(self.stack, title, rule, self._write_note, self.analysis.note))

    def _type_a_note(self, note: str) -> None:
        if note:
            self._write_note(note)
        else:
            self.stack.say(
                comments.note(self.analysis), "Type note and then its text, or delete note."
            )

    def _write_note(self, note: str) -> None:
        self.analysis.write_note(note)
        self._is_unsaid = True

    def _ask_for_a_game(self) -> None:
        question = Question(self.stack, "Open a game", _FORMS, self.paste)
        question.takes_pictures = True
        self.stack.open(question)

    def _ask_whom(self) -> None:
        self.stack.open(Opponents(self.stack, self.match.rules, self._play_on))

    def _reread(self, item: DatedGame | Study) -> None:
        """If it is this board's study, so that the board shows only what is saved."""
        game = self.analysis.game
        if isinstance(item, Study) and study_key(item.game) == study_key(game):
            self.ask(None)
            self.analysis = Analysis(OpenStudy(game, self.session.profile, self._warn))

    def _warn(self, limit: str) -> None:
        self.stack.answer(limit, Tone.BAD)

    def _best_line(self) -> None:
        self.ask(self.analysis.best_line(stops_at=lambda position: bool(self._guard.at(position))))

    def _delete(self) -> None:
        self.analysis.delete()
        self.stack.answer("Variation deleted: undo brings it back")

    def _practise(self) -> None:
        if topic := self.analysis.review.to_practise:
            practise(self.stack, self.match.rules, topic)

    def _play_on(self, opponent: str | None = None) -> None:
        opponents = self.match.rules.opponents
        if opponent and opponent not in opponents:
            raise IllegalMove(f"there is no opponent {quoted(opponent)}: try {listed(opponents)}")
        if self.at_stake:
            self.stack.answer(NOT_AGREED)
        elif match := self.analysis.play_on(opponent):
            self.session.retry(match)
            self.stack.back_to_the_game()

    def paste(self, text: str) -> None:
        if not text:
            return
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
        self.stack.replace(self, Analysing(self.stack, game, review))
