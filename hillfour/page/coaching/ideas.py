"""The ideas, in the same words everywhere."""

from hillfour.ai.coach.claims import Bind
from hillfour.ai.coach.ideas import Idea
from hillfour.core.match import Match
from hillfour.core.rules import Cell, Side
from hillfour.core.words import listed
from hillfour.page.text import Words, fill, name

_SHOWN = {
    Idea.TWO_THREATS: "{winner:ends} up with two threats at once",
    Idea.STACKED_THREATS: "{winner:ends} up with one threat on top of another",
    Idea.CELL_ABOVE: "{loser:plays} right under {winner:'s} winning cell",
    Idea.FORCING_RUN: "{winner:makes} threat after threat, until {loser:has} no answer",
    Idea.STEERING: "{loser} cannot keep {winner} away from a winning cell",
    Idea.FREE_MOVE: "{winner:gets} the free move",
    Idea.POCKET: "{loser:fills} the pocket's last cell, which gives {winner} the free move",
    Idea.NO_SAFE_COLUMN: "{loser:runs} out of safe columns",
}
_AHEAD = {
    Idea.TWO_THREATS: "{winner} can work towards two threats at once",
    Idea.STACKED_THREATS: "{winner} can work towards one threat on top of another",
    Idea.CELL_ABOVE: "{loser} may end up playing under a winning cell",
    Idea.FORCING_RUN: "{winner} can make threat after threat",
    Idea.STEERING: "{winner} can steer play towards a winning cell",
    Idea.FREE_MOVE: "{winner} can play for the free move",
    Idea.POCKET: "{loser} may have to fill the pocket, and give {winner} the free move",
    Idea.NO_SAFE_COLUMN: "{loser} may run out of safe columns",
}


def place(cell: Cell) -> str:
    return f"column {cell[0]}, row {cell[1]}"


def shown(idea: Idea, match: Match, winner: Side) -> Words:
    """A clause about what happens in a line of best play that the player can see."""
    return fill(_SHOWN[idea], winner=name(match, winner), loser=name(match, winner.other))


def ahead(idea: Idea, match: Match, winner: Side) -> Words:
    """A clause about how a line may go that is too long to show."""
    return fill(_AHEAD[idea], winner=name(match, winner), loser=name(match, winner.other))


def no_way_out(bind: Bind, match: Match, winner: Side) -> Words:
    """A clause about why no column is safe. It holds against every one of them."""
    cells = bind.threats
    if len(cells) == 2:
        clause = "{loser} cannot stop both threats, in columns {columns}"
    elif cells:
        clause = "{loser} cannot stop all the threats, in columns {columns}"
    elif bind.stacked:
        cells = bind.stacked[:1]
        clause = "{loser:faces} stacked threats in column {columns}: blocking one opens the other"
    elif bind.only_frees:
        clause = "{loser:has} to give {winner} the free move"
    elif bind.only_under:
        clause = "{loser:has} to play right under a winning cell"
    elif bind.targets:
        cells = bind.targets[:1]
        clause = "{loser} cannot keep {winner} out of column {columns}"
    else:
        clause = "{loser:has} no safe column"
    columns = listed(sorted(column for column, _ in cells), "and") if cells else ""
    return fill(
        clause, winner=name(match, winner), loser=name(match, winner.other), columns=columns
    )
