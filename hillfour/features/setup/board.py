"""Setting up a position."""

from collections.abc import Callable
from functools import partial

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import Cell
from hillfour.core.words import counted, listed
from hillfour.features.setup.placing import Setup
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, seat_name, words
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.stack.jobs import Job, followed_by
from hillfour.stack.offers import COLUMNS, Action, Key, Offer

_PICTURE = (
    "Type its rows, top first: X and O for the sides, a dot for a hole. End with a blank line,"
    " or type leave."
)


PLACE = Key("space", "place", "place a disc; or click", 2, COLUMNS)
COLOUR = Key("tab", "colour", "the other colour")
UNDO = Key("u", "undo", "undo", 4)
LIFT = Key("backspace", "lift", "lift the aimed disc", 8)
CLEAR = Key("x", "delete", "delete every disc", 5)
FIRST = Key("f", "first", "who went first, if even", 6)
GAME = Key("g", "game", "the other game", 7)
DONE = Key("enter", "done", "find the order of moves")


class SetupBoard(BoardActivity):
    can_be_analysed = False

    def __init__(self, stack: Stack, setup: Setup, then: Callable[[Match], None]) -> None:
        """`then` is given the game that reaches the position, once this activity has been left."""
        super().__init__(stack)
        self.setup = setup
        self._then = then

    @property
    def match(self) -> Match:
        return self.setup.match

    @property
    def takes_drops(self) -> bool:
        return True

    @property
    def cursor(self) -> int:
        """A full column can be aimed at too, to lift its disc."""
        return min(self.aim or self.setup.rules.centre_first[0], len(self.setup.rules.columns))

    @property
    def to_copy(self) -> None:
        """No order of moves leads here yet."""

    @property
    def wants_a_picture(self) -> bool:
        return not self.setup.games

    def page(self) -> Page:
        return Page(
            self.setup.rules.title,
            self.match,
            Marks(self.cursor, placing=self.setup.colour),
            self._status(),
            heading="Set up",
            coach=self._comment(),
            steps=(),
        )

    def offers(self) -> list[Offer]:
        setup = self.setup
        return [
            *self.dropping(True, PLACE),
            Offer(setup.other_colour, COLOUR),
            *self.aiming(),
            Offer(setup.undo, UNDO, now=setup.can_undo),
            Offer(partial(setup.lift, self.cursor), LIFT),
            Offer(self._clear, CLEAR),
            Offer(setup.other_opener, FIRST),
            Offer(self._other_game, GAME),
            Offer(self.find_order, DONE),
            *super().offers(),
        ]

    def jobs(self) -> list[Job]:
        work = self.setup.order_due
        if work is None:
            return []
        return [Job(work, followed_by(work, self._found))]

    def wind_up(self) -> None:
        self.setup.order_due = None

    def clicking(self, cell: Cell) -> Action | None:
        if cell in self.setup.discs and not self.setup.games:
            return partial(self.setup.flip, cell)
        return None

    def drop(self, column: int | None = None) -> None:
        """While several games reach the position, a column says which was played last instead."""
        games = self.setup.games
        if not games:
            super().drop(column)
        elif game := games.get(column or self.cursor):
            self._finish(game)
        else:
            raise IllegalMove(f"the last disc is in {listed(games)}")

    def play(self, column: int) -> None:
        self.setup.place(column)

    def paste(self, text: str) -> None:
        self.setup.paste(text)
        self.find_order()

    def move_aim(self, by: int) -> None:
        self.aim = (self.cursor - 1 + by) % len(self.setup.rules.columns) + 1

    def find_order(self) -> None:
        self.setup.find_order()

    def _status(self) -> Words:
        if self.setup.games:
            return words(f"Which column was played last: {listed(self.setup.games)}?")
        colour = seat_name(self.setup.rules, self.setup.colour)
        return by_key("Placing " + colour + "'s discs", _PICTURE)

    def _comment(self) -> list[Words]:
        setup = self.setup
        if setup.refusal:
            return [words(f"{setup.refusal}.", Tone.BAD).capitalized()]
        first, second = (seat_name(setup.rules, seat) for seat in (0, 1))
        counts = (
            first + f" has {counted(setup.counts[0], 'disc')}, " + second + f" {setup.counts[1]}: "
        )
        how = "Place them in any order, or paste a picture. A click flips a disc."
        return [
            by_key(counts + seat_name(setup.rules, setup.to_play) + " to play."),
            by_key(how, tone=Tone.QUIET),
        ]

    def _clear(self) -> None:
        if self.setup.discs:
            self.stack.answer("Cleared: u brings the discs back")
        self.setup.clear()

    def _other_game(self) -> None:
        if self.setup.discs:
            self.stack.answer("The other game's discs are kept: g returns to them")
        self.setup.other_game()

    def _found(self) -> None:
        if len(self.setup.games) == 1:
            self._finish(*self.setup.games.values())

    def _finish(self, game: Match) -> None:
        self.stack.replace(self)
        self._then(game.as_set_up())
