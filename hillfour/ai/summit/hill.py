"""The hill's habit, and the lesson that teaches it on positions from the course."""

from hillfour.ai.coach.habit import open_lines
from hillfour.ai.summit.strategy import Choice, Why, narrowed
from hillfour.ai.summit.teaching import Teaching
from hillfour.core.lesson import Lesson, Task
from hillfour.core.position import Position
from hillfour.core.rules import HILL

PEAK = 5
"""The column of the first disc."""


LIGHT = frozenset(
    (column, row) for column, row in HILL.cells if (HILL.heights[column - 1] - row) % 2 == 0
)
"""The hill is coloured like a chessboard, with every column's top cell light."""
ADVICE = [
    "Open in column 5. Win if you can: now, or with your next disc whatever the reply.",
    "If the position is a card, play the card's column. Its mirror image is the same card.",
    "Otherwise play by habit. Leave out any column that lets the other side win at once, and take"
    " a light cell if there is one. Every column's top cell is light, and the colours alternate.",
    "Among those, take the cell on the most open lines, where a four could still be made. A tie"
    " goes on top of the last disc, or else nearest the centre.",
]
LESSON = Lesson(
    "hill: light and dark",
    "Light and dark",
    HILL,
    (),
    (
        Task(
            "A chessboard",
            "",
            "The pale squares are light cells, and every top cell is one. Open in column 5.",
            "The course always opens there. Next comes the habit that plays most of your discs.",
            "The course opens in the middle, in column 5.",
            right=(5,),
        ),
        Task(
            "Take a light cell",
            "566565",
            "Each cell shows its open lines. But first, take a light cell if there is one.",
            "Light comes first, though column 5 had more open lines.",
            "That cell is dark. Only one of the three is light.",
            right=(6,),
            counts=True,
        ),
        Task(
            "Then count",
            "566656",
            "An open line could still be a four. Of two light cells, take the one on more.",
            "Of the light cells, it lies on the most open lines. Only this column wins.",
            "Columns 5 and 7 are light. Take the higher count.",
            right=(5,),
            counts=True,
        ),
        Task(
            "With no light cell",
            "56665567",
            "All three cells are dark, so just count.",
            "With no light cell, take the one on the most open lines.",
            "Another cell lies on more open lines.",
            right=(7,),
            counts=True,
        ),
        Task(
            "A tie goes on top",
            "5666556654",
            "Columns 4 and 5 tie. In a tie, play on top of the last disc.",
            "If neither is on top of the last disc, take the one nearer the centre.",
            "Of the two highest counts, take the one on top of the last disc.",
            right=(4,),
            counts=True,
        ),
        Task(
            "Look before you choose",
            "5666556565",
            "Leave out any column that lets {they} win at once, even a light one.",
            "Columns 4 and 6 both lose at once. Safety comes before the colours.",
            "That lets {they} make four at once.",
            right=(5,),
            counts=True,
        ),
        Task(
            "A quick win comes first",
            "566766555566",
            "One column wins with your next disc, whatever {they} replies. Find it.",
            "So: win if you can, or else play by habit. The exceptions are the cards.",
            "That is no quick win. Make a three that {they} cannot stop.",
            right=(7,),
        ),
    ),
)


def habit(position: Position) -> Choice:
    if not position.discs:
        return Choice((PEAK,), Why.FIRST_DISC)
    safe = position.safe_columns()
    return narrowed(
        position,
        {
            Why.SAFE: lambda column: column in safe,
            Why.LIGHT: lambda column: position.landing(column) in LIGHT,
            Why.OPEN_LINES: lambda column: len(open_lines(position, column)),
            Why.ON_TOP: lambda column: column == position.last_column,
            Why.CENTRE: lambda column: -abs(column - PEAK),
        },
    )


def because(position: Position) -> str:
    choice = habit(position)
    safe = "" if position.safe_columns() == position.legal_columns else " safe"
    if choice.why is Why.LIGHT:
        return f"the only{safe} light cell"
    if choice.why is Why.ON_TOP:
        return "the open lines tie, and a tie goes on top"
    if position.landing(choice.columns[0]) in LIGHT:
        return f"the{safe} light cell on the most open lines"
    return f"with no{safe} light cell, the{safe} one on the most open lines"


TEACHING = Teaching(
    habit,
    because,
    LESSON,
    ADVICE,
    in_short="a light cell, and then the most open lines",
    is_complete=True,
    light=LIGHT,
)
