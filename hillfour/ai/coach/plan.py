"""A plan where the proof is too deep: how a person might have found a right column."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from hillfour.ai.coach import thumb
from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Four
from hillfour.core.verdict import Verdicts, win_score

TOO_LATE = 4
"""A column that loses within this many moves sets no trap."""
PLAIN_LOSS = 2
"""A reply that loses within this many moves is not one that a player would fall for."""


class RuleOfThumb(Enum):
    """A plan has the first that is true. The values are for JSON."""

    TRAP = "trap"
    OPEN_LINES = "open lines"
    GIVE_LEAST = "give least"
    MOST_THREES = "most threes"
    BLOCK_MOST = "block most"
    EXCEPTION = "exception"


RULES_OF_THUMB = {
    "hill": (RuleOfThumb.OPEN_LINES, RuleOfThumb.GIVE_LEAST, RuleOfThumb.MOST_THREES),
    "classic": (RuleOfThumb.OPEN_LINES, RuleOfThumb.BLOCK_MOST),
}
"""By game: the rules that pick a column without a search, in the order that they are tried."""


@dataclass(frozen=True)
class Trap:
    """What the winner can do after a column that loses."""

    replies: tuple[int, ...]
    """Every legal reply."""
    winning: tuple[int, ...]
    slips: tuple[int, ...]
    """The replies that throw the win away, and are plausible."""

    @property
    def chance(self) -> float:
        """The share of the plausible replies that are slips."""
        return len(self.slips) / (len(self.slips) + len(self.winning))


@dataclass(frozen=True)
class Plan:
    position: Position
    rule: RuleOfThumb
    column: int
    """It always keeps the result, but may not be the quickest win or the longest defence."""
    counts: Mapping[int, int]
    """By legal column: the open lines through its cell."""
    numbers: Mapping[int, int]
    """By legal column: what the rule compares. For a trap or an exception, the counts."""
    lines: tuple[Four, ...]
    """The lines that the column's number counts."""
    result: int
    """With best play: 1 for a win, 0 for a draw, -1 for a loss."""
    lost_within: int | None
    """If the loss is too near for a trap: the most discs, of both sides, that are left."""
    keeping: tuple[int, ...]
    """The columns that are no mistake."""
    tempting: int | None
    """The mistaken column with the highest count, if any column is a mistake."""
    trap: Trap | None = None

    @property
    def is_tied(self) -> bool:
        """Whether another column has the same number."""
        return list(self.numbers.values()).count(self.numbers[self.column]) > 1


def plan(position: Position, verdicts: Verdicts, oracle: Oracle) -> Plan | None:
    """For a hint whose reason is deep or equal. `verdicts` must cover every legal column."""
    if best := _best_trap(position, verdicts, oracle):
        column, trap = best
        return _planned(position, verdicts, RuleOfThumb.TRAP, column, trap)
    if found := _by_thumb(position, verdicts):
        return found
    # No keeping column has a higher count than every mistake, so a mistake has the highest.
    return _planned(position, verdicts, RuleOfThumb.EXCEPTION, _keeping(position, verdicts)[0])


def plan_against(position: Position, verdicts: Verdicts, played: int) -> Plan | None:
    """A rule of thumb that would have kept the player from this mistake. It needs no search."""
    if played in _keeping(position, verdicts):
        return None
    return _by_thumb(position, verdicts)


def numbers(position: Position, rule: RuleOfThumb) -> dict[int, int]:
    """What the rule compares, for each legal column."""
    if rule is RuleOfThumb.GIVE_LEAST:
        return {column: thumb.handed_over(position, column) for column in position.legal_columns}
    return {column: len(counted_lines(position, rule, column)) for column in position.legal_columns}


def picks(position: Position, rule: RuleOfThumb) -> list[int]:
    """The columns that a rule of thumb likes best, right or wrong."""
    measured = numbers(position, rule)
    best = min(measured.values()) if rule is RuleOfThumb.GIVE_LEAST else max(measured.values())
    return [column for column, number in measured.items() if number == best]


def _keeping(position: Position, verdicts: Verdicts) -> list[int]:
    """The columns that keep the result: the best first, and among equals the most central."""
    result = max(verdict.result for verdict in verdicts.values())
    central = [column for column in position.rules.centre_first if column in verdicts]
    keeping = [column for column in central if verdicts[column].result == result]
    return sorted(keeping, key=lambda column: -verdicts[column].score)


def _by_thumb(position: Position, verdicts: Verdicts) -> Plan | None:
    """The first rule of thumb that picks no mistake."""
    keeping = _keeping(position, verdicts)
    for rule in RULES_OF_THUMB[position.rules.name]:
        picked = picks(position, rule)
        if all(column in keeping for column in picked):
            return _planned(position, verdicts, rule, min(picked, key=keeping.index))
    return None


def _planned(
    position: Position, verdicts: Verdicts, rule: RuleOfThumb, column: int, trap: Trap | None = None
) -> Plan:
    keeping, counts = _keeping(position, verdicts), numbers(position, RuleOfThumb.OPEN_LINES)
    mistakes = [mistake for mistake in position.legal_columns if mistake not in keeping]
    best = verdicts[keeping[0]]
    return Plan(
        position=position,
        rule=rule,
        column=column,
        counts=counts,
        numbers=numbers(position, rule),
        lines=counted_lines(position, rule, column),
        result=best.result,
        lost_within=discs_to_end(best) if best.result < 0 and best.moves <= TOO_LATE else None,
        keeping=tuple(sorted(keeping)),
        tempting=max(mistakes, key=lambda mistake: counts[mistake], default=None),
        trap=trap,
    )


def counted_lines(position: Position, rule: RuleOfThumb, column: int) -> tuple[Four, ...]:
    """The lines that the column's number counts. `give least` is about replies, and has none."""
    if rule is RuleOfThumb.GIVE_LEAST:
        return ()
    if rule is RuleOfThumb.MOST_THREES:
        return thumb.lines_of_two(position, column)
    if rule is RuleOfThumb.BLOCK_MOST:
        return thumb.blocked_lines(position, column)
    return thumb.open_lines(position, column)


def _best_trap(position: Position, verdicts: Verdicts, oracle: Oracle) -> tuple[int, Trap] | None:
    """The column with the largest share of slips; among equals, the longest defence."""
    best, chance = None, 0.0
    for column in _keeping(position, verdicts):
        slow_loss = verdicts[column].result < 0 and verdicts[column].moves > TOO_LATE
        if slow_loss and (trap := _trap(position.play(column), oracle, to_beat=chance)):
            best, chance = (column, trap), trap.chance
    return best


def _trap(after: Position, oracle: Oracle, to_beat: float) -> Trap | None:
    """Gives up as soon as too many replies win, since each costs a search."""
    replies = [column for column in after.rules.centre_first if column in after.legal_columns]
    plain_loss = max(win_score(after.rules, after.discs + 2 * PLAIN_LOSS), 1)
    plausible = [reply for reply in replies if oracle.achieves(after, reply, 1 - plain_loss)]
    winning: list[int] = []
    for reply in plausible:
        if oracle.achieves(after, reply, 1):
            winning.append(reply)
            if (len(plausible) - len(winning)) / len(plausible) <= to_beat:
                return None
    slips = [reply for reply in plausible if reply not in winning]
    return Trap(after.legal_columns, tuple(sorted(winning)), tuple(sorted(slips)))
