"""The pages of the analysis board, setting up, a puzzle and a lesson."""

from dataclasses import replace
from functools import singledispatch

from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.rules import Side
from hillfour.session.activities.analysing import Analysing
from hillfour.session.activities.practising import Learning, Solving
from hillfour.session.activities.setting_up import SettingUp
from hillfour.session.activities.stack import Activity
from hillfour.session.analysis import Analysis
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.coach import analysis_marks
from hillfour.ui.render.page import ListedDisc, Page
from hillfour.ui.words import analysis as says
from hillfour.ui.words import lessons, puzzles
from hillfour.ui.words.text import words


@singledispatch
def page(activity: Activity, marks: Marks) -> Page:
    raise TypeError(f"{type(activity).__name__} has no board")


@page.register
def _analysis(activity: Analysing, marks: Marks) -> Page:
    analysis, at_stake = activity.analysis, activity.at_stake
    return Page(
        analysis.game.rules.title,
        [Run(says.heading(analysis), bold=True)],
        analysis.game.at(analysis.position),
        marks if at_stake else analysis_marks(marks, analysis),
        says.status(analysis),
        coach=says.cost(at_stake, "Press\xa0y") if at_stake else says.comment(analysis),
        steps=[_listed(analysis, disc) for disc in range(1, len(analysis.line) + 1)],
        present=min(analysis.at + 1, len(analysis.line)),
    )


def _listed(analysis: Analysis, disc: int) -> ListedDisc:
    game, fork, move = analysis.game, analysis.fork, analysis.move_at(disc)
    listed = ListedDisc(int(analysis.line[disc - 1]), game.seat(Side((disc - 1) % 2)))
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
        Run(puzzles.heading(attempt), bold=True),
        Run(f" · {puzzles.kind(attempt)}", "soft"),
        Run(" ✓ solved" if attempt.marked else "", "good"),
    ]
    said = puzzles.remark(attempt)
    status = puzzles.status(attempt)
    return Page(match.rules.title, banner, match, marks, status, coach=[said] if said else [])


@page.register
def _lesson(activity: Learning, marks: Marks) -> Page:
    lesson, match = activity.lesson, activity.match
    step = f" · {lesson.index + 1} of {len(lesson.steps)}"
    banner = [Run("Lesson", bold=True), Run(step, "soft")]
    if lesson.course.idea:  # the first lesson comes before the marks mean anything
        marks = replace(marks, threats=winning_cells(match.position))
    status = words(lessons.title(lesson))
    return Page(match.rules.title, banner, match, marks, status, coach=[lessons.remark(lesson)])
