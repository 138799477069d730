"""Train: one suggestion at a time, above the lessons and the puzzles."""

from datetime import date

from hillfour.core.rules import Rules, other_game
from hillfour.core.words import counted
from hillfour.features.activity import Stack
from hillfour.features.boxes import ListBox
from hillfour.features.lessons.learning import Learning
from hillfour.features.rows import Row
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.drill import Drill
from hillfour.features.train.next_up import suggest
from hillfour.features.train.own import OwnMoment
from hillfour.features.train.puzzle_sets import SetPuzzle

KINDS = Learning, DailyPuzzle, OwnMoment, Drill, SetPuzzle


def puzzle_rows(stack: Stack, rules: Rules) -> list[Row]:
    """In the order that plain mode numbers them."""
    return [row for kind in (DailyPuzzle, OwnMoment, SetPuzzle) for row in kind.rows(stack, rules)]


class Training(ListBox):
    """Whatever it opens returns here when it is finished, and so leads to the next suggestion."""

    width = 54

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.rules = stack.board.match.rules
        self.session.go_over_soon()

    def rows(self) -> list[Row]:
        self.title, self.at = f"Train: {self.rules.title}", 0
        with self.profile.snapshot():
            rows = [suggest(self.stack, self.rules) or self._all_done()]
            for kind in KINDS:
                rows += kind.rows(self.stack, self.rules)
        return [*rows, Row(f"Switch to {other_game(self.rules).title}", self._other_game)]

    def prompt(self) -> None:
        lists = "Type lessons or puzzles for the rest, or leave."
        if first := suggest(self.stack, self.rules):
            self.stack.say(
                f"Next: {first.label}. {first.note}", f"Press Enter to start it. {lists}"
            )
        else:
            self.stack.say(self._all_done().note, lists)

    def hear(self, line: str) -> bool:
        if line in ("", "go") and (start := self.rows()[0].action):
            self.stack.do(start)
        return line in ("", "go")

    def _all_done(self) -> Row:
        days = self.profile.puzzles.calendar().streak(date.today())
        streak = f" Your streak is {counted(days, 'day')}." if days > 1 else ""
        note = f"Today's work is done.{streak} Play a game: its mistakes become tomorrow's puzzles."
        return Row("Back to the board", self.stack.close_the_boxes, note=note)

    def _other_game(self) -> None:
        self.rules = other_game(self.rules)
