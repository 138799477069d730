"""The menu's Analysis: what there is to open the board on."""

from functools import partial

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER
from hillfour.features.review.board import ReviewBoard
from hillfour.features.your_games.descriptions import study_line
from hillfour.stack.boxes import ListBox, Row

LATEST = 8


class ToAnalyse(ListBox):
    title = "Analysis"
    width = 60

    def rows(self) -> list[Row]:
        board = self.stack.board
        rows = []
        if board.can_be_analysed and board.match.position.discs:
            rows.append(Row("This board", partial(self._open, board.match)))
        empty = Match.from_position(Position.from_moves("", board.match.rules), TWO_PLAYER)
        rows.append(Row("An empty board", partial(self._open, empty)))
        for study in self.profile.studies.newest_first()[:LATEST]:
            row = Row(study_line(study), partial(self._open, study.game), heading="Latest studies")
            rows.append(row._replace(short_label=study_line(study, narrow=True)))
        return rows

    def _open(self, game: Match) -> None:
        self.stack.close_the_boxes()
        self.stack.open(ReviewBoard(self.stack, game))
