"""The milestones' games, with no help and off the record: one against a level, or the exam."""

from datetime import date
from random import Random

from hillfour.ai import levels
from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import shape
from hillfour.ai.summit.course import course
from hillfour.ai.summit.defenders import steer
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import EXAM
from hillfour.core.rules import HILL, Rules
from hillfour.features.summit import remarks
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.page import sentences
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, words
from hillfour.stack.activity import Stack
from hillfour.stack.exercise import Exercise, ExerciseBoard
from hillfour.stack.guard import Spoils
from hillfour.stack.offers import Key, Offer
from hillfour.store.profile import Profile

EXAM_GAMES = 5
NEXT = Key("enter", "next", "go on")
DRILL = Key("d", "drill", "drill the line that you lost", 1)


class MilestoneGame(Exercise):
    """One game against a level, which only its end judges."""

    games = 1
    """How many must be won in a row."""

    def __init__(self, profile: Profile, milestone: str, rng: Random) -> None:
        super().__init__(Position.from_moves("", HILL))
        self._profile = profile
        self._milestone = milestone
        self._rng = rng
        if milestone != EXAM:
            self.players = Match.from_position(self.start, milestone)
        self.game_number = 1
        self.is_a_first = False
        """Winning it has reached the milestone for the first time."""

    @property
    def place(self) -> str:
        return f"against {self._milestone}"

    @property
    def can_be_spoiled(self) -> bool:
        return not self.is_over and not self.had_help

    @property
    def lost_at(self) -> Position | None:
        """Where a game that was not won left the course, as it must have."""
        return course().left_at(self.position) if self.missed else None

    @property
    def has_another_game(self) -> bool:
        return self.finished and self.game_number < self.games

    def next_game(self) -> None:
        self.game_number += 1
        self.start_again()

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        outcome = position.play(column).outcome
        if outcome is None:
            return Judgement(Ruling.RIGHT, column)
        return Judgement(Ruling.SOLVED if outcome.winner else Ruling.WRONG, column)

    def reply(self, position: Position, limit: Limit) -> int:
        return levels.choose(position, self._milestone, self._rng, limit.within(THINKING_TIME))

    def keep(self, judgement: Judgement) -> None:
        if judgement.ruling is Ruling.RIGHT:
            return
        has_won = judgement.ruling is Ruling.SOLVED
        self._keep_the_cards(has_won)
        if has_won and self.game_number == self.games and not self.had_help:
            self.is_a_first = self._profile.summit.reach(self._milestone, date.today())

    def prize(self) -> str:
        """What is said of a win."""
        if self.has_another_game:
            return f"That is {self.game_number} of {self.games}."
        if self.had_help:
            return "You had help, so that is no milestone."
        if self.is_a_first:
            return sentences.milestone(self._milestone)
        return "You have done it again."

    def _keep_the_cards(self, has_won: bool) -> None:
        progress = CourseProgress(self._profile)
        left_at = course().left_at(self.position)
        on_the_course = self.position.history()
        if left_at:
            on_the_course = on_the_course[: left_at.discs]
        for position in on_the_course:
            if (card := course().card_at(position)) and not self.had_help:
                progress.keep_try(card, recalled=True)
        if left_at and not has_won and (card := course().card_at(left_at)):
            progress.keep_try(card, recalled=False)


class Exam(MilestoneGame):
    """Every game must be won. Its defender never errs, so a lost win ends it at once."""

    games = EXAM_GAMES

    def __init__(self, profile: Profile, rng: Random) -> None:
        super().__init__(profile, EXAM, rng)
        self._weaknesses = CourseProgress(profile).weaknesses()
        """How weak the player is on each card that has not come up yet."""

    @property
    def place(self) -> str:
        return f"the exam, game {self.game_number} of {self.games}"

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        if position.play(column).outcome:
            return super().judge_at_once(position, column)
        return None

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        deadline = limit.within(THINKING_TIME)
        with consult(HILL, limit) as oracle:
            if not oracle.achieves(position, column, 1):
                verdict = oracle.verdict_of(position, column)
                refutation = Line.after(position, column, verdict, oracle)
                return Judgement(Ruling.WRONG, column, lines=(refutation,))
        reply = steer(position.play(column), self._weaknesses, self._rng, deadline)
        return Judgement(Ruling.RIGHT, column, reply)

    def keep(self, judgement: Judgement) -> None:
        self._weaknesses.pop(shape(self.asked), None)
        super().keep(judgement)


class MilestoneBoard(ExerciseBoard[MilestoneGame]):
    can_be_analysed = False
    spoils = Spoils.SUMMIT

    def __init__(self, stack: Stack, milestone: str) -> None:
        super().__init__(stack)
        if milestone == EXAM:
            self.exercise = Exam(self.profile, Random(stack.seed))
        else:
            self.exercise = MilestoneGame(self.profile, milestone, Random(stack.seed))

    def strategy(self, rules: Rules) -> list[str]:
        return course().advice

    def page(self) -> Page:
        game = self.exercise
        status = sentences.status(self.match)
        if game.missed and not self.match.result:
            status = words("That lets the win go")
        advice = []
        if game.lost_at:
            advice.append(by_key("d drills that line", "drill to play that line, or leave"))
        if game.is_over:
            advice.append(by_key("Enter to go on"))
        return Page(
            HILL.title,
            self.match,
            Marks(self.cursor),
            status,
            is_a_headline=game.is_over,
            heading="Summit",
            place=[game.place],
            subject="The Summit. You open, with no help",
            advice=advice,
            coach=self._ending(),
        )

    def offers(self) -> list[Offer]:
        game = self.exercise
        return [
            *self.ways_to_answer(),
            Offer(self._go_on, NEXT, now=game.is_over, leads_on=game.finished),
            Offer(self._drill, DRILL, "drill, d", game.lost_at is not None),
            *super().offers(),
        ]

    def paste(self, text: str) -> None:
        """A friend's line would leave this board, and its game is kept nowhere."""
        self.stack.answer("Finish here first, or leave, and then paste that again")

    def _ending(self) -> list[Words]:
        game = self.exercise
        if game.finished:
            return [words(game.prize(), Tone.GOOD)]
        said = []
        if game.walk:
            said.append(remarks.refutation(game.walk.line, self.match))
        if lost_at := game.lost_at:
            said.append(words(remarks.where_it_was_left(lost_at)))
        return said

    def _go_on(self) -> None:
        if self.exercise.has_another_game:
            self.exercise.next_game()
            self.aim = None
        else:
            self.stack.leave()

    def _drill(self) -> None:
        if lost_at := self.exercise.lost_at:
            self.stack.leave()
            PracticeBoard.open_a_drill(self.stack, lost_at)
