"""The disc that made a win, as anyone who watched would point it out. It takes no solver."""

from typing import NamedTuple

from hillfour.ai.coach.claims import Bind, bind
from hillfour.core.position import Position
from hillfour.core.rules import Cell


class WinningDisc(NamedTuple):
    after: Position
    """The board as it landed."""
    cell: Cell
    trap: Bind | None
    """The two threats that it left, side by side or stacked. If None, it made the winning three."""


def winning_disc(game: Position) -> WinningDisc | None:
    """None unless the game ended in a four."""
    if not (game.outcome and game.outcome.winner and game.last_cell):
        return None
    history = game.history()
    after = history[-3]
    could_have_won_already = bool(history[-4].winning_columns())
    trap = None if could_have_won_already else bind(after)
    if trap:
        trap = trap.ending_on(game.last_cell)
    if not (trap and (trap.threats or trap.stacked)):
        trap = None
        winner = game.outcome.winner
        after = next(one for one in history if game.last_cell in one.winning_cells(winner))
    assert after.last_cell
    return WinningDisc(after, after.last_cell, trap)
