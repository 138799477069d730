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


def lines_of_two(position: Position, column: int) -> tuple[Four, ...]:
    """The open lines through the column's next cell on which a disc makes a three, or stops one."""
    first, second = position.bits
    lines = position.rules.lines_through[position.landing(column)]
    return tuple(
        line
        for bits, line in lines.items()
        if {(bits & first).bit_count(), (bits & second).bit_count()} == {0, 2}
    )
