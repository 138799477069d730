"""Goes over a game, disc by disc."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.core.verdict import Verdict, Verdicts, best_columns


@dataclass(frozen=True)
class Move:
    before: Position
    played: int
    verdicts: Verdicts

    @property
    def disc(self) -> int:
        return self.before.discs + 1

    @property
    def best(self) -> list[int]:
        return best_columns(self.verdicts)

    @property
    def possible(self) -> Verdict:
        return self.verdicts[self.best[0]]

    @property
    def got(self) -> Verdict:
        return self.verdicts[self.played]

    @property
    def is_mistake(self) -> bool:
        """It made the result worse. A slower win is not a mistake."""
        return self.got.result < self.possible.result

    @property
    def stands_to_win(self) -> Side | None:
        """After this disc, with best play."""
        return {1: self.before.turn, -1: self.before.turn.other}.get(self.got.result)


def review(game: Position, oracle: Oracle) -> Iterator[Move]:
    """Last disc first: late positions are quick, and what they prove speeds up the earlier ones."""
    for before in reversed(game.history()[:-1]):
        yield Move(before, int(game.moves[before.discs]), oracle.analyze(before))


def turning_point(game: Position, moves: Iterable[Move], player: Side | None = None) -> Move | None:
    """The move that lost the game; in a draw, the last win thrown away, by `player` if any was."""
    mistakes = [move for move in moves if move.is_mistake]
    if game.outcome and game.outcome.winner:
        mistakes = [move for move in mistakes if move.before.turn is not game.outcome.winner]
    else:
        mistakes = [move for move in mistakes if move.possible.result > 0] or mistakes
        mistakes = [move for move in mistakes if move.before.turn is player] or mistakes
    return max(mistakes, key=lambda move: move.disc, default=None)
