"""Classic's habit, and the lesson that teaches it on positions from the course."""

from hillfour.ai.coach.habit import open_lines
from hillfour.ai.summit.strategy import Choice, Why, narrowed
from hillfour.ai.summit.teaching import Teaching
from hillfour.core.lesson import Lesson, Task
from hillfour.core.position import Position
from hillfour.core.rules import CLASSIC

CENTRE = 4
"""The column of the first disc."""

ADVICE = [
    "Open in column 4. Win if you can: now, or with your next disc whatever the reply.",
    "If the position is a card, play the card's column. Its mirror image is the same card.",
    "Otherwise play by habit. Leave out any column that lets the other side win at once, and any"
    " cell just under a winning cell of your own. Then play on top of their last disc. If you"
    " cannot, take the cell on the most open lines, and in a tie the one nearest the centre.",
    "This beats perfect play, which always takes a longest defence. It does not beat every"
    " defence: a weaker reply can leave the course. Then you are still winning, and on your own.",
]
LESSON = Lesson(
    "classic: answer on top",
    "Answer on top",
    CLASSIC,
    (),
    (
        Task(
            "The centre",
            "",
            "Only one first disc wins against perfect play. Open in column 4.",
            "The course always opens there. Next comes the habit that plays most of your discs.",
            "The course opens in the middle, in column 4.",
            right=(4,),
        ),
        Task(
            "Answer on top",
            "4156",
            "Wherever {they} plays, put your disc on top of theirs.",
            "That is most of the habit. It needs no counting at all.",
            "Their last disc went in column 6. Play on top of it.",
            right=(6,),
        ),
        Task(
            "If you cannot, count",
            "44444334",
            "Column 4 is full. Take the cell on the most open lines, where a four could be made.",
            "Yes. In a tie, take the one nearest the centre.",
            "Another cell has a higher count.",
            right=(3,),
            counts=True,
        ),
        Task(
            "Safety comes first",
            "444443333241",
            "Before you answer on top, see whether {they} can make four.",
            "Any other column loses at once.",
            "That lets {they} make four. Block the three.",
            right=(2,),
        ),
        Task(
            "Keep your winning cells",
            "44444432655553",
            "A disc on top would let {they} block your winning cell above it. Count instead.",
            "Let {they} be the one who has to play under it. That is how this habit wins.",
            "Stay out from under your winning cells, and take the highest count that is left.",
            right=(5,),
            counts=True,
        ),
        Task(
            "A quick win comes first",
            "41566444466466522555252227777111",
            "Two of your winning cells are stacked. Now you can play under them, and win.",
            "So: win if you can, or else play by habit. The exceptions are the cards.",
            "That is no quick win. Find two winning cells, one on top of the other.",
            right=(3,),
        ),
    ),
)


def habit(position: Position) -> Choice:
    if not position.discs:
        return Choice((CENTRE,), Why.FIRST_DISC)
    safe = position.safe_columns()
    beneath = {(column, row - 1) for column, row in position.winning_cells(position.turn)}
    return narrowed(
        position,
        {
            Why.SAFE: lambda column: column in safe,
            Why.NOT_BENEATH: lambda column: position.landing(column) not in beneath,
            Why.ON_TOP: lambda column: column == position.last_column,
            Why.OPEN_LINES: lambda column: len(open_lines(position, column)),
            Why.CENTRE: lambda column: -abs(column - CENTRE),
        },
    )


def because(position: Position) -> str:
    why = habit(position).why
    last = int(position.moves[-1])
    if why is Why.NOT_BENEATH:
        return "any other safe disc would go just under a winning cell of yours"
    if why is Why.ON_TOP:
        return "it goes on top of their last disc"
    if last not in position.legal_columns:
        return f"column {last} is full, so count the open lines"
    if last not in position.safe_columns():
        return "a disc on top would lose at once, so count the open lines"
    return "a disc on top would spoil your winning cell, so count the open lines"


TEACHING = Teaching(
    habit,
    because,
    LESSON,
    ADVICE,
    in_short="on top if that is safe and spoils nothing, or else the most open lines",
    is_complete=False,
)
