"""Train: the Summit and one suggestion at a time, above the lessons and the puzzles."""

from datetime import date

from hillfour.core.rules import Rules, other_game
from hillfour.core.words import counted
from hillfour.features.game.board import game_in_play
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.summit.overview import Summit
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.drill import Drill
from hillfour.features.train.next_up import suggest
from hillfour.features.train.own import OwnMoment, due
from hillfour.features.train.puzzle_sets import PuzzleSets, SetPuzzle
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row, read_out

KINDS = DailyPuzzle, OwnMoment, Drill, SetPuzzle, LessonBoard
"""Each kind of exercise gives Train its rows, in this order."""


def puzzle_rows(stack: Stack, rules: Rules) -> list[Row]:
    """In the order that plain mode's `puzzles` numbers them."""
    first = DailyPuzzle.rows(stack, rules) + OwnMoment.rows(stack, rules)
    return first + PuzzleSets(stack, rules).rows() + Drill.rows(stack, rules)


class Training(ListBox):
    """Whatever it opens returns here when it is finished, and so leads to the next suggestion."""

    width = 54
    _is_read_out = False

    def __init__(self, stack: Stack, rules: Rules | None = None) -> None:
        super().__init__(stack)
        self.rules = rules or stack.board.match.rules
        game_in_play(self.stack).going_over.start()

    def rows(self) -> list[Row]:
        self.title = f"Train: {self.rules.title}"
        with self.profile.snapshot():
            rows = Summit.rows_in_train(self.stack, self.rules)
            self.at = len(rows)
            rows.append(suggest(self.stack, self.rules) or self._all_done())
            for kind in KINDS:
                rows += kind.rows(self.stack, self.rules)
        return [*rows, Row(f"Switch to {other_game(self.rules).title}", self._other_game)]

    def greet(self, usage: str) -> None:
        if not self._is_read_out:  # once is enough, though each exercise returns here
            super().greet(usage)
        self._is_read_out = True

    def prompt(self) -> None:
        others = "Type a number for another row, or leave."
        if first := suggest(self.stack, self.rules):
            self.stack.say(f"Next: {first.label}. {first.note}")
            self.stack.say(f"Press Enter to start it. {others}")
        else:
            self.stack.say(self._all_done().note, others)

    def hear(self, line: str) -> bool:
        return super().hear(str(self.at + 1) if line in ("", "go") else line)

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
        self.rules = other_game(self.rules)
        self.stack.say(*read_out(self.rows()))
