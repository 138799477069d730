"""The ideas, in the same words everywhere."""

from hillfour.ai.coach.ideas import Idea, Tactic
from hillfour.core.match import Match
from hillfour.core.rules import Cell, Side
from hillfour.core.words import listed
from hillfour.ui.words.text import Words, fill, name

NAMES: dict[Idea | None, str] = {
    Idea.TWO_THREATS: "two threats",
    Idea.STACKED_THREATS: "stacked threats",
    Idea.CELL_ABOVE: "the cell above",
    Idea.FORCING_RUN: "a forcing run",
    Idea.STEERING: "steering",
    Idea.FREE_MOVE: "the free move",
    Idea.POCKET: "counting a pocket",
    Idea.NO_SAFE_COLUMN: "running out of safe columns",
    None: "spotting threes",
}
TIPS: dict[Idea | None, str] = {
    Idea.TWO_THREATS: "Look for the one disc that would make two threes at once.",
    Idea.STACKED_THREATS: "Watch for two winning cells, one on top of the other.",
    Idea.CELL_ABOVE: "Before you drop a disc, look at the cell that it opens.",
    Idea.FORCING_RUN: "Follow each threat and its forced block to see where they lead.",
    Idea.STEERING: "Ask which three columns your disc hands over, and what is in them.",
    Idea.FREE_MOVE: "Before you fill a column, see if its neighbours are full too.",
    Idea.POCKET: "When play is walled in, count the empty cells: the last frees the other side.",
    Idea.NO_SAFE_COLUMN: "Once a threat stands, count the safe discs left to each side.",
    None: "Before each disc, check whether either side can make four.",
}
_HOW = {
    Idea.TWO_THREATS: "{winner} gets {count} threats at once, in {columns}",
    Idea.STACKED_THREATS: "{winner} has stacked threats in column {column}:"
    " blocking one opens the other",
    Idea.CELL_ABOVE: "{loser} opens the cell above, in column {column}, and {winner} takes it",
    Idea.FORCING_RUN: "{winner} has a forcing run, threat after threat, ending in {columns_or}",
    Idea.STEERING: "{winner} wins by steering: {loser} brings {cell} within reach",
    Idea.FREE_MOVE: "{winner} gets the free move, and wins in column {column}",
    Idea.POCKET: "it comes down to counting a pocket: {loser} fills the last of its {cells} cells,"
    " and sets {winner} free",
    Idea.NO_SAFE_COLUMN: "{loser} is running out of safe columns, and must play under {cell}",
}


def place(cell: Cell) -> str:
    return f"column {cell[0]}, row {cell[1]}"


def how(tactic: Tactic, match: Match, winner: Side) -> Words:
    """A clause that says how the game is won."""
    columns = sorted({column for column, _ in tactic.cells})
    return fill(
        _HOW[tactic.idea],
        winner=name(match, winner),
        loser=name(match, winner.other),
        count="two" if len(columns) == 2 else "more than two",
        columns=listed(columns, "and"),
        columns_or=f"column {listed(columns)}",
        column=columns[0],
        cell=place(tactic.cells[0]),
        cells=len(tactic.cells),
    )
