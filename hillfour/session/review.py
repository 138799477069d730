"""Going over a game: where the player is in it, and what has been proved."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hillfour.ai.coach.review import Move, review, turning_point
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.session.work import Finding, Work


class Review:
    def __init__(self, game: Match) -> None:
        self.game = replace(game)
        self.moves: dict[int, Move] = {}
        """By the number of discs before it. One that is missing is not yet proved."""
        self.at = game.position.discs
        self.along = 0
        """How many discs of the best line the board shows."""
        self._positions = game.position.history()
        self._lines: dict[int, list[Position]] = {}
        self._steered = False
        """Once the player has moved about, the review no longer moves by itself."""

    @property
    def match(self) -> Match:
        if self.at == self.game.position.discs and not self.along:
            return self.game
        return self.game.at(self.line[self.along] if self.along else self._positions[self.at])

    @property
    def line(self) -> list[Position]:
        """Best play from the disc in question, once it is known."""
        return self._lines.get(self.at, [])

    @property
    def complete(self) -> bool:
        return len(self.moves) == self.game.position.discs

    @property
    def mistakes(self) -> list[Move]:
        return [move for _, move in sorted(self.moves.items()) if move.is_mistake]

    @property
    def turning_point(self) -> Move | None:
        player = None if self.game.two_player else Side(self.game.opener)
        return turning_point(self.game.position, self.moves.values(), player)

    def go_over(self, limit: Limit) -> Iterator[Finding]:
        with consult(self.game.rules, limit) as oracle:
            for move in review(self.game.position, oracle):
                yield partial(self._learn, move)

    def find_line(self, show: bool = False) -> Work | None:
        position = self._positions[self.at]
        self._steered |= show

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                line = oracle.best_line(position).history()[position.discs :]
            yield partial(self._found, line, show)

        return None if position.outcome or (self.line and not show) else search

    def go(self, at: int) -> None:
        self.at, self.along, self._steered = max(0, min(at, self.game.position.discs)), 0, True

    def step(self, by: int) -> None:
        if not self.along:
            self.go(self.at + by)
        elif self.along + by < len(self.line):
            self.along += by

    def jump(self, by: int) -> None:
        """To the next mistake in this direction, and round."""
        mistakes = [move.before.discs for move in self.mistakes][::by]
        if mistakes:
            self.go(next((at for at in mistakes if (at - self.at) * by > 0), mistakes[0]))

    def retry(self) -> Match | None:
        return None if self._positions[self.at].outcome else self.game.retry(self.at)

    def _learn(self, move: Move) -> None:
        self.moves[move.before.discs] = move
        if not self._steered and (turn := self.turning_point):
            self.at = turn.before.discs

    def _found(self, line: list[Position], show: bool) -> None:
        self._lines[line[0].discs] = line
        self.along = int(show) or self.along
