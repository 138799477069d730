"""The pages of the review, the analysis board, setting up, a puzzle and a lesson."""

from dataclasses import replace
from functools import singledispatch

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.plan import RuleOfThumb, counted_lines, numbers
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.features.activity import Activity
from hillfour.features.lessons import LESSONS
from hillfour.features.lessons.learning import Learning
from hillfour.features.review import comments as says
from hillfour.features.review import moments
from hillfour.features.review.looking_back import Analysing
from hillfour.features.review.reviewing import Reviewing
from hillfour.features.setup.setting_up import SettingUp
from hillfour.features.train import remarks as puzzles
from hillfour.features.train.solving import Solving
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.coach import analysis_marks, with_line, with_plan
from hillfour.ui.render.page import Label, ListedDisc, Marks, Page
from hillfour.ui.words.text import words


@singledispatch
def page(activity: Activity, marks: Marks) -> Page:
    raise TypeError(f"{type(activity).__name__} has no board")


@page.register
def _review(walk: Reviewing, marks: Marks) -> Page:
    game, at_stake = walk.review.game, walk.at_stake
    return Page(
        game.rules.title,
        [Run(moments.heading(walk), bold=True)],
        walk.match,
        marks if at_stake else _moment_marks(walk, marks),
        moments.status(walk),
        coach=says.cost(at_stake, "Press\xa0y")
        if at_stake
        else moments.comment(walk, "Press\xa0t."),
        steps=[_listed(game, disc, move) for disc, move in enumerate(walk.judged, 1)],
        present=walk.moment.disc if walk.moment else game.position.discs,
    )


def _moment_marks(walk: Reviewing, marks: Marks) -> Marks:
    moment, guess = walk.moment, walk.guess
    if moment is None:
        return marks
    if line := moments.line_on_show(walk):
        marks = with_line(marks, line)
    elif plan := moments.plan_on_show(walk):
        marks = with_plan(marks, plan)
        if not walk.told:  # the numbers, without the column that they point to
            marks = replace(marks, chosen=None, open_lines=())
    wrong = [moment.played, guess.column] if guess else [moment.played]
    labels = dict.fromkeys(wrong, Label("×", "×", "bad"))
    if walk.told:
        labels |= dict.fromkeys(moment.better, Label("★", "★", "good"))
    return replace(marks, labels=labels)


@page.register
def _analysis(activity: Analysing, marks: Marks) -> Page:
    analysis, at_stake = activity.analysis, activity.at_stake
    said = says.cost(at_stake, "Press\xa0y") if at_stake else says.comment(analysis)
    note, forks = says.note(analysis), analysis.forks
    line, fork = analysis.whole_line, analysis.fork
    return Page(
        analysis.game.rules.title,
        [Run(says.heading(analysis), bold=True)],
        analysis.game.at(analysis.position),
        marks if at_stake else analysis_marks(marks, analysis),
        says.status(analysis, hidden=bool(at_stake)),
        coach=[note, *said] if note else said,
        steps=[
            _listed(line, disc, move, fork)._replace(forks=disc - 1 in forks)
            for disc, move in enumerate(activity.judged, 1)
        ],
        graph_for_banner=True,
        present=analysis.present,
    )


def _listed(game: Match, disc: int, move: Move | None, fork: int | None = None) -> ListedDisc:
    listed = ListedDisc(int(game.position.moves[disc - 1]), game.seat(Side((disc - 1) % 2)))
    listed = listed._replace(variation=fork is not None and disc > fork)
    if move is None:
        return listed
    return listed._replace(
        proved=True,
        leader=game.seat(move.stands_to_win) if move.stands_to_win else None,
        distance=move.got.moves - 1 if move.got.result > 0 else move.got.moves,
        mistake=move.is_mistake,
        blunder=move.is_blunder,
    )


@page.register
def _setup(activity: SettingUp, marks: Marks) -> Page:
    setup = activity.setup
    return Page(
        setup.rules.title,
        [Run("Set up", bold=True)],
        setup.match,
        replace(marks, placing=setup.colour),
        says.setup_status(setup),
        coach=says.setup_comment(setup),
        steps=(),
    )


@page.register
def _puzzle(activity: Solving, marks: Marks) -> Page:
    attempt, match = activity.attempt, activity.match
    banner = [
        Run(attempt.heading, bold=True),
        Run(f" · {attempt.source}", "soft"),
        Run(" ✓ solved" if attempt.is_solved else "", "good"),
    ]
    said = puzzles.remark(attempt)
    status = puzzles.status(attempt)
    return Page(match.rules.title, banner, match, marks, status, coach=[said] if said else [])


@page.register
def _lesson(activity: Learning, marks: Marks) -> Page:
    lesson, match = activity, activity.match
    step = f" · {lesson.index + 1} of {len(lesson.lesson.tasks)}"
    banner = [Run("Lesson", bold=True), Run(step, "soft")]
    # The first lesson comes before the marks mean anything.
    if lesson.aided and lesson.lesson is not LESSONS[0]:
        marks = _lesson_marks(lesson, marks)
    status = words(lesson.task.title)
    return Page(match.rules.title, banner, match, marks, status, coach=[lesson.sentence])


def _lesson_marks(lesson: Learning, marks: Marks) -> Marks:
    task, position = lesson.task, lesson.match.position
    marks = replace(marks, threats=winning_cells(position))
    if task.odd_rows:
        empty = (cell for cell in position.rules.cells if position.owner(cell) is None)
        return replace(marks, counts={(column, row): row for column, row in empty if row % 2})
    if task.rule:
        return _with_rule(marks, position, task.rule, solved=not lesson.takes_drops)
    return marks


def _with_rule(marks: Marks, position: Position, rule: RuleOfThumb, solved: bool) -> Marks:
    """The rule's number in each legal cell. Once the disc is down, the lines that it counted."""
    asked = position.history()[-2] if solved else position
    counts = {asked.landing(column): number for column, number in numbers(asked, rule).items()}
    if not solved or position.last_cell is None:
        return replace(marks, counts=counts)
    del counts[position.last_cell]
    marks = replace(marks, placing=0)  # the lines keep the player's colour, though the turn passed
    column, _ = position.last_cell
    return replace(marks, counts=counts, open_lines=counted_lines(asked, rule, column))
