"""The ladder's games, with no help and off the record: one against a defender, or the exam's."""

from random import Random

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.defenders import defend, examine
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import EXAM, EXAM_GAMES, VARIED, LadderGame
from hillfour.core.rules import Side
from hillfour.features.summit.line import losing_the_win
from hillfour.features.summit.progress import RUNG, CourseProgress
from hillfour.page import sentences
from hillfour.stack.exercise import Exercise


class MilestoneGame(Exercise):
    """One game, which only its end judges."""

    plays_forced_discs = True

    def __init__(self, progress: CourseProgress, rung: str, rng: Random) -> None:
        super().__init__(Position.from_moves("", progress.course.rules))
        self.progress = progress
        self.rung = rung
        self._rng = rng
        if rung in self.start.rules.levels:
            self.players = Match.from_position(self.start, rung)
        self.left_at: Position | None = None
        """Where the player first played a column that is not the course's."""
        self.still_won = True
        """Whether that column kept the win."""
        self._beyond_the_course: list[Position] = []
        """Turns at which its column would not win. Each is found with a reply, which a cancelled
        search never plays."""
        self.is_a_first = False
        """Winning it has reached the milestone for the first time."""

    @property
    def place(self) -> str:
        return "against a varied defence" if self.rung == VARIED else f"against {self.rung}"

    @property
    def ran_out_at(self) -> Position | None:
        """The turn from which a weaker reply has left the player on their own."""
        moves = self.position.moves
        return next((one for one in self._beyond_the_course if moves.startswith(one.moves)), None)

    @property
    def _is_on_the_course(self) -> bool:
        return not self.left_at and not self.ran_out_at

    @property
    def can_be_spoiled(self) -> bool:
        return not self.is_over and not self.had_help

    def as_it_stands(self) -> LadderGame:
        return LadderGame(
            self.rung, self.position, self.had_help, self.left_at, self.still_won, self.ran_out_at
        )

    def resume(self, game: LadderGame) -> None:
        self.had_help = game.had_help
        self.left_at = game.left_at
        self.still_won = game.still_won
        self._beyond_the_course = [game.ran_out_at] if game.ran_out_at else []
        if game.position.turn is Side.FIRST:
            self.go_on_from(game.position)
        else:  # the player left before the reply came
            self.go_on_from(game.position.history()[-2])
            self.play(int(game.position.moves[-1]))

    def play(self, column: int) -> None:
        self.progress.keep_game(self.as_it_stands()._replace(position=self.asked.play(column)))
        super().play(column)

    def go_on_from(self, position: Position) -> None:
        super().go_on_from(position)
        if position.discs:
            self.progress.keep_game(self.as_it_stands())

    def forget(self) -> None:
        self.progress.keep_game(self.as_it_stands()._replace(position=self.start))

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        if outcome := position.play(column).outcome:
            return Judgement(Ruling.SOLVED if outcome.winner else Ruling.WRONG, column)
        return Judgement(Ruling.RIGHT, column) if self._is_the_courses(position, column) else None

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        """The game goes on, but a disc that lets the win go has its refutation with it."""
        lost = losing_the_win(position, column, limit) if self._is_on_the_course else None
        return Judgement(Ruling.RIGHT, column, lines=lost.lines if lost else ())

    def reply(self, position: Position, limit: Limit) -> int:
        column = defend(self.rung, position, self._rng, limit.within(THINKING_TIME))
        if self._is_on_the_course:
            turn = position.play(column)
            with consult(turn.rules, limit) as oracle:
                if not self.progress.course.holds_at(turn, oracle):
                    self._beyond_the_course.append(turn)
        return column

    def keep(self, judgement: Judgement) -> None:
        if self._is_on_the_course:
            self._keep_the_card(judgement)
        if judgement.ruling is not Ruling.RIGHT:
            self.forget()
            self.progress.keep_done(RUNG, self.rung)
            self._keep_the_result(judgement.ruling is Ruling.SOLVED and not self.had_help)

    def keep_the_telling(self) -> None:
        self.progress.keep_game(self.as_it_stands())

    def prize(self) -> str:
        """What is said of a win."""
        if self.had_help:
            return "You had help, so that one does not count."
        if self.is_a_first:
            return sentences.milestone(self.rung, self.start.rules)
        return "Well played." if self.rung == VARIED else "You have done it again."

    def _keep_the_result(self, is_a_fair_win: bool) -> None:
        if is_a_fair_win and self.rung != VARIED:
            self.is_a_first = self.progress.reach(self.rung)

    def _is_the_courses(self, position: Position, column: int) -> bool:
        return self._is_on_the_course and column in self.progress.course.choice(position).columns

    def _keep_the_card(self, judgement: Judgement) -> None:
        """Off the course, only a disc that lets the win go is a miss."""
        recalled = self._is_the_courses(self.asked, judgement.column)
        if not recalled:
            self.left_at = self.asked
            self.still_won = not judgement.lines
        card = self.progress.course.card_at(self.asked)
        if card and not recalled and self.still_won:
            self.progress.ask_tomorrow(card)
        elif card and not (recalled and self.had_help):
            self.progress.keep_try(card, recalled)


class Exam(MilestoneGame):
    """One of its games. The defender never errs, so a lost win ends it at once."""

    def __init__(self, progress: CourseProgress, rng: Random) -> None:
        super().__init__(progress, EXAM, rng)
        self._number = progress.run + 1
        cards = progress.course.cards.values()
        self._weaknesses = {card: progress.weakness(card) for card in cards}
        self.is_passed = False

    @property
    def place(self) -> str:
        return f"the exam, game {self._number} of {EXAM_GAMES}"

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        return losing_the_win(position, column, limit) or Judgement(Ruling.RIGHT, column)

    def reply(self, position: Position, limit: Limit) -> int:
        return examine(self.progress.course, position, self._weaknesses, self._rng, limit)

    def keep_the_telling(self) -> None:
        super().keep_the_telling()
        self.progress.keep_run(0)

    def prize(self) -> str:
        if self.had_help:
            return "You had help, so the run starts again."
        if self.is_passed:
            return f"That is {EXAM_GAMES} in a row."
        return f"That is {self._number} of {EXAM_GAMES}. Your run is kept if you stop here."

    def _keep_the_result(self, is_a_fair_win: bool) -> None:
        self.is_passed = is_a_fair_win and self._number >= EXAM_GAMES
        self.progress.keep_run(self._number if is_a_fair_win and not self.is_passed else 0)
        super()._keep_the_result(self.is_passed)
