"""Setting a position up by hand, or from its picture."""

from collections.abc import Iterator
from functools import partial

from hillfour.ai.limit import Limit
from hillfour.core.match import THEM, YOU, Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Cell, Rules, bit, other_game
from hillfour.features.setup.order import games_reaching
from hillfour.features.setup.picture import Discs, read_picture
from hillfour.stack.jobs import Finding, Work


class Setup:
    games: dict[int, Match]
    """The games that reach the position, by their last column. The player picks among several."""
    refusal: str
    """Why there is none."""
    order_due: Work | None
    """The search for those games. Any change to the discs ends it."""
    _just_pasted: bool
    """A picture does not say who opened."""

    def __init__(self, match: Match) -> None:
        owners = ((cell, match.position.owner(cell)) for cell in match.rules.cells)
        self.colour = YOU
        """The seat whose discs are being placed."""
        self.opener = match.opener
        """It matters only while the counts are equal."""
        self._set_aside: dict[Rules, Discs] = {}
        """Each game's discs, while the other game is on the board."""
        self._earlier: list[tuple[Rules, Discs]] = []
        self._show(match.rules, {cell: match.seat(side) for cell, side in owners if side})

    @property
    def match(self) -> Match:
        """For drawing only: it has no order of moves, and any column with room is open."""
        first, second = (sum(bit(c) for c in self.discs if self.discs[c] == s) for s in (YOU, THEM))
        room = tuple(c for c, top in enumerate(self.rules.heights, 1) if (c, top) not in self.discs)
        return Match(Position(self.rules, "", (first, second), room, None), TWO_PLAYER)

    @property
    def counts(self) -> list[int]:
        return [list(self.discs.values()).count(seat) for seat in (YOU, THEM)]

    @property
    def to_play(self) -> int:
        ours, theirs = self.counts
        if ours == theirs:
            return self.opener
        return THEM if ours > theirs else YOU

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def other_colour(self) -> None:
        self.colour = 1 - self.colour

    def place(self, column: int) -> None:
        self._change(self.rules, self.discs | {self.match.position.landing(column): self.colour})

    def flip(self, cell: Cell) -> None:
        self._change(self.rules, self.discs | {cell: 1 - self.discs[cell]})

    def lift(self, column: int) -> None:
        top = max((cell for cell in self.discs if cell[0] == column), default=None)
        self._change(self.rules, {cell: seat for cell, seat in self.discs.items() if cell != top})

    def clear(self) -> None:
        self._change(self.rules, {})

    def undo(self) -> None:
        self._show(*self._earlier.pop())

    def other_game(self) -> None:
        other = other_game(self.rules)
        self._set_aside[self.rules] = self.discs
        self._change(other, self._set_aside.get(other, {}))

    def other_opener(self) -> None:
        self.opener = 1 - self.opener
        self._change(self.rules, self.discs)

    def paste(self, picture: str) -> None:
        """Raises IllegalMove if it is not a picture."""
        self._change(*read_picture(picture))
        self.opener = YOU
        self._just_pasted = True

    def find_order(self) -> None:
        rules = self.rules
        discs = self.discs
        opener = self.opener if len(set(self.counts)) == 1 and not self._just_pasted else None

        def search(limit: Limit) -> Iterator[Finding]:
            try:
                yield partial(self._found, games_reaching(rules, discs, opener), "")
            except IllegalMove as refusal:
                yield partial(self._found, {}, str(refusal))

        self.order_due = search

    def _found(self, games: dict[int, Match], refusal: str) -> None:
        self.games = games
        self.refusal = refusal
        self.order_due = None

    def _change(self, rules: Rules, discs: Discs) -> None:
        if (rules, discs) != (self.rules, self.discs):
            self._earlier.append((self.rules, self.discs))
        self._show(rules, discs)

    def _show(self, rules: Rules, discs: Discs) -> None:
        self.rules = rules
        self.discs = discs
        self._just_pasted = False
        self._found({}, "")
