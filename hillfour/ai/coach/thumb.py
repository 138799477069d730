"""What a person can count at the board: the numbers behind the rules of thumb."""

from hillfour.core.position import Position
from hillfour.core.rules import Four


def open_lines(position: Position, column: int) -> tuple[Four, ...]:
    """The lines through the column's next cell that do not hold discs of both sides."""
    first, second = position.bits
    lines = position.rules.lines_through[position.landing(column)]
    return tuple(line for bits, line in lines.items() if not (bits & first and bits & second))


def count(position: Position, column: int) -> int:
    return len(open_lines(position, column))


def handed_over(position: Position, column: int) -> int:
    """The highest count among the cells that the other side could play next."""
    after = position.play(column)
    return max((count(after, reply) for reply in after.legal_columns), default=0)


def blocked_lines(position: Position, column: int) -> tuple[Four, ...]:
    """The open lines through the column's next cell that hold a disc of the other side."""
    mine, theirs = position.bits[position.turn.value], position.bits[position.turn.other.value]
    lines = position.rules.lines_through[position.landing(column)]
    return tuple(line for bits, line in lines.items() if bits & theirs and not bits & mine)


def blocked(position: Position, column: int) -> int:
    return len(blocked_lines(position, column))


def threes_allowed(position: Position, column: int) -> int:
    """How many replies would put a third disc of the other side on an open line."""
    after = position.play(column)
    mine, theirs = after.bits[position.turn.value], after.bits[after.turn.value]

    def makes_a_three(reply: int) -> bool:
        lines = after.rules.lines_through[after.landing(reply)]
        return any((bits & theirs).bit_count() == 2 and not bits & mine for bits in lines)

    return sum(makes_a_three(reply) for reply in after.legal_columns)
