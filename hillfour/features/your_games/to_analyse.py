"""The menu's Analysis: what there is to open the board on."""

from functools import partial

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER
from hillfour.features.review.board import ReviewBoard
from hillfour.features.review.opening import GameOpener
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row


class ToAnalyse(ListBox):
    title = "Analysis"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._opener = GameOpener(stack.board, self._open_another)

    def rows(self) -> list[Row]:
        board = self.stack.board
        empty = Match.from_position(Position.from_moves("", board.match.rules), TWO_PLAYER)
        rows = [
            Row("A pasted game", self._opener.ask_for_a_game),
            Row("Set up a position", self._opener.set_up),
            Row("An empty board", partial(self._open, empty)),
        ]
        if board.can_be_analysed and board.match.position.discs:
            rows.insert(0, Row("This game", partial(self._open, board.match)))
        return rows

    def _open(self, game: Match) -> None:
        self.stack.close_the_boxes()
        self.stack.open(ReviewBoard(self.stack, game))

    def _open_another(self, game: Match) -> None:
        self.stack.close_the_boxes()
        self.stack.open(ReviewBoard.of_another_game(self.stack, game))
