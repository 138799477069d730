"""A plan in words. Its verdict is proved, and its rule is only how a person might have found it."""

from collections.abc import Mapping

from hillfour.ai.coach.plan import Plan, RuleOfThumb, Trap
from hillfour.core.match import Match
from hillfour.core.words import counted, listed
from hillfour.ui.words.text import Words, fill, name, words

NAMES = {
    RuleOfThumb.TRAP: "setting a trap",
    RuleOfThumb.OPEN_LINES: "counting open lines",
    RuleOfThumb.GIVE_LEAST: "giving the least away",
    RuleOfThumb.MOST_THREES: "making and stopping threes",
    RuleOfThumb.BLOCK_MOST: "blocking lines early",
    RuleOfThumb.EXCEPTION: "checking the obvious column",
}
TIPS = {
    RuleOfThumb.TRAP: "When you are lost, play where the most natural replies are wrong.",
    RuleOfThumb.OPEN_LINES: (
        "When nothing is urgent, play the cell where most fours could still be made."
    ),
    RuleOfThumb.GIVE_LEAST: "Before you play, look at the best cell that your disc hands over.",
    RuleOfThumb.MOST_THREES: (
        "Look for the cell that makes a three of yours, or stops one of theirs."
    ),
    RuleOfThumb.BLOCK_MOST: (
        "Look for the cell that blocks the most lines that the other side has begun."
    ),
    RuleOfThumb.EXCEPTION: "Before you take the best-looking cell, work out the reply to it.",
}
QUESTIONS = {
    RuleOfThumb.TRAP: "Which column leaves the most ways to go wrong?",
    RuleOfThumb.OPEN_LINES: "Which cell lies on the most lines where a four could still be made?",
    RuleOfThumb.GIVE_LEAST: "Which column keeps the other side away from the best cells?",
    RuleOfThumb.MOST_THREES: "Which cell makes or stops the most threes?",
    RuleOfThumb.BLOCK_MOST: "Which cell blocks the most lines that the other side has begun?",
    RuleOfThumb.EXCEPTION: "What is the reply to the column that looks best?",
}
_ALL_ALIKE = {
    1: "Every legal column wins.",
    0: "Every legal column holds the draw.",
    -1: "The game is lost against perfect play.",
}
_SPELLED = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
"""Replies are counted in words, so that they are not taken for columns."""
_UNITS = {
    RuleOfThumb.OPEN_LINES: "open line",
    RuleOfThumb.GIVE_LEAST: "open line",
    RuleOfThumb.MOST_THREES: "three",
    RuleOfThumb.BLOCK_MOST: "line",
}
_COUNTED = {
    RuleOfThumb.GIVE_LEAST: "Open lines on the best cell handed over",
    RuleOfThumb.MOST_THREES: "Threes made or stopped",
    RuleOfThumb.BLOCK_MOST: "Lines blocked",
}
_FOR = {
    RuleOfThumb.OPEN_LINES: "Its cell lies on {number}, {most}.",
    RuleOfThumb.GIVE_LEAST: "It gives the least away: {other}'s best cell then lies on {number}.",
    RuleOfThumb.MOST_THREES: "It makes or stops {number}, {most}.",
    RuleOfThumb.BLOCK_MOST: "It blocks {number} that {other} has begun, {most}.",
}
_AGAINST = {
    RuleOfThumb.OPEN_LINES: "Its cell lies on {worse}, and column {column}'s on {better}.",
    RuleOfThumb.GIVE_LEAST: (
        "It hands {other} a cell on {worse}. After column {column}, the best lies on {better}."
    ),
    RuleOfThumb.MOST_THREES: (
        "It makes or stops {worse}, and column {column} makes or stops {better}."
    ),
    RuleOfThumb.BLOCK_MOST: "It blocks {worse} of {other}'s, and column {column} blocks {better}.",
}


def sentences(plan: Plan, match: Match) -> Words:
    """The whole text of a hint that has a plan."""
    other = name(match, plan.position.turn.other)
    if plan.trap:
        how = _trap(plan.column, plan.trap, other) + " The numbers count open lines."
    elif plan.rule is RuleOfThumb.EXCEPTION:
        how = words(_exception(plan))
    elif plan.tempting is None:
        how = f"Try column {plan.column}. " + _rule_of_thumb(plan, other)
    elif plan.rule is RuleOfThumb.OPEN_LINES:
        how = _rule_of_thumb(plan, other) + " An open line could still become a four."
    else:
        how = _rule_of_thumb(plan, other)
    return f"{_verdict(plan)} " + how


def against(plan: Plan, played: int, match: Match) -> Words:
    """Why the rule prefers its column to the one that was played, which has just been named."""
    return fill(
        _AGAINST[plan.rule],
        column=plan.column,
        other=name(match, plan.position.turn.other),
        worse=_number(plan, played),
        better=plan.numbers[plan.column] or "none",
    )


def numbers_aloud(rule: RuleOfThumb, numbers: Mapping[int, int]) -> str:
    """What the board would show in each legal cell."""
    each = [f"{number} in column {column}" for column, number in numbers.items()]
    return f"{_COUNTED.get(rule, 'Open lines')}: {listed(each, 'and')}."


def _number(plan: Plan, column: int) -> str:
    number, unit = plan.numbers[column], _UNITS[plan.rule]
    return counted(number, unit) if number else f"no {unit}"


def _verdict(plan: Plan) -> str:
    if plan.lost_within:
        return f"The game is lost: best play ends it within {plan.lost_within} discs."
    if plan.tempting is None:
        return _ALL_ALIKE[plan.result]
    keeps = "keeps the win" if plan.result > 0 else "holds the draw"
    if len(plan.keeping) == 1:
        return f"Only column {plan.column} {keeps}."
    return f"Column {plan.column} {keeps}."


def _rule_of_thumb(plan: Plan, other: Words) -> Words:
    if plan.rule is RuleOfThumb.OPEN_LINES and not plan.lines:
        return words("No legal cell lies on an open line.")
    return fill(
        _FOR[plan.rule],
        other=other,
        number=_number(plan, plan.column),
        most="as many as any" if plan.is_tied else "the most",
    )


def _trap(column: int, trap: Trap, other: Words) -> Words:
    return fill(
        "Column {column} sets a trap: only {winning} of {other}'s {replies} replies {win}.",
        column=column,
        other=other,
        winning=_SPELLED[len(trap.winning)],
        replies=_SPELLED[len(trap.replies)],
        win="wins" if len(trap.winning) == 1 else "win",
    )


def _exception(plan: Plan) -> str:
    return (
        f"Counting misleads here: no cell lies on more open lines than column {plan.tempting}'s, "
        "yet that is a mistake."
    )
