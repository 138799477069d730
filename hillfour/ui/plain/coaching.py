"""How plain mode tells of each activity but the game."""

from hillfour.ai.coach.plan import numbers
from hillfour.core.words import listed
from hillfour.features.activity import Activity
from hillfour.features.games import descriptions as studies
from hillfour.features.lessons.learning import Learning
from hillfour.features.offers import Command
from hillfour.features.review import comments as says
from hillfour.features.review import moments
from hillfour.features.review.looking_back import Analysing
from hillfour.features.review.reviewing import Reviewing
from hillfour.features.setup.setting_up import SettingUp
from hillfour.features.train import remarks as puzzles
from hillfour.features.train.solving import Solving
from hillfour.features.train.training import Training
from hillfour.ui.plain.voice import Voice, say
from hillfour.ui.words import aloud, remarks
from hillfour.ui.words.coaching import coach, plan, review

PICTURE = (
    "Type its rows, top first: X and O for the sides, a dot for a hole. End with a blank line,"
    " or type leave."
)


class AnalysisVoice(Voice):
    activity: Analysing
    _moved = True

    def greet(self, usage: str) -> None:
        say(f"Analysis. {usage} There is also h verdicts, and c copy.")
        self._moved = True

    def tell(self, command: Command) -> None:
        self._moved = True

    def prompt(self) -> None:
        analysis, at_stake = self.activity.analysis, self.activity.at_stake
        if not self._moved:
            return
        self._moved = False
        say(f"{says.heading(analysis)}. {aloud.moves(analysis.match)}")
        say(says.status(analysis, hidden=bool(at_stake)), says.note(analysis))
        if at_stake:
            say(*says.cost(at_stake, "Type yes"))
            return
        say(*says.comment(analysis, "Type practise."))
        if analysis.move and analysis.move.is_fault:
            say(review.reason_aloud(analysis.move))
        elif analysis.hint:
            say(coach.hint_aloud(analysis.hint))

    def hear(self, line: str) -> bool:
        analysis, at_stake = self.activity.analysis, self.activity.at_stake
        if line == "note":
            say(says.note(analysis), studies.TYPE_A_NOTE)
            return True
        if line not in ("h", "verdicts"):
            return False
        if at_stake:
            say(*says.cost(at_stake, "Type yes"))
        else:
            say(*coach.overlay(analysis.match, analysis.hint.verdicts if analysis.hint else {}))
        return True


class ReviewVoice(Voice):
    activity: Reviewing
    _news = True
    _asked = False
    _read_out: int | None = None
    """The moment whose board has been read out."""

    def greet(self, usage: str) -> None:
        say("Review. Type a column to try it, h for the answer, next, a analysis, or leave.")

    def tell(self, command: Command) -> None:
        self._news, self._asked = True, command in (Command.GUESS, Command.SHOW_ANSWER)

    def prompt(self) -> None:
        walk = self.activity
        if not self._news:
            return
        if self._read_out != walk.at and walk.moment:
            say(f"{moments.heading(walk)}.", *aloud.board(walk.match), moments.status(walk) + ".")
        self._news, self._read_out = False, walk.at
        if walk.at_stake:
            say(*says.cost(walk.at_stake, "Type yes"))
            return
        say(*moments.comment(walk, "Type practise."), coach.line_aloud(moments.line_on_show(walk)))
        if counted := moments.plan_on_show(walk):
            say(plan.numbers_aloud(counted.rule, counted.numbers))
        if walk.takes_drops:
            say(f"Type column {listed(walk.match.position.legal_columns)}.")

    def onward(self) -> Command | None:
        return Command.NEXT_MOMENT if self._asked and self.activity.told else None


class SetupVoice(Voice):
    activity: SettingUp

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity)
        self._rows: list[str] = []

    def prompt(self) -> None:
        setup = self.activity.setup
        if setup.games:
            say(says.setup_status(setup))
        elif not self._rows:
            say(*says.setup_comment(setup) if setup.refusal else [], PICTURE)

    def hear(self, line: str) -> bool:
        stack = self.activity.stack
        if self.activity.setup.games or line in ("leave", "cancel"):
            return False
        if line:
            self._rows.append(line)
        elif self._rows:
            picture, self._rows = "\n".join(self._rows), []
            stack.do(Command.PASTE, picture)
            say(remarks.remark(stack.remark))
        else:
            stack.do(Command.LEAVE)
        return True


class PuzzleVoice(Voice):
    activity: Solving
    _answered = False

    def greet(self, usage: str) -> None:
        attempt = self.activity.attempt
        title = f"{attempt.rules.title} puzzle, {attempt.source}."
        say(title, *aloud.board(attempt.match), usage)

    def tell(self, command: Command) -> None:
        self._answered = command in (Command.DROP, Command.NUDGE)

    def prompt(self) -> None:
        attempt = self.activity.attempt
        if self._answered:
            say(puzzles.remark(attempt))
        self._answered = False
        if attempt.players_turn:
            columns = listed(attempt.match.position.legal_columns)
            say(puzzles.status(attempt) + f": column {columns}")
        elif attempt.finished and not attempt.helped:
            say(puzzles.status(attempt))

    def onward(self) -> Command | None:
        attempt = self.activity.attempt
        if attempt.finished and not attempt.helped:
            return Command.LEAVE
        return Command.TRY_AGAIN if attempt.missed else None


class LessonVoice(Voice):
    activity: Learning

    def greet(self, usage: str) -> None:
        say(f"Lesson: {self.activity.lesson.name}. {usage}")
        self.tell(Command.NEXT_TASK)

    def tell(self, command: Command) -> None:
        lesson = self.activity
        if command is Command.NEXT_TASK:
            say(f"{lesson.task.title}.", *aloud.board(lesson.match))

    def prompt(self) -> None:
        lesson = self.activity
        say(lesson.sentence)
        if lesson.task.rule and lesson.aided and lesson.takes_drops:
            rule = lesson.task.rule
            say(plan.numbers_aloud(rule, numbers(lesson.match.position, rule)))

    def onward(self) -> Command | None:
        return next(filter(self.activity.stack.takes, (Command.NEXT_TASK, Command.FINISH)), None)


class TrainVoice(Voice):
    activity: Training

    def prompt(self) -> None:
        lists = "Type lessons or puzzles for the rest, or leave."
        if suggestion := self.activity.suggestion:
            say(f"Next: {suggestion.label}. {suggestion.note}")
            say(f"Press Enter to start it. {lists}")
        else:
            say(self.activity.all_done, lists)


VOICES: dict[type[Activity], type[Voice]] = {
    Training: TrainVoice,
    Reviewing: ReviewVoice,
    Analysing: AnalysisVoice,
    SettingUp: SetupVoice,
    Solving: PuzzleVoice,
    Learning: LessonVoice,
}
