"""The one board for looking back: a game's moments, its summary, and any line from it."""

from functools import partial

from hillfour.ai.coach.faults import Move
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.study import LONGEST_NOTE, Study, study_key
from hillfour.core.words import listed, quoted
from hillfour.features.game.board import game_in_play
from hillfour.features.game.message import moves_a_game_on
from hillfour.features.game.opponents import PlayOnAgainst
from hillfour.features.review import keys
from hillfour.features.review import page as comments
from hillfour.features.review.drawing import analysis_marks, listed_disc, walked_discs
from hillfour.features.review.on_the_course import Ascent
from hillfour.features.review.saved_study import SavedStudy
from hillfour.features.review.variations import Analysis
from hillfour.features.setup.board import SetupBoard
from hillfour.features.setup.pasted import read_pasted
from hillfour.features.setup.placing import Setup
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.train.next_up import practise
from hillfour.page.coaching import coach
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, press
from hillfour.stack.activity import BACK, BoardActivity, Stack
from hillfour.stack.boxes import Question
from hillfour.stack.guard import AtStake
from hillfour.stack.jobs import Job
from hillfour.stack.offers import Action, Key, Offer, Phrase
from hillfour.stack.walk import Walk

NOT_AGREED = "That would give the position away: y agrees to it first"
_FORMS = "Type or paste a game: 4453, d d e c, a message with hill:565 or a link with pos=4453."


class ReviewBoard(BoardActivity):
    can_be_analysed = False

    def __init__(self, stack: Stack, game: Match, review: bool = False) -> None:
        super().__init__(stack)
        self.analysis = Analysis(SavedStudy(game, self.profile, self._warn), review)
        self._guard = stack.guard()
        self._ascent = (
            Ascent(game, self.profile) if game.began_with_the_win and game.result else None
        )
        self._drafts: dict[Position, Setup] = {}
        """Set-ups that were left unfinished, by the position that each began from."""

    @staticmethod
    def review(stack: Stack, game: Match) -> None:
        board = ReviewBoard(stack, game)
        board.analysis.ask_the_moments()
        stack.open(board)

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
        analysis = self.analysis
        is_asked_in_vain = analysis.question and self.at_stake
        is_busy = analysis.keeps_quiet or analysis.walk
        return not (analysis.position.outcome or is_busy or is_asked_in_vain)

    @property
    def cursor(self) -> int | None:
        """Where the mouse points, or else the disc that was played."""
        return super().cursor if self.aim else self.analysis.next_column

    @property
    def to_copy(self) -> Match:
        return self.analysis.whole_line

    @property
    def _is_the_latest_game(self) -> bool:
        """If so, a new game is its rematch, which the other side opens."""
        return (
            self.analysis.game == game_in_play(self.stack).match
            and not game_in_play(self.stack).parked
        )

    def page(self) -> Page:
        marks = Marks(self.cursor)
        analysis, at_stake = self.analysis, self.at_stake
        if analysis.walk:
            return self._page_of_the_walk(analysis.walk, marks)
        new_game = press("n", "new") if self._is_the_latest_game else ""
        said = [*comments.comment(analysis, new_game=new_game), *comments.way_on(analysis)]
        said += self._on_the_ascent(
            by_key("Press\xa0d to drill it.", "Type drill to play that line.")
        )
        if at_stake:
            said = comments.cost(at_stake)
        note, forks = comments.note(analysis), analysis.forks
        line = analysis.whole_line
        place = comments.place(analysis, hidden=bool(at_stake))
        return Page(
            analysis.game.rules.title,
            analysis.game.at(analysis.position),
            marks if at_stake else analysis_marks(marks, analysis),
            comments.status(analysis, hidden=bool(at_stake)),
            is_a_headline=True,
            heading=comments.heading(analysis),
            place=[place] if place else [],
            is_a_task=analysis.question is not None,
            advice=[] if at_stake else comments.ways_to_answer(analysis),
            best_play=walk.lines
            if analysis.question and (walk := analysis.question.walk) and not at_stake
            else (),
            coach=[note, *said] if note else said,
            steps=[
                listed_disc(line, disc, move, analysis.review)._replace(forks=disc - 1 in forks)
                for disc, move in enumerate(self.judged, 1)
            ],
            graph_for_banner=not analysis.question,
            present=analysis.present,
        )

    def _page_of_the_walk(self, walk: Walk, marks: Marks) -> Page:
        analysis, match, game = self.analysis, self.match, self.analysis.game
        shared = analysis.at + (walk.line.column == analysis.next_column)
        judged = enumerate(self.judged[:shared], 1)
        steps = [listed_disc(game, disc, move, analysis.review) for disc, move in judged]
        return Page(
            game.rules.title,
            match,
            walk.marks(marks),
            walk.status(match),
            heading="Review",
            place=[f"best play after {walk.line.column}"],
            coach=comments.on_the_walk(walk, match),
            steps=steps + walked_discs(game, walk.line)[shared - analysis.at :],
            present=match.position.discs,
        )

    def offers(self) -> list[Offer]:
        analysis, at_stake = self.analysis, self.at_stake
        back: Action = self.stack.leave
        if walk := analysis.walk:
            back = partial(walk.step, -walk.at)
        elif analysis.fork is not None:
            back = self._moving(analysis.back_to_the_game)
        return [
            Offer(lambda: self._guard.agree(at_stake), Key("y"), "yes, y", bool(at_stake)),
            *self._ways_through_the_game(),
            *self.dropping(self.takes_drops, keys.TRY, NOT_AGREED if at_stake else ""),
            *self._ways_to_learn(),
            *self._ways_to_keep_a_study(),
            Offer(self._ask_for_a_game, keys.OPEN),
            Offer(self._set_up, keys.SET_UP, "setup"),
            Offer(self._new_game, keys.NEW_GAME, "new game, new, n"),
            Offer(back, BACK),
            Offer(self.stack.leave, words="leave, cancel"),
        ]

    def phrases(self) -> list[Phrase]:
        return [
            Phrase("note", "TEXT", self._type_a_note),
            Phrase("open", "GAME", self._open),
            Phrase("play", "OPPONENT", lambda opponent: self._play_on(opponent.strip().lower())),
        ]

    def play(self, column: int) -> None:
        question = self.analysis.question
        if question and not question.is_answered:
            question.play(column)
        else:
            self._moving(partial(self.analysis.play, column))()

    def go_to_disc(self, disc: int) -> None:
        self._moving(partial(self.analysis.go, disc - 1))()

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
        question = analysis.question
        if question and (judging := question.job()):
            jobs.append(judging)
        if question and question.is_answered and not question.walk:
            jobs.append(Job(question, question.find_the_walk(self._is_guarded)))
        return jobs + super().jobs()

    def _ways_through_the_game(self) -> list[Offer]:
        """In plain mode, `next` and `back` go by the questions while there are any."""
        analysis, asks = self.analysis, self.analysis.asks
        forward, back = partial(analysis.step, 1), partial(analysis.step, -1)
        may_jump = analysis.review.complete or not self.at_stake
        offers = [
            Offer(forward, keys.STEP, "right, r" if asks else "next, r"),
            Offer(back, Key("left wheel_up"), "left, u" if asks else "back, u"),
            Offer(
                analysis.next_stop,
                keys.MOMENTS,
                "next" if asks else "",
                may_jump,
                leads_on=bool(analysis.question and analysis.question.is_answered),
            ),
            Offer(analysis.previous_stop, Key("up"), "back" if asks else "", may_jump),
            Offer(analysis.next_fault, words="fault", now=may_jump),
            Offer(partial(analysis.go, 0), keys.START, "start"),
            Offer(partial(analysis.go, len(analysis.line)), Key("end"), "end"),
            Offer(analysis.ask_the_moments, keys.REVIEW, "review, v", may_jump),
            Offer(analysis.show_the_answers, keys.ANALYSE, "analysis, a", asks),
        ]
        return [offer._replace(action=self._moving(offer.action)) for offer in offers]

    def _ways_to_learn(self) -> list[Offer]:
        analysis, at_stake = self.analysis, self.at_stake
        is_asking = bool(analysis.question and not analysis.question.is_answered and not at_stake)
        may_play_on = not analysis.position.outcome and not at_stake
        not_agreed = NOT_AGREED if at_stake else ""
        why_not = not_agreed or "Step back to the disc that you want to play again"
        play_on: Action = partial(self._play_on, "perfect") if analysis.question else self._ask_whom
        hint, train = keys.HINT, keys.TRAIN
        if not analysis.is_a_review:  # the footer has better uses for their room
            hint, train = hint._replace(label=""), train._replace(label="")
        return [
            Offer(self._tell, hint, "answer, hint, h", is_asking, not_agreed),
            Offer(self._say_the_verdicts, words="verdicts, h", now=not is_asking),
            Offer(self._practise, train, "practise", bool(analysis.review.to_practise)),
            *self._the_drill(),
            Offer(play_on, keys.PLAY_ON, "", may_play_on, why_not),
            Offer(self._play_on, Key(), "retry", may_play_on, why_not),
            Offer(self._moving(self._best_line), keys.BEST_LINE, "best", may_play_on, why_not),
        ]

    def _the_drill(self) -> list[Offer]:
        if not (self._ascent and self._ascent.left_at):
            return []
        drill = partial(PracticeBoard.open_a_drill, self.stack, self._ascent.left_at)
        return [Offer(drill, keys.DRILL, "drill")]

    def _on_the_ascent(self, how_to_drill: Words) -> list[Words]:
        analysis = self.analysis
        is_due = analysis.at_the_summary and analysis.review.complete and not self.at_stake
        if self._ascent and is_due:
            return [self._ascent.summary(analysis.review, how_to_drill)]
        return []

    def _ways_to_keep_a_study(self) -> list[Offer]:
        analysis, has_lines = self.analysis, self.analysis.has_variations
        no_lines = "There is no variation yet: drop a disc to start one"
        stays = "This is the game itself, which stays"
        other = Offer(analysis.other_line, keys.LINES, "other", has_lines, no_lines)
        if analysis.question and analysis.question.walk:
            other = Offer(analysis.question.walk.other_line, keys.LINES)
        offers = [
            other,
            Offer(partial(analysis.other_line, -1), Key("shift+tab"), "", has_lines),
            Offer(analysis.make_main_line, keys.MAIN_LINE, "main", not analysis.is_main_line),
            Offer(self._delete, keys.DELETE, "delete", analysis.fork is not None, stays),
            Offer(analysis.bring_back, keys.UNDO, "undo", bool(analysis.study.deleted)),
        ]
        return [
            *(offer._replace(action=self._moving(offer.action)) for offer in offers),
            Offer(self._ask_for_a_note, keys.NOTE),
            Offer(lambda: self._write_note(""), words="delete note"),
        ]

    def _tell(self) -> None:
        if question := self.analysis.question:
            self._moving(question.ask_for_help)()

    def _moving(self, move: Action) -> Action:
        """A move to another position, which ends any search that was asked for at this one."""

        def carry_out() -> None:
            self.ask(None)
            move()
            self.aim = None

        return carry_out

    def _say_the_verdicts(self) -> None:
        hint = self.analysis.hint
        if self.at_stake:
            self.stack.answer("\n".join(said.aloud for said in comments.cost(self.at_stake)))
        else:
            self.stack.answer("\n".join(coach.overlay(self.match, hint.verdicts if hint else {})))

    def _ask_for_a_note(self) -> None:
        title = f"Note on disc {self.analysis.present}"
        rule = f"Up to {LONGEST_NOTE} characters. Leave it empty to remove the note."
        self.stack.open(Question(self.stack, title, rule, self._write_note, self.analysis.note))

    def _type_a_note(self, note: str) -> None:
        if note:
            self._write_note(note)
        else:
            how = "Type note and then its text, or delete note."
            self.stack.answer(f"{comments.note(self.analysis)}\n{how}".lstrip())

    def _write_note(self, note: str) -> None:
        self.analysis.write_note(note)

    def _ask_for_a_game(self) -> None:
        question = Question(self.stack, "Open a game", _FORMS, self._open)
        question.takes_pictures = True
        self.stack.open(question)

    def _ask_whom(self) -> None:
        self.stack.open(PlayOnAgainst(self.stack, self.match.rules, self._play_on))

    def _reread(self, item: DatedGame | Study) -> None:
        """If it is this board's study, so that the board shows only what is saved."""
        game = self.analysis.game
        if isinstance(item, Study) and study_key(item.game) == study_key(game):
            self.ask(None)
            asks = self.analysis.asks
            self.analysis = Analysis(SavedStudy(game, self.profile, self._warn))
            if asks:
                self.analysis.ask_the_moments()

    def _warn(self, limit: str) -> None:
        self.stack.answer(limit, Tone.BAD)

    def _best_line(self) -> None:
        self.ask(self.analysis.best_line(stops_at=self._is_guarded))

    def _is_guarded(self, position: Position) -> bool:
        return bool(self._guard.at(position))

    def _delete(self) -> None:
        self.analysis.delete()
        undo = by_key("u", "undo", Tone.QUIET)
        self.stack.answer("Variation deleted: " + undo + " brings it back")

    def _practise(self) -> None:
        if topic := self.analysis.review.to_practise:
            practise(self.stack, self.match.rules, topic)

    def _play_on(self, opponent: str | None = None) -> None:
        opponents = self.match.rules.practice_opponents
        if opponent and opponent not in opponents:
            raise IllegalMove(f"there is no opponent {quoted(opponent)}: try {listed(opponents)}")
        if self.at_stake:
            self.stack.answer(NOT_AGREED)
        elif match := self.analysis.play_on(opponent):
            game_in_play(self.stack).retry(match)
            self.stack.back_to_the_game()

    def _new_game(self) -> None:
        game_in_play(self.stack).new_game()
        self.stack.back_to_the_game()

    def paste(self, text: str) -> None:
        """A friend's next move goes to its game. Any other game opens here."""
        if moves_a_game_on(game_in_play(self.stack), text):
            super().paste(text)
        else:
            self._open(text)

    def _open(self, text: str) -> None:
        if not text:
            return
        found = read_pasted(text, self.match)
        if isinstance(found, Setup):
            self._open_setup(found).find_order()
        else:
            self._become(found, review=found.result is not None)

    def _set_up(self) -> None:
        self._open_setup(self._drafts.setdefault(self.match.position, Setup(self.match)))

    def _open_setup(self, setup: Setup) -> SetupBoard:
        setting_up = SetupBoard(self.stack, setup, self._become)
        self.stack.open(setting_up)
        return setting_up

    def _become(self, game: Match, review: bool = False) -> None:
        self.stack.replace(self, ReviewBoard(self.stack, game, review))
