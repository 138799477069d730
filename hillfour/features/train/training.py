"""Train: the Summit and one suggestion at a time, above the lessons and the puzzles."""

from datetime import date
from functools import partial

from hillfour.core.rules import Rules, other_game
from hillfour.core.words import counted
from hillfour.features.game.board import game_in_play
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.summit.overview import Summit
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.next_up import suggest
from hillfour.features.train.own import OWN_PUZZLES, OwnMoment, due
from hillfour.features.train.puzzle_sets import PuzzleSets, SetPuzzle
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row

_NONE_DUE = (
    "None of your own is due. A mistake against the computer becomes a puzzle here, and comes back"
    " until you have solved it cleanly twice."
)
KINDS = DailyPuzzle, OwnMoment, SetPuzzle, LessonBoard
"""Each kind of exercise gives Train its rows, in this order."""


def puzzle_rows(stack: Stack, rules: Rules) -> list[Row]:
    """As plain mode's `puzzles` numbers them. A set's number is the same every day."""
    none_due = Row(OWN_PUZZLES, partial(stack.answer, _NONE_DUE), "none due")
    first = DailyPuzzle.rows(stack, rules) + (OwnMoment.rows(stack, rules) or [none_due])
    return first + PuzzleSets(stack, rules).rows()


class Training(ListBox):
    """Whatever it opens returns here when it is finished, and so leads to the next suggestion."""

    width = 54
    suggests = True

    def __init__(self, stack: Stack, rules: Rules | None = None) -> None:
        super().__init__(stack)
        self._show(rules or stack.board.match.rules)
        game_in_play(self.stack).going_over.start()

    def rows(self) -> list[Row]:
        rows = [Summit.row_in_train(self.stack, self.rules)]
        suggestion = suggest(self.stack, self.rules) or self._all_done()
        others = [row for kind in KINDS for row in kind.rows(self.stack, self.rules)]
        details = {row.label: row.detail for row in others}
        detail = details.get(suggestion.label, "")
        rows.append(suggestion._replace(is_suggested=True, detail=detail))
        rows += [row for row in others if row.label != suggestion.label]
        rows.append(Row(f"Switch to {other_game(self.rules).title}", self._other_game))
        return rows

    def _all_done(self) -> Row:
        note = "Today's work is done."
        if (days := self.profile.puzzles.calendar().streak(date.today())) > 1:
            note += f" Your streak is {counted(days, 'day')}."
        if waiting := due(self.profile, self.rules):
            note += f" Five minutes a day is enough, so the {len(waiting)} still due can wait."
        else:
            note += " Play a game: its mistakes become tomorrow's puzzles."
        return Row("Back to the board", self.stack.close_the_boxes, note=note)

    def _other_game(self) -> None:
        self._show(other_game(self.rules))

    def _show(self, rules: Rules) -> None:
        self.rules = rules
        self.title = f"Train: {rules.title}"
