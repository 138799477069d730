"""What the solver has proved of a game and its variations, and the searches that prove it."""

from collections.abc import Callable, Iterator
from functools import partial

from hillfour.ai.coach.faults import Move, go_over, judged
from hillfour.ai.coach.hint import Hint, hint
from hillfour.ai.coach.review import Review
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.features.review.variations import Place
from hillfour.stack.jobs import Finding, Work


class Proofs:
    def __init__(self, game: Match) -> None:
        self._game = game
        self._invented = ""
        """The moves of a set-up, which nobody chose, and which are therefore not judged."""
        self.review = Review(game)
        if game.was_set_up:
            self._invented = game.position.moves
            self.review = Review(game.at(Position.from_moves("", game.rules)))
        self._moves: dict[str, Move] = {}
        self._hints: dict[tuple[str, int | None], Hint] = {}

    def move(self, line: str, disc: int) -> Move | None:
        """That disc of the line, once it has been judged. The first is 1."""
        return self._moves.get(line[:disc]) if self._was_chosen(line, disc) else None

    def next_move(self, place: Place) -> Move | None:
        return self.move(place.line, place.at + 1)

    def hint(self, place: Place) -> Hint | None:
        return self._hints.get((place.position.moves, place.next_column))

    def go_over(self, limit: Limit) -> Iterator[Finding]:
        """The search that judges every disc of the game."""
        with consult(self._game.rules, limit) as oracle:
            for move in go_over(self._game.position, oracle):
                yield partial(self._keep_the_games_move, move)

    def work_at(self, place: Place) -> Work | None:
        """The search for this place's verdicts and hint, and for the disc that led to it."""
        position = place.position
        played = place.next_column
        known = self.next_move(place)
        is_last_disc_due = self._was_chosen(place.line, place.at) and not self.move(
            place.line, place.at
        )
        if not is_last_disc_due and (self.hint(place) or position.outcome):
            return None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                if not position.outcome:
                    verdicts = known.verdicts if known else oracle.analyze(position)
                    if played and not known:
                        yield partial(self._keep, judged(position, played, verdicts, oracle))
                    yield partial(
                        self._keep_the_hint, place, hint(position, verdicts, oracle, played)
                    )
                if is_last_disc_due:
                    before = place.positions[place.at - 1]
                    column = int(position.moves[-1])
                    move = judged(before, column, oracle.analyze(before), oracle)
                    yield partial(self._keep, move)

        return search

    def _was_chosen(self, line: str, disc: int) -> bool:
        """Whether the line has this disc, and a set-up did not invent it."""
        return 0 < disc <= len(line) and not self._invented.startswith(line[:disc])

    def _keep(self, move: Move) -> None:
        self._moves[f"{move.before.moves}{move.played}"] = move

    def _keep_the_games_move(self, move: Move) -> None:
        self._keep(move)
        self.review.learn(move)

    def _keep_the_hint(self, place: Place, found: Hint) -> None:
        self._hints[place.position.moves, place.next_column] = found


def best_play_from(place: Place, then: Callable[[list[Position]], object]) -> Work:
    """The search for best play's positions. On a tie it starts with the disc that was played."""
    position = place.position

    def search(limit: Limit) -> Iterator[Finding]:
        with consult(position.rules, limit) as oracle:
            first = hint(position, oracle.analyze(position), oracle, place.next_column).column
            end = oracle.best_line(position.play(first))
        yield partial(then, end.history()[position.discs + 1 :])

    return search
