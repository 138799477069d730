"""The ways to put another game on the analysis board: typed, pasted, or set up by hand."""

from collections.abc import Callable

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.features.setup.board import SetupBoard
from hillfour.features.setup.pasted import read_pasted
from hillfour.features.setup.placing import Setup
from hillfour.stack.activity import BoardActivity
from hillfour.stack.boxes import Question

_FORMS = "Type or paste a game: 4453, d d e c, a message with hill:565 or a link with pos=4453."


class GameOpener:
    def __init__(self, board: BoardActivity, show: Callable[[Match], None]) -> None:
        """`show` puts a game in that board's place."""
        self._board = board
        self._stack = board.stack
        self._show = show
        self._drafts: dict[Position, Setup] = {}
        """Set-ups that were left unfinished, by the position that each began from."""

    def ask_for_a_game(self) -> None:
        question = Question(self._stack, "Open a game", _FORMS, self.open)
        question.takes_pictures = True
        self._stack.open(question)

    def open(self, text: str) -> None:
        if not text:
            return
        found = read_pasted(text, self._board.match)
        if isinstance(found, Setup):
            self._open_the_set_up(found).find_order()
        else:
            self._show(found)

    def set_up(self) -> None:
        match = self._board.match
        self._open_the_set_up(self._drafts.setdefault(match.position, Setup(match)))

    def _open_the_set_up(self, setup: Setup) -> SetupBoard:
        board = SetupBoard(self._stack, setup, self._show)
        self._stack.open(board)
        return board
