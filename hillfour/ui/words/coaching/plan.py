"""A plan in words. Its verdict is proved, and its rule is only how a person might have found it."""

from hillfour.ai.coach.plan import Plan, Rule, Trap
from hillfour.core.match import Match
from hillfour.core.words import counted
from hillfour.ui.words.text import Words, fill, name

NAMES = {
    Rule.TRAP: "setting a trap",
    Rule.OPEN_LINES: "counting open lines",
    Rule.GIVE_LEAST: "giving the least away",
    Rule.EXCEPTION: "checking the obvious column",
}
TIPS = {
    Rule.TRAP: "When you are lost, play where the most natural replies are wrong.",
    Rule.OPEN_LINES: "When nothing is urgent, play the cell where most fours could still be made.",
    Rule.GIVE_LEAST: "Before you play, look at the best cell that your disc hands over.",
    Rule.EXCEPTION: "Before you take the best-looking cell, work out the reply to it.",
}
QUESTIONS = {
    Rule.TRAP: "Which column leaves the most ways to go wrong?",
    Rule.OPEN_LINES: "Which cell lies on the most lines where a four could still be made?",
    Rule.GIVE_LEAST: "Which column keeps the other side away from the best cells?",
    Rule.EXCEPTION: "What is the reply to the column that looks best?",
}
_ALL_ALIKE = {
    1: "Every column wins with best play.",
    0: "Every column holds the draw.",
    -1: "The game is lost against perfect play.",
}


def sentences(plan: Plan, match: Match) -> Words:
    """The whole text of a hint that has a plan."""
    other = name(match, plan.position.turn.other)
    if plan.trap:
        return _verdict(plan) + " " + _trap(plan.column, plan.trap, other)
    if plan.rule is Rule.EXCEPTION:
        return _exception(plan) + fill(" {verdict}", verdict=_verdict(plan))
    return _verdict(plan) + " " + _rule_of_thumb(plan, other)


def against(plan: Plan, played: int, match: Match) -> Words:
    """Why the rule prefers its column to the one that was played."""
    if plan.rule is Rule.GIVE_LEAST:
        template = (
            "Column {played} hands {other} a cell on {worse}. "
            "After column {column}, the best one left is on {better}."
        )
    else:
        template = "The cell in column {played} lies on {worse}. In column {column} it is {better}."
    return fill(
        template,
        played=played,
        column=plan.column,
        other=name(match, plan.position.turn.other),
        worse=_lines(plan.numbers[played]),
        better=plan.numbers[plan.column],
    )


def _lines(number: int) -> str:
    return counted(number, "open line")


def _verdict(plan: Plan) -> str:
    if plan.tempting is None:
        return _ALL_ALIKE[plan.result]
    keeps = "keeps the win" if plan.result > 0 else "holds the draw"
    if len(plan.keeping) == 1:
        return f"Only column {plan.column} {keeps}."
    return f"Column {plan.column} {keeps}."


def _rule_of_thumb(plan: Plan, other: Words) -> Words:
    if plan.rule is Rule.GIVE_LEAST:
        template = "It hands {other} the least: no cell on more than {lines}."
    elif plan.is_tied:
        template = "Its cell lies on {lines}, and none lies on more."
    else:
        template = "Its cell lies on {lines}, the most."
    if plan.tempting is None:
        template = "Try column {column}. " + template
    return fill(template, column=plan.column, other=other, lines=_lines(plan.numbers[plan.column]))


def _trap(column: int, trap: Trap, other: Words) -> Words:
    return fill(
        "Column {column} sets a trap: only {winning} of {other}'s {replies} replies {win}.",
        column=column,
        other=other,
        winning=len(trap.winning),
        replies=len(trap.replies),
        win="wins" if len(trap.winning) == 1 else "win",
    )


def _exception(plan: Plan) -> str:
    return f"No cell lies on more open lines than column {plan.tempting}'s, yet it is a mistake."
