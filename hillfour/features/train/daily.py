"""The day's puzzle, which keeps up the streak."""

from datetime import date
from functools import partial

from hillfour.ai.coach.puzzles import daily
from hillfour.core.rules import Rules
from hillfour.features.train.board import PuzzleBoard
from hillfour.features.train.puzzle_sets import PuzzleSet, SetPuzzle
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row
from hillfour.store.profile import Profile


class DailyPuzzle(SetPuzzle):
    def __init__(self, profile: Profile, rules: Rules, day: date) -> None:
        super().__init__(profile, daily(rules, day), PuzzleSet(rules))  # the next suits the player
        self.source = self.puzzle.grade
        self._is_todays = day == self.opened
        self.heading = "Today's puzzle" if self._is_todays else f"Puzzle of {day}"
        if self._is_todays:
            self.kind = "daily"
            # Solving it ahead of its day does not count for the day.
            self.is_solved = self.is_solved and day in profile.puzzles.calendar().days

    @staticmethod
    def open(stack: Stack, rules: Rules, day: date | None = None) -> None:
        stack.open(PuzzleBoard(stack, DailyPuzzle(stack.profile, rules, day or date.today())))

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        todays = DailyPuzzle(stack.profile, rules, date.today())
        detail = "solved" if todays.is_solved else todays.puzzle.grade
        start = partial(DailyPuzzle.open, stack, rules)
        return [Row("Today's puzzle", start, detail, todays.is_solved)]

    def keep_the_solve(self) -> None:
        super().keep_the_solve()
        if self._is_todays:
            self.profile.puzzles.keep_daily(self.opened)
