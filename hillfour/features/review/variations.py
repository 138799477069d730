"""Where the board stands among a study's lines, and the ways to move about them and change them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hillfour.core.match import Match
from hillfour.core.notation import in_common
from hillfour.core.position import Position
from hillfour.core.study import Node
from hillfour.features.review.saved_study import SavedStudy
from hillfour.stack.offers import Action


@dataclass(frozen=True)
class Place:
    """A number of discs into one line, which is the game's own or a variation of it."""

    game: Match
    positions: Sequence[Position]
    """From the empty board to the end of the line."""
    at: int

    @property
    def line(self) -> str:
        return self.positions[-1].moves

    @property
    def position(self) -> Position:
        return self.positions[self.at]

    @property
    def whole_line(self) -> Match:
        return self.game.ending_at(self.positions[-1])

    @property
    def next_column(self) -> int | None:
        return int(self.line[self.at]) if self.at < len(self.line) else None

    @property
    def present(self) -> int:
        """The disc in question: the next one, or at the line's end the last."""
        return min(self.at + 1, len(self.line))

    @property
    def fork(self) -> int | None:
        """How many discs the line shares with the game; None if it is the game."""
        own = self.game.position.moves
        return None if self.line == own else in_common(self.line, own)

    @property
    def is_the_end_of_the_game(self) -> bool:
        return self.fork is None and self.at == len(self.line)

    @property
    def explored(self) -> list[Position]:
        """Where an unfinished game stands, and where the player has steered the line.

        The game's earlier positions are left out, since many games share their first discs.
        """
        explored = [] if self.game.result else [self.game.position]
        if self.fork is not None:
            explored += self.positions[self.fork :]
        return explored


class Variations:
    def __init__(self, saved: SavedStudy, on_arrival: Action) -> None:
        """It opens where the study was left. `on_arrival` follows each of the player's moves."""
        self._saved = saved
        self._on_arrival = on_arrival
        self.study = saved.study
        self.game = saved.study.game
        self.place = Place(self.game, self.game.position.history(), self.game.position.discs)
        line, at = self.study.left_at or ("", 0)
        self.was_left_here = bool(self.study.left_at) and self.study.path(line)[-1].moves == line
        if self.was_left_here:
            self.place = self._place_in(line, at)

    @property
    def branches(self) -> list[int]:
        """The columns that have been tried from here, the main line's first."""
        here = self.study.path(self.place.position.moves)[-1]
        return [int(column) for column in here.children]

    @property
    def forks(self) -> list[int]:
        """Where the line has another way to go, as the number of discs before each such place."""
        path = self.study.path(self.place.line)
        return [len(node.moves) for node in path if len(self._ways(node)) > 1]

    @property
    def are_any(self) -> bool:
        own = self.study.path(self.game.position.moves)
        return bool(own[-1].children) or any(len(node.children) > 1 for node in own)

    @property
    def is_main_line(self) -> bool:
        return self.study.root.main_line.startswith(self.place.line)

    @property
    def note(self) -> str:
        """On the disc in question."""
        return self.study.path(self.place.line[: self.place.present])[-1].note

    def go(self, at: int) -> None:
        self._arrive(replace(self.place, at=max(0, min(at, len(self.place.line)))))

    def go_in_the_game(self, at: int) -> None:
        self._enter(self.game.position.moves, at)

    def play(self, column: int) -> None:
        """Follow the line that has this disc next, or start one."""
        moves = self.place.position.play(column).moves
        if self.place.line.startswith(moves):
            self.go(len(moves))
        elif self._saved.add(moves):
            self._enter(self._line_through(self.study.add(moves)), len(moves))

    def add(self, line: str, at: int) -> None:
        if self._saved.add(line):
            self._enter(line, at)

    def other_line(self, by: int = 1) -> None:
        """Go to the next branch of the nearest fork, and show its first disc."""
        if not self.forks:
            return
        # The fork of the disc that was just dropped is nearest, so that Tab goes round one fork.
        fork = min(self.forks, key=lambda fork: (abs(fork + 0.5 - self.place.at), fork))
        node = self.study.path(self.place.line)[fork]
        ways = self._ways(node)
        present_way = ways.index(self.place.line[fork : fork + 1])
        way = ways[(present_way + by) % len(ways)]
        line = self._line_through(node.children[way]) if way else node.moves
        self._enter(line, fork + 1)

    def make_main_line(self) -> None:
        line = self.place.line
        self._saved.edit(lambda study: study.make_main(line))

    def write_note(self, note: str) -> None:
        """On the disc in question. An empty note removes the one that is there."""
        self._saved.write_note(self.place.line[: self.place.present], note)
        self.go(self.place.at)

    def delete(self) -> None:
        """Delete this variation, back to where it parts from another line."""
        line = self.place.line
        self._saved.edit(lambda study: study.delete(line))
        left = self.study.path(line)[-1]
        self._enter(self._line_through(left), min(self.place.at, len(left.moves)))

    def bring_back(self) -> None:
        """Restore the variation that was deleted last."""
        *_, line = self.study.deleted
        self._saved.edit(lambda study: study.bring_back(line))
        self._enter(self._line_through(self.study.add(line)), len(line))

    def _ways(self, node: Node) -> list[str]:
        """The columns that go on from here. The empty string stands for a line that stops."""
        if node.moves in (self.game.position.moves, self.place.line):
            return ["", *node.children]
        return list(node.children)

    def _line_through(self, node: Node) -> str:
        """The main line from this node, which stops at the game's end if it comes to it."""
        own = self.game.position.moves
        if own.startswith(node.moves) and node.main_line.startswith(own):
            return own
        return node.main_line

    def _place_in(self, line: str, at: int) -> Place:
        positions = Position.from_moves(line, self.game.rules).history()
        return Place(self.game, positions, min(at, len(line)))

    def _enter(self, line: str, at: int) -> None:
        self._arrive(self._place_in(line, at))

    def _arrive(self, place: Place) -> None:
        self.place = place
        self._saved.visit(place.line, place.at)
        self._on_arrival()
