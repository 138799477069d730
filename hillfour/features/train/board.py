"""The board for a puzzle of any kind, and what is said as it is tried."""

from functools import partial

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.core.words import listed
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.page import sentences
from hillfour.page.coaching import coach
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, name, words
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox
from hillfour.stack.exercise import ExerciseBoard, Stage
from hillfour.stack.guard import Spoils
from hillfour.stack.offers import Key, Offer

NEXT = Key("enter", "next", "the next puzzle, once solved")
TRY_AGAIN = Key("enter", "try again", "try again")
STEP = Key("right", "step", "after a try, see why", 4)
HINT = Key("h", "hint", "a nudge, then the move")
UNDO = Key("u", "undo", "undo a miss; start again", 2)
ANOTHER = Key("down", "another", "another puzzle", 1)


class PuzzleBoard(ExerciseBoard[PuzzleExercise]):
    spoils = Spoils.PUZZLE

    def __init__(self, stack: Stack, puzzle: PuzzleExercise, run: int = 0) -> None:
        """`run` is how many were solved, one after another, just before this one."""
        super().__init__(stack)
        self.exercise = puzzle
        self._run_before = run
        self._is_a_suggestion = isinstance(stack.top, ListBox) and stack.top.suggests

    @property
    def run(self) -> int:
        """With this one. Passing over a puzzle, or being shown its answer, ends a run."""
        if self.exercise.finished and not self.exercise.had_help:
            return self._run_before + 1
        return 0

    def page(self) -> Page:
        puzzle = self.exercise
        walk = puzzle.walk
        marks = Marks(self.cursor)
        place = puzzle.source
        advice = []
        if puzzle.missed:
            advice.append(by_key("Enter to try again"))
        elif puzzle.finished and not self._is_a_suggestion:
            advice.append(by_key("Enter for the next", "go for the next puzzle, or leave"))
        elif puzzle.finished:
            advice.append(by_key("Enter for the next"))
        if walk and puzzle.has_stepped:
            place = f"best play after {walk.line.column}"
        elif walk:
            advice.append(by_key("→ shows why"))
        said = remark(puzzle)
        run = f": a run of {self.run}" if self.run > 1 and not puzzle.has_stepped else ""
        so_far = [f"number {self._run_before + 1}"] if self._run_before else []
        return Page(
            puzzle.rules.title,
            self.match,
            walk.marks(marks) if walk else marks,
            status(puzzle) + run,
            is_a_headline=puzzle.missed,
            heading=puzzle.heading,
            place=[place, *so_far],
            subject=f"{puzzle.rules.title} puzzle, {puzzle.source}",
            is_solved=puzzle.is_solved and not puzzle.has_stepped,
            is_a_task=True,
            advice=advice,
            coach=[said] if said else [],
            best_play=walk.lines if walk else (),
        )

    def offers(self) -> list[Offer]:
        puzzle = self.exercise
        has_begun = puzzle.position != puzzle.start or puzzle.had_help
        if puzzle.missed:
            go_on = Offer(self.retry, TRY_AGAIN, leads_on=True)
        else:
            go_on = Offer(self._another, NEXT, "go, next", puzzle.finished)
        return [
            *self.ways_to_answer(),
            go_on,
            # Read aloud, Train's list says what comes next, and that is on Enter too.
            Offer(self.stack.leave, leads_on=self._is_a_suggestion and self.run > 0),
            Offer(partial(puzzle.step, 1), STEP, now=puzzle.walk is not None),
            Offer(partial(puzzle.step, -1), Key("left"), now=puzzle.walk is not None),
            Offer(self.ask_for_help, HINT, "hint, h", not puzzle.is_over),
            Offer(puzzle.try_again, UNDO, "restart, undo, u", has_begun),
            Offer(self._another, ANOTHER, now=not puzzle.finished),
            Offer(self._another, Key("down")),
            *super().offers(),
        ]

    def _another(self) -> None:
        self.wind_up()
        following = self.exercise.another()
        self.stack.leave()
        self.stack.open(PuzzleBoard(self.stack, following, self.run))


def status(puzzle: PuzzleExercise) -> Words:
    if puzzle.walk and puzzle.has_stepped:
        return puzzle.walk.status(puzzle.players)
    if puzzle.missed and puzzle.judgement:
        return words("Not that one" if puzzle.judgement.ruling is Ruling.WRONG else "A slower win")
    if puzzle.is_asking:
        task = name(puzzle.players, puzzle.turn.turn) + f" to play and {puzzle.task()}"
        return task + by_key("", f": column {listed(puzzle.turn.legal_columns)}")
    if puzzle.finished:
        return words(_how_solved(puzzle))
    return sentences.status(puzzle.match)


def remark(puzzle: PuzzleExercise) -> Words:
    """On the last thing that the player did."""
    if puzzle.stage is Stage.JUDGING:
        return Words()
    if puzzle.walk and puzzle.has_stepped:
        return puzzle.walk.sentence(puzzle.players)
    if puzzle.answer:
        return words(f"Play column {listed(puzzle.answer)}.", Tone.GOOD)
    if puzzle.judgement:
        return _on_the_disc(puzzle, puzzle.judgement)
    if puzzle.nudge:
        return puzzle.nudge + " Ask again for the column."
    if puzzle.turn.discs == puzzle.start.discs:
        return words(puzzle.opening_remark, Tone.QUIET)
    return Words()


def _how_solved(puzzle: PuzzleExercise) -> str:
    if puzzle.had_help:
        return "With help"
    if puzzle.tries.missed:
        return "Solved after a miss"
    if puzzle.tries.shown:
        return "Solved after seeing the answer"
    if puzzle.tries.nudged:
        return "Solved with a nudge"
    return "A clean solve"


def _on_the_disc(puzzle: PuzzleExercise, judgement: Judgement) -> Words:
    if judgement.ruling is Ruling.SOLVED and puzzle.had_help:
        return words("That is the way. Press u to solve it without help.")
    if judgement.ruling is Ruling.SOLVED:
        return words(puzzle.why(judgement), Tone.GOOD)
    column = f"Column {judgement.column}"
    other = name(puzzle.players, puzzle.turn.turn.other)
    verdict = judgement.verdict
    if not judgement.ruling.is_a_miss or verdict is None:
        defence = f" answers in column {judgement.reply}."
        return words(f"{column} is right. " + other + defence, Tone.GOOD)
    if judgement.ruling is Ruling.SLOWER:
        return words(f"{column} {coach.result(verdict)}. You have a quicker way.")
    [refutation] = judgement.lines
    if len(refutation.moves) == 1:
        return words(f"{column} only draws.")
    gives = coach.gives(verdict, puzzle.players, puzzle.turn.turn)
    return f"{column} " + gives + ". " + other + f" answers in column {refutation.moves[1]}."
