"""The list of games: those that wait, the studies, the past games, and what was discarded."""

from enum import Enum, auto
from typing import NamedTuple

from hillfour.core.record import DatedGame
from hillfour.core.study import LONGEST_NAME, Study
from hillfour.features.game.opponents import short_text
from hillfour.features.games import descriptions as studies
from hillfour.features.games.your_games import Browsing
from hillfour.features.offers import Command
from hillfour.features.progress import record_table as record
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Notice
from hillfour.ui.tui.dialogs.keys import BACK, QUIT, DialogKey, bindings
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.words.game import copied

SHOWN = 100
TITLE = "Your games"


class Wish(Enum):
    OPEN = auto()
    TURN_THE_PAGE = auto()
    DISCARD = auto()
    NAME = auto()
    RESTORE = auto()


class Wanted(NamedTuple):
    wish: Wish
    row: int
    """Of the whole list; or to restore, of the discarded ones."""


class GameList(Choose[Wanted]):
    KEYS = (
        Choose.KEYS[0]._replace(label=""),
        DialogKey("Enter", {"space": "pick"}, "review", lambda s: s.section == record.PAST, 1),
        DialogKey("Enter", {"space": "pick"}, "open", lambda s: s.section == studies.HEADING, 1),
        DialogKey("n", {"n": "name"}, "name", lambda s: s.section == studies.HEADING),
        DialogKey("Enter", {"space": "pick"}, "resume", lambda s: s.section == record.WAITING),
        DialogKey("Enter", {"space": "pick"}, "restore", lambda s: s.chosen.wish is Wish.RESTORE),
        DialogKey("x", {"x": "discard", "delete": "discard"}, "discard", lambda s: s.can_discard),
        DialogKey("u", {"u": "restore"}, "undo", lambda s: s.browsing.just_discarded),
        DialogKey("u", {"u": "restore"}, "", lambda s: s.browsing.discarded),
        DialogKey("c", {"c": "copy"}, "copy", lambda s: s.section, 3),
        BACK._replace(leave_out_order=2),
        QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, browsing: Browsing) -> None:
        first, narrow = browsing.at - browsing.at % SHOWN, shell.usable_width < 66
        games = browsing.games(first + SHOWN + 1)
        self.browsing = browsing
        self._games: dict[Wanted, DatedGame | Study] = {}
        choices, heading = [], ""
        for row, game in enumerate(games[first : first + SHOWN], first):
            above, heading, wanted = heading, _section(game), Wanted(Wish.OPEN, row)
            shown = heading if heading != above and _section(games[0]) != record.PAST else ""
            if game is browsing.just_discarded:
                choices.append(Choice(record.JUST_DISCARDED, wanted, "", shown, dimmed=True))
            else:
                choices.append(Choice(_line(game, narrow), wanted, "", shown))
                self._games[wanted] = game
        if len(games) > first + SHOWN:
            choices.append(Choice("Older games", Wanted(Wish.TURN_THE_PAGE, first + SHOWN)))
        if first:
            choices.append(Choice("Newer games", Wanted(Wish.TURN_THE_PAGE, first - SHOWN)))
        for row, (_, game) in enumerate(browsing.discarded):
            heading = "" if row else record.DISCARDED
            choices.append(Choice(_line(game, narrow), Wanted(Wish.RESTORE, row), "", heading))
        super().__init__(shell, TITLE, choices, browsing.at - first, width=60)

    @property
    def section(self) -> str:
        """The heading of the chosen row, or nothing if the row is no game or study to open."""
        game = self._games.get(self.chosen)
        return _section(game) if game else ""

    @property
    def can_discard(self) -> bool:
        return self.section in (record.WAITING, studies.HEADING)

    def action_name(self) -> None:
        self.action_answer(self.chosen._replace(wish=Wish.NAME))

    def action_discard(self) -> None:
        self.action_answer(self.chosen._replace(wish=Wish.DISCARD))

    def action_restore(self) -> None:
        """The chosen row if it is a discarded one, and else the newest of those."""
        chosen = self.chosen
        self.action_answer(chosen if chosen.wish is Wish.RESTORE else Wanted(Wish.RESTORE, 0))

    def action_copy(self) -> None:
        game = self._games[self.chosen]
        match = game.game if isinstance(game, Study) else game.match
        self.app.copy_to_clipboard(match.shared)
        self.app.notify(copied(match), markup=False)


async def your_games(shell: Shell) -> bool:
    if shell.sitting.top.has_a_board:
        shell.do(Command.BROWSE)
    browsing = shell.sitting.top
    assert isinstance(browsing, Browsing)
    while browsing.games(1) or browsing.discarded:
        wanted = await shell.ask(GameList(shell, browsing))
        if wanted is None:
            break
        if wanted.wish is Wish.RESTORE:
            shell.do(Command.RESTORE, browsing.discarded[wanted.row])
            continue
        wish, browsing.at = wanted
        game = browsing.games(browsing.at + 1)[-1]
        if wish is Wish.DISCARD:
            shell.do(Command.DISCARD, game)
        elif isinstance(game, Study) and wish is Wish.NAME:
            name = await short_text(shell, "Name the study", studies.NAME, game.name, LONGEST_NAME)
            if name is not None:
                shell.do(Command.NAME_STUDY, game, name)
        elif wish is Wish.OPEN:
            _open(shell, game)
            return True
    else:
        await shell.ask(Notice(shell, TITLE, [[Run(record.NO_GAMES)]], 58))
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
