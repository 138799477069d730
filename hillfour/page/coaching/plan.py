"""The habit and the plans in words. A count is how a person might choose, and never a cause."""

from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.hint import Hint
from hillfour.ai.coach.plan import TOO_LATE, Plan, PlanKind, Trap
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.verdict import Verdict
from hillfour.core.words import named_columns, spelled
from hillfour.page.text import Words, about, fill, name

_KEEPS = {
    1: "keeps the win for {who}",
    0: "holds the draw for {who}",
    -1: "lets {who} hold out longer",
}


def sentences(hint: Hint, plan: Plan, match: Match) -> Words:
    """The whole text of a hint that has a plan."""
    verdict = hint.verdict
    column = plan.column
    mover = hint.position.turn
    if verdict.result < 0:
        lost = is_lost(hint, match)
        if plan.trap:
            return lost + " " + _trap(plan.trap, name(match, mover.other))
        if plan.rule is PlanKind.EXCEPTION:
            return lost + f" Column {column} holds out longest."
        return lost + f" {_try(plan)}"
    kept = keeps(verdict, match, mover) + ". "
    if len(hint.keeping) == len(hint.verdicts):
        return "Every legal column " + kept + _try(plan)
    subject = "Only column" if len(hint.keeping) == 1 else "Column"
    return f"{subject} {column} " + kept + _by_habit(plan, hint.keeping)


def is_lost(hint: Hint, match: Match) -> Words:
    """A sentence. How far off a distant loss is would not help."""
    said = "{who:loses} this against best play."
    if hint.verdict.moves == 1:
        said = "It is too late for {who}."
    elif hint.verdict.moves <= TOO_LATE:
        said = f"{{other}} can force a win within {discs_to_end(hint.verdict)} discs."
    return about(match, hint.position.turn, said)


def keeps(verdict: Verdict, match: Match, mover: Side) -> Words:
    """What a column that is no fault does, when the best column has this verdict."""
    return about(match, mover, _KEEPS[verdict.result])


def on_a_fault(move: Move) -> str:
    """What the habit would have done, if that is worth saying. Beside a tactic it is not."""
    if move.short_line:
        return ""
    habit = move.habit
    if move.habit_avoids_it and move.played in habit.highest:
        return f"{_tie(habit)}, and a tie goes on top, in column {habit.picks[0]}."
    if move.habit_avoids_it:
        return f"Counting would have found {named_columns(habit.picks)}, on {_lines(habit)}."
    if move.played in habit.picks:
        return f"On {_lines(habit)}, column {move.played} was a good guess: it just fails here."
    return ""


def _try(plan: Plan) -> str:
    habit = plan.habit
    column = plan.column
    if not habit.counts[column]:
        return f"Try column {column}, though it is on no open line."
    if habit.breaks_a_tie:
        return f"Try column {column}. {_tie(habit)}, and a tie goes on top."
    return f"Try column {column}, which is on {_lines(habit)}."


def _by_habit(plan: Plan, keeping: list[int]) -> str:
    habit = plan.habit
    if plan.rule is PlanKind.OPEN_LINES and habit.breaks_a_tie:
        return f"{_tie(habit)}, and a tie goes on top."
    if plan.rule is PlanKind.OPEN_LINES:
        return f"Counting finds it: it is on {_lines(habit)}, where a four could still be made."
    if set(habit.highest) & set(keeping):
        return f"{_tie(habit)}, so counting cannot tell you that."
    guess = named_columns(habit.picks).capitalize()
    return f"{guess} looks better, on {_lines(habit)}, but it fails here."


def _lines(habit: Habit) -> str:
    """The count is said as well as drawn, so that the board needs no legend."""
    noun = "open line" if habit.most == 1 else "open lines"
    return f"{spelled(habit.most)} {noun}"


def _tie(habit: Habit) -> str:
    return f"The best cells tie on {_lines(habit)}"


def _trap(trap: Trap, other: Words) -> Words:
    return fill(
        "Column {column} sets a trap: {slips} of {other:'s} {replies} likely replies {let} the win"
        " go.",
        column=trap.column,
        other=other,
        slips=spelled(trap.slips),
        replies=spelled(trap.replies),
        let="lets" if trap.slips == 1 else "let",
    )
