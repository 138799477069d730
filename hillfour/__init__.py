"""Four on the Hill and classic four in a row: the rules, the opponents and exact answers."""

from random import Random

from hillfour.core.notation import IllegalMove
from hillfour.core.position import Outcome, Position
from hillfour.core.rules import CLASSIC, HILL, Rules, Side
from hillfour.core.verdict import Verdict

__version__ = "1.4.0"
__all__ = [
    "CLASSIC",
    "HILL",
    "IllegalMove",
    "Outcome",
    "Position",
    "Rules",
    "Side",
    "Verdict",
    "analyze",
    "best_move",
    "solve",
]

# The engine is imported on first use, so that the game's first frame does not wait for it.


def best_move(position: Position, level: str, rng: Random | None = None) -> int:
    """The column that this level plays, within 800 ms.

    Raises ValueError if the game is over, or has no such level.
    """
    from hillfour.ai.levels import choose

    return choose(position, level, rng or Random())


def solve(position: Position) -> Verdict:
    """The exact result for the side to move, however long that takes.

    Raises ValueError if the game is over, or its board is beyond the engine.
    """
    from hillfour.ai.solver.oracle import consult

    with consult(position.rules) as oracle:
        return oracle.verdict(position)


def analyze(position: Position) -> dict[int, Verdict]:
    """The exact result of each legal column, for the side to move.

    Raises ValueError if the game is over, or its board is beyond the engine.
    """
    from hillfour.ai.solver.oracle import consult

    with consult(position.rules) as oracle:
        return oracle.analyze(position)
