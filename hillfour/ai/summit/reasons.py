"""What a card's own column does. Each reason is a fact that the board can show.

Many cards have none. A further rule would find them one by chance, and teach nothing.
"""

from collections import defaultdict
from collections.abc import Hashable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from hillfour.ai.coach.claims import line_through
from hillfour.ai.coach.ideas import pocket
from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import Course
from hillfour.core.position import Position, replayed
from hillfour.core.rules import Cell, Four, Side


class Deed(Enum):
    BLOCKS = auto()
    """It fills the other side's winning cell."""
    THREATENS = auto()
    """It makes a winning cell, which must be heeded at once or else wins the card's line."""
    CLOSES = auto()
    """It shuts play into a pocket."""
    SENDS = auto()
    """It leaves the other side one column that does not lose at once."""
    FORESTALLS = auto()
    """It takes the cell of a reply that would save them after the habit's column."""
    KEEPS_OUT = auto()
    """It puts every such reply out of reach."""
    CLAIMS = auto()
    """It leaves them only dark cells, each of which has a light one on top."""
    BUILDS = auto()
    """It is one of the four that wins the card's line."""
    PREPARES = auto()
    """If they answer on top, the next disc there makes a three."""


class CardReason(NamedTuple):
    deed: Deed
    cells: tuple[Cell, ...]
    """The winning cell, the pocket, the other side's cell, the light cells, or your own."""
    four: Four = ()
    """The line that it makes or stops."""


@cache
def reason_for(card: Card, course: Course) -> CardReason | None:
    """The first that is true."""
    position = card.position
    cell = position.landing(card.column)
    after = position.play(card.column)
    if four := line_through(cell, position, Side.SECOND, discs=3):
        return CardReason(Deed.BLOCKS, (cell,), four)
    if threat := _threat(card, after):
        return threat
    if _closes_a_pocket(position, after):
        return CardReason(Deed.CLOSES, pocket(after))
    if len(safe := after.safe_columns()) == 1:
        return CardReason(Deed.SENDS, (after.landing(safe[0]),))
    if danger := _danger(card, after, course):
        return danger
    replies = [after.landing(reply) for reply in after.legal_columns]
    if course.teaching.light and not course.teaching.light.intersection(replies):
        return CardReason(Deed.CLAIMS, tuple((column, row + 1) for column, row in replies))
    return None if position.rules.follow else _groundwork(card)


def first_to_be_free(position: Position, course: Course) -> frozenset[Side]:
    """Each side that gets the next free move against some defence. Empty if the four is sooner."""
    if position.outcome:
        return frozenset()
    if position.is_free:
        return frozenset([position.turn])
    columns = position.legal_columns
    if position.turn is Side.FIRST:
        columns = course.choice(position).columns
    return frozenset().union(*(first_to_be_free(position.play(c), course) for c in columns))


@cache
def kin(course: Course) -> dict[int, int]:
    """By number, the first other card that does the same with the same cell, in either mirror."""
    by_idea: dict[Hashable, list[int]] = defaultdict(list)
    for card in course.cards.values():
        both_ways = card, card.mirrored()
        if ideas := frozenset(filter(None, (_idea(one, course) for one in both_ways))):
            by_idea[ideas].append(card.number)
    others = {}
    for first, *later in by_idea.values():
        if later:
            others[first] = later[0]
            others |= dict.fromkeys(later, first)
    return others


def _idea(card: Card, course: Course) -> Hashable:
    reason = reason_for(card, course)
    if reason is None:
        return None
    columns = frozenset(column for column, _ in reason.cells)
    return reason.deed, card.position.landing(card.column), frozenset(reason.four) or columns


def _threat(card: Card, after: Position) -> CardReason | None:
    """A three that nothing comes of would be true, and misleading."""
    made = set(after.winning_cells(Side.FIRST)) - set(card.position.winning_cells(Side.FIRST))
    heeded = [replayed(card.game, after.rules).last_cell]
    for reply in map(after.play, after.legal_columns):
        heeded += map(reply.landing, reply.winning_columns())
    for cell in heeded:
        if cell and cell in made:
            return CardReason(Deed.THREATENS, (cell,), line_through(cell, after, Side.FIRST, 3))
    return None


def _closes_a_pocket(position: Position, after: Position) -> bool:
    was_open = len(pocket(position)) or len(position.rules.cells) - position.discs
    return 0 < len(pocket(after)) < was_open - 1


def _danger(card: Card, after: Position, course: Course) -> CardReason | None:
    position = card.position
    taken = position.landing(card.column)
    instead = position.play(course.ruled_out(position)[0])
    escapes = [instead.landing(int(reply)) for reply in card.escapes]
    if taken in escapes:
        return CardReason(Deed.FORESTALLS, (taken,), line_through(taken, instead, Side.SECOND, 2))
    if escapes and not any(column in after.legal_columns for column, _ in escapes):
        return CardReason(Deed.KEEPS_OUT, tuple(after.landing(column) for column, _ in escapes))
    return None


def _groundwork(card: Card) -> CardReason | None:
    """In classic, where a disc may wait all game for its four."""
    rules = card.position.rules
    column, row = card.position.landing(card.column)
    outcome = replayed(card.game, rules).outcome
    for four in outcome.lines if outcome else ():
        if (column, row) in four:
            return CardReason(Deed.BUILDS, ((column, row),), four)
    above = column, row + 2
    if above in rules.cells:
        answered = card.position.play(column).play(column)
        four = line_through(above, answered, Side.FIRST, discs=2)
        if four and column in answered.safe_columns():
            return CardReason(Deed.PREPARES, (above,), four)
    return None
