"""The habit and the plans in words. A count is how a person might choose, and never a cause."""

from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.hint import Hint
from hillfour.ai.coach.plan import TOO_LATE, Plan, PlanKind, Trap
from hillfour.core.match import Match
from hillfour.core.verdict import Verdict
from hillfour.core.words import counted, listed
from hillfour.page.text import Words, fill, name, words

QUESTION = "Which cell lies on the most lines where a four could still be made?"
_ALL_ALIKE = {1: "Every legal column wins.", 0: "Every legal column holds the draw."}
_SPELLED = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
"""Replies are counted in words, so that they are not taken for columns."""


def sentences(hint: Hint, plan: Plan, match: Match) -> Words:
    """The whole text of a hint that has a plan."""
    verdict = hint.verdict
    column = plan.column
    if plan.rule is PlanKind.CARD:
        return words(f"Column {column} keeps the win. This is one of the Summit's cards, in Train.")
    if verdict.result < 0:
        lost = "The game is lost against perfect play."
        if verdict.moves <= TOO_LATE:
            lost = f"The game is lost: best play ends it within {discs_to_end(verdict)} discs."
        if plan.trap:
            return f"{lost} " + _trap(plan.trap, name(match, hint.position.turn.other))
        if plan.rule is PlanKind.EXCEPTION:
            return words(f"{lost} Column {column} holds out longest.")
        return words(f"{lost} {_try(plan)}")
    if len(hint.keeping) == len(hint.verdicts):
        return words(f"{_ALL_ALIKE[verdict.result]} {_try(plan)}")
    subject = "Only column" if len(hint.keeping) == 1 else "Column"
    return words(f"{subject} {column} {keeps(verdict)}. {_by_habit(plan, hint.keeping)}")


def keeps(verdict: Verdict) -> str:
    """What a column that is no fault does, when the best column has this verdict."""
    return {1: "keeps the win", 0: "holds the draw", -1: "holds out longer"}[verdict.result]


def on_a_fault(move: Move) -> str:
    """What the habit would have done, if that is worth saying. Beside a tactic it is not."""
    if move.short_line:
        return ""
    habit = move.habit
    if move.habit_avoids_it and move.played in habit.highest:
        return f"The open lines tie at {habit.most}, and a tie goes on top, in {habit.picks[0]}."
    if move.habit_avoids_it:
        return f"Counting would have found {listed(habit.picks)}, with {_lines(habit)}."
    if move.played in habit.picks:
        return f"With {_lines(habit)}, {move.played} was a good guess: this is an exception."
    return ""


def _try(plan: Plan) -> str:
    habit = plan.habit
    column = plan.column
    if not habit.counts[column]:
        return f"Try column {column}, though it is on 0 open lines."
    if habit.breaks_a_tie:
        return f"Try column {column}: the open lines tie at {habit.most}, and a tie goes on top."
    return f"Try column {column}, which is on {_lines(habit)}."


def _by_habit(plan: Plan, keeping: list[int]) -> str:
    habit = plan.habit
    if plan.rule is PlanKind.OPEN_LINES and habit.breaks_a_tie:
        return f"The open lines tie at {habit.most}, and a tie goes on top."
    if plan.rule is PlanKind.OPEN_LINES:
        return f"Counting finds it: it is on {_lines(habit)}, where a four could still be made."
    if set(habit.highest) & set(keeping):
        return f"The open lines tie at {habit.most}, so counting does not settle this one."
    return f"With {_lines(habit)}, {listed(habit.picks)} is a good guess, but this is an exception."


def _lines(habit: Habit) -> str:
    """The count is said as well as drawn, so that the digits on the board need no legend."""
    return counted(habit.most, "open line")


def _trap(trap: Trap, other: Words) -> Words:
    return fill(
        "Column {column} sets a trap: {slips} of {other}'s {replies} likely replies {let} the win"
        " go.",
        column=trap.column,
        other=other,
        slips=_SPELLED[trap.slips],
        replies=_SPELLED[trap.replies],
        let="lets" if trap.slips == 1 else "let",
    )
