"""A study: a game, and the tree of variations and notes that has grown from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from hillfour.core.match import Match

MOST_STUDIES = 500
MOST_DISCS = 5000
MOST_NOTES = 500
"""This and the discs are for one study."""
MOST_DELETED = 50
LONGEST_NOTE, LONGEST_NAME = 200, 40


def study_key(game: Match) -> str:
    """A game that was played here is known by its id, and any other by its moves."""
    return f"{game.rules.name}:{game.opener}:{game.id or game.position.moves}"


@dataclass(eq=False)
class Node:
    """The position after one disc. The root is the empty board."""

    moves: str = ""
    note: str = ""
    children: dict[str, "Node"] = field(default_factory=dict)
    """By column. The first continues the main line."""

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, the main line first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children.values())

    @property
    def main_line(self) -> str:
        node = self
        while node.children:
            node = next(iter(node.children.values()))
        return node.moves


@dataclass(eq=False)
class Study:
    """A line is named by its moves. Making a change twice is the same as making it once."""

    game: Match
    root: Node = field(default_factory=Node)
    name: str = ""
    date: datetime | None = None
    """When it was last changed."""
    left_at: tuple[str, int] | None = None
    """The line that was on show, and how many of its discs."""
    deleted: dict[str, dict[str, str]] = field(default_factory=dict)
    """The variations that can be brought back, the latest last, with the notes that went too."""

    def __post_init__(self) -> None:
        self.add(self.game.position.moves)

    @property
    def lines(self) -> list[str]:
        """The main one first."""
        return [node.moves for node in self.root.walk() if not node.children]

    @property
    def notes(self) -> dict[str, str]:
        return {node.moves: node.note for node in self.root.walk() if node.note}

    @property
    def discs(self) -> int:
        return sum(1 for _ in self.root.walk()) - 1

    def path(self, moves: str) -> list[Node]:
        """From the root along these moves, as far as the tree has them."""
        nodes = [self.root]
        for column in moves:
            if column not in nodes[-1].children:
                break
            nodes.append(nodes[-1].children[column])
        return nodes

    def add(self, moves: str) -> Node:
        node = self.path(moves)[-1]
        for column in moves[len(node.moves) :]:
            node.children[column] = Node(node.moves + column)
            node = node.children[column]
        return node

    def write_note(self, moves: str, note: str) -> None:
        self.add(moves).note = note

    def make_main(self, moves: str) -> None:
        self.add(moves)
        for node, column in zip(self.path(moves), moves, strict=False):
            node.children = {column: node.children[column]} | node.children

    def delete(self, moves: str) -> None:
        """The discs of this line that no other line has, and that the game does not."""
        path, own = self.path(moves), self.game.position.moves
        gone: list[Node] = []
        while len(path) > 1 and not path[-1].children and not own.startswith(path[-1].moves):
            gone.append(path.pop())
            del path[-1].children[gone[-1].moves[-1]]
        if gone:
            notes = self.deleted.pop(gone[0].moves, {})
            notes |= {node.moves: node.note for node in gone if node.note}
            self.deleted[gone[0].moves] = notes
            self.deleted = dict(list(self.deleted.items())[-MOST_DELETED:])

    def bring_back(self, line: str) -> None:
        self.add(line)
        self._add_notes(self.deleted.pop(line, {}))

    def take_in(self, other: "Study") -> None:
        """Add another's lines and notes to this one's."""
        for line in other.lines:
            self.add(line)
        self._add_notes(other.notes)
        self.name = self.name or other.name
        self.left_at = self.left_at or other.left_at
        self.deleted = other.deleted | self.deleted

    def _add_notes(self, notes: dict[str, str]) -> None:
        """A disc that has another note by now keeps both."""
        for moves, note in notes.items():
            node = self.add(moves)
            if note not in node.note:
                node.note = f"{node.note} / {note}" if node.note else note
