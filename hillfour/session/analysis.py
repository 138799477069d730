"""The analysis board: a game, the variations that grow from it, and what has been proved."""

from collections.abc import Iterator
from functools import partial

from hillfour.ai.coach.hint import Hint, hint
from hillfour.ai.coach.review import Move, Review, go_over, judged
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER
from hillfour.session.work import Finding, Work


class Analysis:
    def __init__(
        self, game: Match, variations: list[str] | None = None, review: bool = False
    ) -> None:
        """With `review` it finds its way to the turning point, unless the player moves first."""
        self.game = game
        self.review = Review(self.game)
        self.variations = [] if variations is None else variations
        """Each is a whole move string, and none is the start of another."""
        self.deleted: list[str] = []
        """Variations that can be brought back, the latest last."""
        self._line = game.position.history()
        self.at = game.position.discs
        """How many discs of the line are on the board."""
        self._steered = not review
        self._moves: dict[str, Move] = {}
        self._hints: dict[tuple[str, int | None], Hint] = {}

    @property
    def line(self) -> str:
        """The moves of the game, or of the variation that the board is in."""
        return self._line[-1].moves

    @property
    def position(self) -> Position:
        return self._line[self.at]

    @property
    def match(self) -> Match:
        return self.game if self.at_the_end_of_the_game else self.game.at(self.position)

    @property
    def whole_line(self) -> Match:
        return self.game.at(self._line[-1])

    @property
    def finding_its_way(self) -> bool:
        """Whether the board is still waiting for the review to find the turning point."""
        return not self._steered and not self.review.complete

    @property
    def fork(self) -> int | None:
        """How many discs the line shares with the game; None if it is the game."""
        own = self.game.position.moves
        return None if self.line == own else _shared(self.line, own)

    @property
    def at_the_end_of_the_game(self) -> bool:
        return self.fork is None and self.at == len(self.line)

    @property
    def next_column(self) -> int | None:
        return int(self.line[self.at]) if self.at < len(self.line) else None

    @property
    def branches(self) -> list[int]:
        """The columns that have been tried from here, the game's own first."""
        start, at = self.position.moves, self.at
        onward = (line[at] for line in self._lines if line.startswith(start) and len(line) > at)
        return list(map(int, dict.fromkeys(onward)))

    @property
    def move(self) -> Move | None:
        """The next disc of the line, once it has been judged."""
        return self.move_at(self.at + 1)

    @property
    def hint(self) -> Hint | None:
        return self._hints.get((self.position.moves, self.next_column))

    def move_at(self, disc: int) -> Move | None:
        return self._moves.get(self.line[:disc]) if 0 < disc <= len(self.line) else None

    def go_over(self, limit: Limit) -> Iterator[Finding]:
        with consult(self.game.rules, limit) as oracle:
            for move in go_over(self.game.position, oracle):
                yield partial(self._reviewed, move)

    def work(self) -> Work | None:
        """The verdicts and the reason, here. While it finds its own way, the review comes first."""
        position, played, known = self.position, self.next_column, self.move
        last = self._line[self.at - 1] if self.at and not self.move_at(self.at) else None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                if not position.outcome:
                    verdicts = known.verdicts if known else oracle.analyze(position)
                    if played and not known:
                        yield partial(self._judged, judged(position, played, verdicts, oracle))
                    found = hint(position, verdicts, oracle, played)
                    yield partial(self._hints.__setitem__, (position.moves, played), found)
                if last:
                    column = int(position.moves[-1])
                    yield partial(self._judged, judged(last, column, oracle.analyze(last), oracle))

        proved = not last and (self.hint or position.outcome)
        return None if proved or self.finding_its_way else search

    def best_line(self) -> Work | None:
        """Plays it out as a variation. On a tie it starts with the move that was played."""
        position, played, self._steered = self.position, self.next_column, True

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                first = hint(position, oracle.analyze(position), oracle, played).column
                end = oracle.best_line(position.play(first))
            yield partial(self._add, end.moves, position.discs + 1)

        return None if position.outcome else search

    def play(self, column: int) -> None:
        """Follow the line that has this disc next, or start one."""
        moves = self.position.play(column).moves
        known = next((line for line in (self.line, *self._lines) if line.startswith(moves)), None)
        if known:
            self._enter(known, len(moves))
        else:
            self._add(moves, len(moves))

    def go(self, at: int) -> None:
        self.at, self._steered = max(0, min(at, len(self.line))), True

    def jump(self, by: int) -> None:
        """To the game's next mistake or blunder in this direction, and round."""
        faults = sorted((move.before.discs for move in self.review.faults), reverse=by < 0)
        if faults:
            at = next((at for at in faults if (at - self.at) * by > 0), faults[0])
            self._enter(self.game.position.moves, at)

    def other_line(self, by: int = 1) -> bool:
        """Go to the next of the game and its variations, at the disc where it differs."""
        lines, before = self._lines, self.line
        if len(lines) > 1:
            line = lines[(lines.index(before) + by) % len(lines)]
            self._enter(line, _shared(line, before) + 1)
        return len(lines) > 1

    def back_to_the_game(self) -> None:
        self._enter(
            self.game.position.moves, self.at if self.fork is None else min(self.at, self.fork)
        )

    def delete(self) -> bool:
        """Delete this variation. The game's own line cannot be deleted."""
        line = self.line
        if self.fork is not None:
            self.back_to_the_game()
            self.variations.remove(line)
            self.deleted.append(line)
        return self.line != line

    def bring_back(self) -> None:
        line = self.deleted.pop()
        self._add(line, len(line))

    def play_on(self, opponent: str | None = None) -> Match | None:
        """Off the record: the same players again, or you to move against this opponent."""
        if self.position.outcome:
            return None
        if opponent:
            seats = self.game.opener if opponent == TWO_PLAYER else None
            return Match.from_position(self.position, opponent, seats)
        return Match.from_position(self.position, self.game.opponent, self.game.opener)

    @property
    def _lines(self) -> list[str]:
        own = self.game.position.moves
        return [own, *(line for line in self.variations if not own.startswith(line))]

    def _add(self, moves: str, at: int) -> None:
        if not any(line.startswith(moves) for line in self._lines):
            self.variations[:] = [v for v in self.variations if not moves.startswith(v)] + [moves]
        self._enter(moves, at)

    def _enter(self, moves: str, at: int) -> None:
        self._line = Position.from_moves(moves, self.game.rules).history()
        self.go(at)

    def _judged(self, move: Move) -> None:
        self._moves[f"{move.before.moves}{move.played}"] = move

    def _reviewed(self, move: Move) -> None:
        self._judged(move)
        self.review.learn(move)
        if not self._steered and (turn := self.review.turning_point):
            self.at = turn.before.discs


def _shared(line: str, other: str) -> int:
    """How many discs two lines start with in common."""
    return next(at for at in range(len(line), -1, -1) if other.startswith(line[:at]))
