"""The sets of puzzles that a player can work through, and where to practise an idea."""

from dataclasses import dataclass
from datetime import date

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.puzzles import GRADES, Puzzle, puzzles
from hillfour.ai.coach.review import Topic
from hillfour.core.rules import Rules
from hillfour.session.lesson import COURSES, Course
from hillfour.session.profile import Profile


@dataclass(frozen=True)
class Collection:
    """Those of a grade or of a theme; with neither, those from the player's own games."""

    rules: Rules
    grade: str | None = None
    theme: Idea | None = None

    @property
    def own(self) -> bool:
        return self.grade is None and self.theme is None

    def puzzles(self, profile: Profile) -> list[Puzzle]:
        if self.own:
            held = (own for own in profile.store.own_puzzles() if own.game == self.rules.name)
            return [Puzzle.of(own) for own in sorted(held, key=lambda own: own.due)]
        chosen = [p for p in puzzles(self.rules) if self.grade == p.grade or self.theme is p.theme]
        return sorted(chosen, key=lambda puzzle: puzzle.length) if self.theme else chosen

    def to_do(self, profile: Profile) -> list[Puzzle]:
        """Those that are unsolved; of the player's own, those that are due."""
        solved, today = profile.solved(self.rules), date.today()
        return [
            puzzle
            for puzzle in self.puzzles(profile)
            if (puzzle.own.due <= today if puzzle.own else puzzle.moves not in solved)
        ]

    def next(self, profile: Profile, after: Puzzle | None = None) -> Puzzle | None:
        """Goes round. Once all are solved it is simply the next; of one's own there is none."""
        every, to_do = self.puzzles(profile), self.to_do(profile)
        start = every.index(after) + 1 if after in every else 0
        order = every[start:] + every[:start]
        return next((p for p in order if p in to_do), None if self.own else order[0])


@dataclass(frozen=True)
class Daily:
    rules: Rules
    day: date


Way = Course | Daily | Collection
"""Something to practise."""


def puzzle_sets(rules: Rules) -> list[Daily | Collection]:
    """All that there is to choose from, in the order that plain mode numbers them."""
    return [Daily(rules, date.today()), Collection(rules), *by_grade(rules), *by_theme(rules)]


def by_grade(rules: Rules) -> list[Collection]:
    return [Collection(rules, grade) for grade in GRADES]


def by_theme(rules: Rules) -> list[Collection]:
    themes = {puzzle.theme for puzzle in puzzles(rules)}
    return [Collection(rules, theme=idea) for idea in Idea if idea in themes]


def practice(rules: Rules, idea: Topic | None) -> Course | Collection:
    """Its lesson, or its puzzles: in this game if there are any. Threes are in the easy puzzles."""
    courses = [course for course in COURSES if idea and idea.value in course.teaches]
    themed = [collection for collection in by_theme(rules) if collection.theme is idea]
    here = [course for course in courses if course.rules == rules]
    ways: list[Course | Collection] = [*here, *themed, *courses, by_grade(rules)[0]]
    return ways[0]
