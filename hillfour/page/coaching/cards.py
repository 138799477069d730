"""What the course plays, and why: in words, and as marks on the board."""

from dataclasses import replace
from functools import cache

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import Course
from hillfour.ai.summit.reasons import CardReason, Deed, first_to_be_free, kin, reason_for
from hillfour.ai.summit.strategy import Why
from hillfour.core.match import Match
from hillfour.core.position import Position, replayed
from hillfour.core.rules import Cell, Side
from hillfour.core.words import listed, named_columns
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import STAR, Label, Marks
from hillfour.page.text import Words, about

SHORT_LINE, SHORT_WIN = 5, 7
"""The discs that are shown of a card's line; and of one that then ends."""
HABIT = Label("habit", "habit", "soft")
_BECAUSE = {
    Why.FIRST_DISC: "every game of the course opens there",
    Why.WINS_NOW: "it makes four",
    Why.WINS_NEXT: "it wins with your next disc, whatever the reply",
    Why.CARD: "you knew the card",
    Why.ONLY_COLUMN: "it is the only legal column",
    Why.SAFE: "any other column loses at once",
    Why.CENTRE: "the open lines tie, and it is nearer the centre",
}


def because(position: Position, course: Course) -> str:
    """A clause on the course's column. It gives no card's reason: `why` does."""
    return _BECAUSE.get(course.choice(position).why) or course.teaching.because(position)


def play_this(position: Position, course: Course) -> str:
    """At a card: `play 6, not 4`. By another order of moves, the habit may agree with it."""
    said = f"play {listed(course.choice(position).columns)}"
    if ruled_out := course.ruled_out(position):
        return f"{said}, not {listed(ruled_out)}"
    return said


def with_the_signs(marks: Marks, course: Course, position: Position) -> Marks:
    """What the habit looks at before it counts."""
    if course.teaching.light:
        return replace(marks, light=course.teaching.light)
    return replace(marks, threats=winning_cells(position))


def with_the_counts(marks: Marks, course: Course, position: Position) -> Marks:
    """None are shown where a disc goes on top without counting."""
    if course.teaching.light or course.habit(position).why in (Why.OPEN_LINES, Why.CENTRE):
        return with_counts(marks, Habit.among(position, position.legal_columns))
    return marks


def why(card: Card, course: Course, match: Match) -> Words:
    """What its column does, or else how the game goes on."""
    said = _in_words(card, course)
    other = kin(course).get(card.number)
    if other and other < card.number:
        said += f" Same idea as card {other}."
    elif other:
        said += f" This idea comes again in card {other}."
    return about(match, Side.FIRST, said)


def with_its_reason(marks: Marks, card: Card, course: Course, shown: Position) -> Marks:
    """The board may show the card's position, or have its disc too."""
    reason = reason_for(card, course)
    line = _short_line(card)
    coming = line.cells
    if reason is None:
        marks = replace(marks, four=line.four, line_is_in_the_words=True)
    else:
        coming = _discs_of_the_deed(card, reason)
        marks = _with_the_deed(marks, card, reason, course)
    if shown.discs > card.position.discs:
        return replace(marks, line=coming[1:])
    labels = dict.fromkeys(course.ruled_out(shown), HABIT)
    labels |= dict.fromkeys(card.columns_in(shown), STAR)
    return replace(marks, line=coming, labels=labels)


def _discs_of_the_deed(card: Card, reason: CardReason) -> tuple[Cell, ...]:
    column, row = card.position.landing(card.column)
    if reason.deed is Deed.SENDS:
        return (column, row), reason.cells[0]
    if reason.deed is Deed.PREPARES:
        return (column, row), (column, row + 1), (column, row + 2)
    return ((column, row),)


def _with_the_deed(marks: Marks, card: Card, reason: CardReason, course: Course) -> Marks:
    marks = replace(marks, four=reason.four)
    if reason.deed is Deed.THREATENS:
        return replace(marks, threats={(reason.cells[0], Side.FIRST): False})
    if reason.deed is Deed.CLAIMS:
        return replace(
            marks, spots=dict.fromkeys(reason.cells, Side.FIRST), light=course.teaching.light
        )
    if reason.deed is Deed.KEEPS_OUT:
        return replace(marks, spots=dict.fromkeys(reason.cells, Side.SECOND))
    if reason.deed is Deed.CLOSES:
        return replace(marks, spots=dict.fromkeys(reason.cells))
    return marks


@cache
def _in_words(card: Card, course: Course) -> str:
    reason = reason_for(card, course)
    return _deed(card, reason, course) if reason else _follows(card)


def _deed(card: Card, reason: CardReason, course: Course) -> str:
    after = card.position.play(card.column)
    columns = sorted({column for column, _ in reason.cells})
    where = named_columns(columns, "and")
    if reason.deed is Deed.BLOCKS:
        does = "blocks {other:'s} three"
    elif reason.deed is Deed.THREATENS and after.safe_columns() == tuple(columns):
        does = "makes a three, and {other:has} to block it"
    elif reason.deed is Deed.THREATENS:
        does = f"makes a three, with its fourth cell waiting in {where}"
    elif reason.deed is Deed.CLOSES:
        does = _pocket(columns, first_to_be_free(after, course))
    elif reason.deed is Deed.SENDS and len(after.legal_columns) == 1:
        does = f"sends {{other}} to {where}, the only one left in reach"
    elif reason.deed is Deed.SENDS and reason.cells[0] in after.winning_cells(Side.FIRST):
        does = "opens your winning cell above it, and {other:has} to block"
    elif reason.deed is Deed.SENDS:
        does = f"sends {{other}} to {where}: any other reply loses at once"
    elif reason.deed is Deed.FORESTALLS and reason.four:
        does = "takes the cell where {other} would make a three"
    elif reason.deed is Deed.FORESTALLS:
        does = "takes a cell that {other:needs}"
    elif reason.deed is Deed.KEEPS_OUT:
        does = f"steers {{other}} away from {where}, just where they want to play"
    elif reason.deed is Deed.PREPARES:
        does = "lays a base: if {other:plays} on top, you follow with a three"
    elif reason.deed is Deed.BUILDS:
        does = "builds towards a four that can win you the game"
    else:
        does = "leaves {other} only dark cells, so the light one on top is yours"
    return f"Column {card.column} {does}."


def _pocket(columns: list[int], first_free: frozenset[Side]) -> str:
    where = named_columns(columns, "and")
    if len(columns) > 2:
        where = f"columns {columns[0]} to {columns[-1]}"
    if not first_free:
        return f"shuts the game into {where}, and you win there"
    if first_free == {Side.FIRST}:
        return f"shuts the game into {where}, and the next free move is yours"
    return f"shuts the game into {where}"


def _short_line(card: Card) -> Line:
    discs = len(card.line) if len(card.line) <= SHORT_WIN else SHORT_LINE
    end = replayed(card.position.moves + card.line[:discs], card.position.rules)
    return Line(card.position, end)


def _follows(card: Card) -> str:
    line = _short_line(card)
    ending = ", and you have four" if line.four else ""
    return f"After column {card.column}, the game may go {', '.join(line.moves[1:])}{ending}."
