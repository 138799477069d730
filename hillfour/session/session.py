"""One sitting at the game: what the full screen and plain mode both drive."""

from dataclasses import dataclass
from random import Random

from hillfour.ai.limit import Limit
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import Tally
from hillfour.core.rules import HILL, Rules
from hillfour.store.store import Store


@dataclass(frozen=True)
class Request:
    """What the command line asked for. With no rules, carry on from last time."""

    rules: Rules | None = None
    opponent: str | None = None
    position: Position | None = None
    seed: int | None = None


class Session:
    """Keeps the match, saves it after every change, and knows the running score."""

    def __init__(self, store: Store, request: Request) -> None:
        self.store = store
        self.seed = request.seed
        self.parked: Match | None = None
        """The unfinished game that waits while a retry is played."""
        last = store.last_match()
        self.first_run = last is None
        last = last or Match.new(HILL, HILL.levels[0])
        rules = request.rules or last.rules
        opponent = request.opponent or last.opponent
        if opponent not in rules.opponents:
            opponent = rules.levels[0]
        if request.position:
            self.match = Match.from_position(request.position, opponent)
        elif request.rules or last.position.outcome:
            self.match = Match.new(rules, opponent)
        else:
            self.match = last
        self._unsaved = request.rules is not None
        self.record = store.record()

    @property
    def tally(self) -> Tally:
        return self.record[self.match.rules, self.match.opponent]

    @property
    def may_review(self) -> bool:
        """Not while the game could still count: the review would be a hint by another name."""
        return self.match.position.discs > 0 and not self.match.counts

    def opened(self) -> None:
        """Call once the board is showing: a first save is too slow to go before that."""
        if self._unsaved:
            self._keep()

    def play(self, column: int) -> None:
        self.match.play(column)
        self._keep()

    def undo(self) -> bool:
        done = self.match.undo()
        if done:
            self._keep()
        return done

    def redo(self) -> bool:
        done = self.match.redo()
        if done:
            self._keep()
        return done

    def assist(self) -> None:
        if not self.match.assisted:
            self.match.assisted = True
            self._keep()

    def new_game(self) -> None:
        """The rematch; or after a retry, the game that it interrupted."""
        self.begin(self.parked or self.match.rematch())

    def begin(self, match: Match) -> None:
        self.match, self.parked, self.first_run = match, None, False
        self._keep()

    def retry(self, match: Match) -> None:
        current = self.match
        if not self.parked and current.counts and current.position.discs:
            self.parked = current
        self.match = match
        self._keep()

    def computer_move(self, position: Position, level: str, limit: Limit) -> int:
        """Safe to call from any thread."""
        from hillfour.ai.levels import choose

        # Seeded afresh for each position, so that a cancelled search cannot disturb the next.
        rng = Random(None if self.seed is None else f"{self.seed} {position.moves}")
        return choose(position, level, rng, limit)

    def _keep(self) -> None:
        self._unsaved = False
        self.store.keep(self.parked or self.match)
        if self.match.position.outcome:
            self.record = self.store.record()
