"""The list of games: those that wait to be resumed, the studies, and the past games."""

from enum import Enum, auto

from hillfour.core.record import DatedGame
from hillfour.core.study import LONGEST_NAME, Study
from hillfour.session.activities.browsing import Browsing
from hillfour.session.activities.commands import Command
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Notice
from hillfour.ui.tui.dialogs.keys import BACK, QUIT, DialogKey, bindings
from hillfour.ui.tui.dialogs.questions import short_text
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import record, studies
from hillfour.ui.words.game import copied

SHOWN = 100
TITLE = "Your games"


class Wish(Enum):
    OPEN = auto()
    TURN_THE_PAGE = auto()
    DISCARD = auto()
    NAME = auto()
    BRING_BACK = auto()


class GameList(Choose[tuple[Wish, int]]):
    """Returns what is wanted, and the row of the whole list that it is wanted for."""

    KEYS = (
        Choose.KEYS[0]._replace(label=""),
        DialogKey("Enter", {"space": "pick"}, "review", lambda s: s.section == record.PAST, 1),
        DialogKey("Enter", {"space": "pick"}, "open", lambda s: s.section == studies.HEADING, 1),
        DialogKey("n", {"n": "name"}, "name", lambda s: s.section == studies.HEADING),
        DialogKey("Enter", {"space": "pick"}, "resume", lambda s: s.section == record.WAITING),
        DialogKey("x", {"x": "discard", "delete": "discard"}, "discard", lambda s: s.can_discard),
        DialogKey("u", {"u": "bring_back"}, "undo", lambda s: s.shell.session.discarded),
        DialogKey("c", {"c": "copy"}, "copy", lambda s: s.section, 3),
        BACK._replace(leave_out_order=2),
        QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, browsing: Browsing) -> None:
        first, narrow = browsing.at - browsing.at % SHOWN, shell.usable_width < 66
        games = browsing.games(first + SHOWN + 1)
        self._games: dict[int, DatedGame | Study] = {}
        choices, heading = [], ""
        for row, game in enumerate(games[first : first + SHOWN], first):
            above, heading = heading, _section(game)
            shown = heading if heading != above and _section(games[0]) != record.PAST else ""
            if game in shell.session.discarded:
                choices.append(Choice(record.DISCARDED, (Wish.OPEN, row), "", shown, dimmed=True))
            else:
                choices.append(Choice(_line(game, narrow), (Wish.OPEN, row), "", shown))
                self._games[row] = game
        if len(games) > first + SHOWN:
            choices.append(Choice("Older games", (Wish.TURN_THE_PAGE, first + SHOWN)))
        if first:
            choices.append(Choice("Newer games", (Wish.TURN_THE_PAGE, first - SHOWN)))
        super().__init__(shell, TITLE, choices, browsing.at - first, width=60)

    @property
    def section(self) -> str:
        """The heading of the chosen row, or nothing if the row is no game or study."""
        game = self._games.get(self.chosen[1])
        return _section(game) if game else ""

    @property
    def can_discard(self) -> bool:
        return self.section in (record.WAITING, studies.HEADING)

    def action_name(self) -> None:
        self.action_answer((Wish.NAME, self.chosen[1]))

    def action_discard(self) -> None:
        self.action_answer((Wish.DISCARD, self.chosen[1]))

    def action_bring_back(self) -> None:
        self.action_answer((Wish.BRING_BACK, self.chosen[1]))

    def action_copy(self) -> None:
        game = self._games[self.chosen[1]]
        match = game.game if isinstance(game, Study) else game.match
        self.app.copy_to_clipboard(match.shared)
        self.app.notify(copied(match), markup=False)


async def your_games(shell: Shell) -> bool:
    if shell.sitting.top.has_a_board:
        shell.do(Command.BROWSE)
    browsing = shell.sitting.top
    assert isinstance(browsing, Browsing)
    if not browsing.games(1):
        await shell.ask(Notice(shell, TITLE, [[Run(record.NO_GAMES)]], 58))
    while browsing.games(1) and (answer := await shell.ask(GameList(shell, browsing))):
        wish, browsing.at = answer
        game = browsing.games(browsing.at + 1)[-1]
        if wish is Wish.DISCARD:
            shell.do(Command.DISCARD, game)
        elif wish is Wish.BRING_BACK:
            shell.do(Command.BRING_BACK)
        elif isinstance(game, Study) and wish is Wish.NAME:
            name = await short_text(shell, "Name the study", studies.NAME, game.name, LONGEST_NAME)
            if name is not None:
                shell.do(Command.NAME_STUDY, game, name)
        elif wish is Wish.OPEN:
            _open(shell, game)
            return True
    shell.do(Command.LEAVE)
    return False


def _open(shell: Shell, game: DatedGame | Study) -> None:
    if isinstance(game, Study):
        shell.do(Command.OPEN_GAME, game.game, False)
    elif game.match.result:
        shell.do(Command.REVIEW_GAME, game.match)
    else:
        shell.do(Command.RESUME, game.match)


def _section(game: DatedGame | Study) -> str:
    if isinstance(game, Study):
        return studies.HEADING
    return record.PAST if game.match.result else record.WAITING


def _line(game: DatedGame | Study, narrow: bool) -> str:
    return studies.line(game, narrow) if isinstance(game, Study) else record.game_line(game, narrow)
