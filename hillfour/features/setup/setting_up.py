"""Setting up a position."""

from collections.abc import Callable

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.words import listed
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.offers import Command, Remark
from hillfour.features.setup.placing import Setup


class SettingUp(Activity):
    can_be_analysed = False

    def __init__(self, stack: Stack, setup: Setup, then: Callable[[Match], None]) -> None:
        """`then` is given the game that reaches the position, once this activity has been left."""
        super().__init__(stack)
        self.setup, self._then = setup, then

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

    def commands(self) -> Offers:
        setup, changing = self.setup, self._changing
        back = Command.BRING_BACK if setup.can_bring_back else Command.LIFT
        return {
            Command.PLACE: Offer(changing(self._place)),
            Command.FLIP: Offer(changing(setup.flip), not setup.games),
            Command.OTHER_COLOUR: Offer(setup.other_colour),
            Command.AIM: Offer(self.move_aim),
            back: Offer(changing(self._take_back)),
            Command.CLEAR: Offer(changing(self._clear)),
            Command.OTHER_OPENER: Offer(changing(setup.other_opener)),
            Command.OTHER_GAME: Offer(changing(self._other_game)),
            Command.FIND_ORDER: Offer(self.find_order),
            Command.PASTE: Offer(self._paste),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def move_aim(self, by: int) -> None:
        self.aim = (self.cursor - 1 + by) % len(self.setup.rules.columns) + 1

    def find_order(self) -> None:
        self.ask(self.setup.find_order(), self._found)

    def _changing(self, change: Callable[..., object]) -> Callable[..., None]:
        """A change to the discs, which ends any search for their order."""

        def carry_out(*arguments: object) -> None:
            self.ask(None)
            change(*arguments)

        return carry_out

    def _place(self, column: int | None = None) -> None:
        """While several games reach the position, a column says which was played last instead."""
        column, games = column or self.cursor, self.setup.games
        if column in games:
            self._finish(games[column])
        elif games:
            raise IllegalMove(f"the last disc is in {listed(games)}")
        else:
            self.match.position.play(column)  # refuses a column that is full
            self.aim = column
            self.setup.place(column)

    def _take_back(self) -> None:
        if self.setup.can_bring_back:
            self.setup.bring_back()
        else:
            self.setup.lift(self.cursor)

    def _clear(self) -> None:
        self.setup.clear()
        if self.setup.can_bring_back:
            self.stack.remark = Remark.BOARD_CLEARED

    def _other_game(self) -> None:
        if self.setup.discs:
            self.stack.remark = Remark.DISCS_KEPT
        self.setup.other_game()

    def _paste(self, picture: str) -> None:
        self.setup.paste(picture)
        self.find_order()

    def _found(self) -> None:
        if len(self.setup.games) == 1:
            self._finish(*self.setup.games.values())

    def _finish(self, game: Match) -> None:
        self.stack.leave()
        self._then(game)
