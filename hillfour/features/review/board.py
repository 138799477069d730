"""The one board for looking back: a game's moments, its summary, and any line from it."""

from functools import partial

from hillfour.core.discarded import Discardable
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.study import Study, study_key
from hillfour.features.game.board import game_in_play, new_game
from hillfour.features.game.message import moves_a_game_on
from hillfour.features.game.opponents import PlayOnAgainst, play_on
from hillfour.features.review import keys
from hillfour.features.review.editing import Editing
from hillfour.features.review.on_the_course import OnTheCourse
from hillfour.features.review.opening import GameOpener
from hillfour.features.review.page import ReviewPage, note
from hillfour.features.review.proofs import Proofs, best_play_from
from hillfour.features.review.saved_study import SavedStudy
from hillfour.features.review.tour import Tour
from hillfour.features.review.variations import Place, Variations
from hillfour.features.summit.hint import CourseHint, course_hint
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.train.next_up import practise
from hillfour.page.coaching import coach
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, press
from hillfour.stack.activity import BACK, BoardActivity, Stack, note_phrase
from hillfour.stack.guard import AtStake, cost
from hillfour.stack.jobs import Job, Work, followed_by
from hillfour.stack.offers import Action, Key, Offer, Phrase

NOT_AGREED = "That would give the position away: y agrees to it first"
_STEP_BACK = "Step back to the disc that you want to play again"


class ReviewBoard(BoardActivity):
    """It joins the study's `Variations`, the solver's `Proofs`, and the `Tour` of the moments."""

    can_be_analysed = False

    def __init__(self, stack: Stack, game: Match, finds_the_turn: bool = False) -> None:
        super().__init__(stack)
        self.game = game
        self.proofs = Proofs(game)
        self._guard = stack.guard()
        self._opener = GameOpener(self, self._become)
        self._best_play: Work | None = None
        """The search for it, from when it is asked for until the board moves."""
        self._on_the_course = None
        if game.began_with_the_win and game.result:
            self._on_the_course = OnTheCourse(game, self.proofs.review, self.profile)
        self._open_the_study(finds_the_turn)

    @staticmethod
    def review(stack: Stack, game: Match) -> None:
        board = ReviewBoard(stack, game)
        board.tour.ask_the_moments()
        stack.open(board)

    @staticmethod
    def of_another_game(stack: Stack, game: Match) -> "ReviewBoard":
        """One that was pasted or set up. If it was played to its end, it opens where it turned."""
        return ReviewBoard(stack, game, game.result is not None and not game.was_set_up)

    @property
    def place(self) -> Place:
        return self.variations.place

    @property
    def match(self) -> Match:
        if walk := self.tour.walk:
            return self.game.at(walk.position)
        if self.place.is_the_end_of_the_game:
            return self.game
        return self.game.at(self.place.position)

    @property
    def at_stake(self) -> list[AtStake]:
        """What the verdicts here would spoil. They are hidden until there is nothing."""
        return self._guard.on_the_board(self.game, self.place.position, self.place.explored)

    @property
    def takes_drops(self) -> bool:
        is_asked_in_vain = self.tour.question and self.at_stake
        is_busy = self.tour.keeps_quiet or self.tour.walk
        return not (self.place.position.outcome or is_busy or is_asked_in_vain)

    @property
    def cursor(self) -> int | None:
        """Where the mouse points, or else the disc that was played."""
        return super().cursor if self.aim else self.place.next_column

    @property
    def to_copy(self) -> Match:
        return self.place.whole_line

    def page(self) -> Page:
        page = ReviewPage(
            self.variations, self.proofs, self.tour, self._guard, self.at_stake, self._course_hint()
        )
        if walk := self.tour.walk:
            return page.of_the_walk(walk)
        in_play = game_in_play(self.stack)
        # After the latest game, a new one is its rematch, which the other side opens.
        is_the_latest = self.game == in_play.match and not in_play.parked
        how_to_start = press("n", "new") if is_the_latest else ""
        return page.of_the_place(
            self.match, Marks(self.cursor), how_to_start, self._of_the_course()
        )

    def offers(self) -> list[Offer]:
        at_stake = self.at_stake
        is_hidden = bool(at_stake)
        question = self.tour.question
        editing = Editing(self.stack, self.variations)
        return [
            Offer(partial(self._guard.agree, at_stake), Key("y"), "yes, y", is_hidden),
            *self._ways_through_the_game(is_hidden),
            *self.dropping(self.takes_drops, keys.TRY, NOT_AGREED if is_hidden else ""),
            *self._ways_to_learn(is_hidden),
            *self._ways_to_play_on(is_hidden),
            *editing.offers(question.walk if question else None),
            Offer(self._opener.ask_for_a_game, keys.OPEN),
            Offer(self._opener.set_up, keys.SET_UP, "setup"),
            Offer(partial(new_game, self.stack), keys.NEW_GAME, "new game, new, n"),
            Offer(self._way_back(), BACK),
            Offer(self.stack.leave, words="leave, cancel"),
        ]

    def phrases(self) -> list[Phrase]:
        return [
            note_phrase(self.stack, [note(self.variations)], self.variations.write_note),
            Phrase("open", "GAME", self._opener.open),
            Phrase("play", "OPPONENT", self._play_on),
        ]

    def jobs(self) -> list[Job]:
        if self.at_stake:
            return []
        jobs = []
        if not self.proofs.review.complete:
            going_over = followed_by(self.proofs.go_over, self._after_a_verdict)
            jobs.append(Job(self.tour, going_over))
        if self.tour.wants_verdicts and (work := self.proofs.work_at(self.place)):
            jobs.append(Job((self.place.line, self.place.at), work))
        question = self.tour.question
        if question and (judging := question.job()):
            jobs.append(judging)
        if question and question.is_answered and not question.walk:
            jobs.append(Job(question, question.find_the_walk(self._guard.guards)))
        if self._best_play:
            jobs.append(Job(self._best_play, self._best_play))
        return jobs

    def play(self, column: int) -> None:
        question = self.tour.question
        if question and not question.is_answered:
            question.play(column)
        else:
            self.variations.play(column)

    def go_to_disc(self, disc: int) -> None:
        self.variations.go(disc - 1)

    def paste(self, text: str) -> None:
        """A friend's next move goes to its game. Any other game opens here."""
        if moves_a_game_on(game_in_play(self.stack), text):
            super().paste(text)
        else:
            self._opener.open(text)

    def after_discarding(self, item: Discardable) -> None:
        """If it is this board's study, the board starts afresh, to show only what is saved."""
        if isinstance(item, Study) and study_key(item.game) == study_key(self.game):
            self._best_play = None
            was_asking = self.tour.asks
            self._open_the_study(finds_the_turn=False)
            if was_asking:
                self.tour.ask_the_moments()

    def after_restoring(self, item: Discardable) -> None:
        self.after_discarding(item)

    def _open_the_study(self, finds_the_turn: bool) -> None:
        saved = SavedStudy(self.game, self.profile, partial(self.stack.answer, tone=Tone.BAD))
        self.variations = Variations(saved, self._after_a_move)
        self.tour = Tour(self.variations, self.proofs.review, finds_the_turn)

    def _after_a_move(self) -> None:
        self._best_play = None
        self.aim = None
        self.tour.after_a_move()
        self._note_a_summary()

    def _after_a_verdict(self) -> None:
        self.tour.after_a_verdict()
        self._note_a_summary()

    @property
    def _shows_the_summary(self) -> bool:
        return self.tour.is_at_the_summary and self.proofs.review.complete

    def _note_a_summary(self) -> None:
        if self._on_the_course and self._shows_the_summary:
            self._on_the_course.keep_that_it_was_read()

    def _of_the_course(self) -> list[Words]:
        """What it adds to a moment, or to the summary."""
        question = self.tour.question
        if self._on_the_course and question:
            return self._on_the_course.at_a_moment(question.start, question.is_answered)
        if self._on_the_course and self._shows_the_summary:
            return self._on_the_course.summary()
        return []

    def _course_hint(self) -> CourseHint | None:
        hint = self.proofs.hint(self.place)
        return course_hint(self.profile, self.match, hint.verdicts) if hint else None

    def _become(self, game: Match) -> None:
        self.stack.replace(self, ReviewBoard.of_another_game(self.stack, game))

    def _ways_through_the_game(self, is_hidden: bool) -> list[Offer]:
        """The words `next` and `back` go by the questions while there are any."""
        tour = self.tour
        may_jump = self.proofs.review.complete or not is_hidden
        is_answered = tour.question is not None and tour.question.is_answered
        forward = Offer(partial(self._step, 1), keys.STEP, "next, r")
        back = Offer(partial(self._step, -1), Key("left wheel_up"), "back, u")
        down = Offer(tour.next_stop, keys.MOMENTS, now=may_jump, leads_on=is_answered and may_jump)
        up = Offer(tour.previous_stop, Key("up"), now=may_jump)
        if tour.asks:
            forward = forward._replace(words="right, r")
            back = back._replace(words="left, u")
            down = down._replace(words="next")
            up = up._replace(words="back")
        return [
            forward,
            back,
            down,
            up,
            Offer(tour.next_fault, words="fault", now=may_jump),
            Offer(partial(self.variations.go, 0), keys.START, "start"),
            Offer(partial(self.variations.go, len(self.place.line)), Key("end"), "end"),
            Offer(tour.ask_the_moments, keys.REVIEW, "review, v", may_jump),
            Offer(tour.show_the_answers, keys.ANALYSE, "analysis, a", tour.asks),
        ]

    def _step(self, by: int) -> None:
        self.aim = None
        self.tour.step(by)

    def _way_back(self) -> Action:
        """Out of a walk, or else out of a variation, or else off this board."""
        if walk := self.tour.walk:
            return partial(walk.step, -walk.at)
        if self.place.fork is not None:
            return partial(self.variations.go_in_the_game, min(self.place.at, self.place.fork))
        return self.stack.leave

    def _ways_to_learn(self, is_hidden: bool) -> list[Offer]:
        question = self.tour.question
        is_asking = question is not None and not question.is_answered and not is_hidden
        why_not = NOT_AGREED if is_hidden else ""
        hint = keys.HINT
        train = keys.TRAIN
        if not self.tour.is_a_review:  # the footer has better uses for their room
            hint = hint._replace(label="")
            train = train._replace(label="")
        offers = [
            Offer(self._tell, hint, "answer, hint, h", is_asking, why_not),
            Offer(self._list_the_verdicts, words="verdicts, h", now=not is_asking),
            Offer(self._practise, train, "practise", bool(self.proofs.review.to_practise)),
        ]
        if self._on_the_course and (left_at := self._on_the_course.to_drill):
            drill = partial(PracticeBoard.open_a_drill, self.stack, left_at)
            offers.append(Offer(drill, keys.DRILL, "drill"))
        return offers

    def _ways_to_play_on(self, is_hidden: bool) -> list[Offer]:
        now = not self.place.position.outcome and not is_hidden
        why_not = NOT_AGREED if is_hidden else _STEP_BACK
        choose = partial(self._play_on, "perfect") if self.tour.question else self._ask_whom
        return [
            Offer(choose, keys.PLAY_ON, "", now, why_not),
            Offer(self._play_on, Key(), "retry", now, why_not),
            Offer(self._find_best_play, keys.BEST_LINE, "best", now, why_not),
        ]

    def _tell(self) -> None:
        if self.tour.question:
            self.aim = None
            self.tour.question.ask_for_help()

    def _list_the_verdicts(self) -> None:
        if self.at_stake:
            lines = [said.aloud for said in cost(self.at_stake)]
        else:
            hint = self.proofs.hint(self.place)
            lines = coach.overlay(self.match, hint.verdicts if hint else {})
        self.stack.answer("\n".join(lines))

    def _practise(self) -> None:
        if topic := self.proofs.review.to_practise:
            practise(self.stack, self.game.rules, topic)

    def _find_best_play(self) -> None:
        """It becomes a variation, as far as any position that must not be given away."""
        at = self.place.at

        def add(positions: list[Position]) -> None:
            self._best_play = None
            end = next(filter(self._guard.guards, positions), positions[-1])
            self.variations.add(end.moves, at + 1)

        self.tour.finds_the_turn = False
        self._best_play = best_play_from(self.place, add)

    def _ask_whom(self) -> None:
        self.stack.open(PlayOnAgainst(self.stack, self.game.rules, self._play_on))

    def _play_on(self, opponent: str = "") -> None:
        if self.at_stake:
            self.stack.answer(NOT_AGREED)
        elif not self.place.position.outcome:
            play_on(self.stack, self.game.at(self.place.position), opponent.strip().lower())
