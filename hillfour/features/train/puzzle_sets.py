"""The sets of puzzles that a player can work through, and where to practise a topic."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cache

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.puzzles import DAILY_POOL, GRADES, Puzzle, puzzles
from hillfour.ai.coach.topics import Basics, Topic
from hillfour.core.position import Position
from hillfour.core.progress import Opening, Results
from hillfour.core.rating import START
from hillfour.core.rules import Rules
from hillfour.features.lessons.learning import LESSONS, Lesson
from hillfour.store.profile import Profile

SHORTEST, LONGEST = 2, 6
"""The lengths of the puzzles, in the winner's discs. A player's level is one of these."""
POINTS_A_LEVEL = 250
MASTERED = 2
"""A length is mastered when it has this many more clean solves than other tries."""


def level(profile: Profile, rules: Rules, results: Results) -> int:
    """The length of puzzle that suits the player. It starts from their rating."""
    balance: Counter[int] = Counter()
    for puzzle in puzzles(rules):
        trace = results.tries.get(puzzle.moves)
        if puzzle.moves in results.clean:
            balance[puzzle.length] += 1
        elif puzzle.moves in results.solved or (trace and not trace.clean):
            balance[puzzle.length] -= 1
    start = SHORTEST + max(profile.record.rating(rules).points - START, 0) // POINTS_A_LEVEL
    mastered = [length + 1 for length, ahead in balance.items() if ahead >= MASTERED]
    length = min(max([start, *mastered]), LONGEST)
    # Too many misses step it down, until clean solves of the shorter ones have made up for them.
    while length > SHORTEST and balance[length] + max(balance[length - 1], 0) <= -MASTERED:
        length -= 1
    return length


def asked_today(profile: Profile, rules: Rules) -> set[str]:
    """The moves of each position that the player has worked on today, and of its mirror image."""
    done = (exercise.key for exercise in profile.puzzles.exercises(date.today()))
    return {moves for key in done for moves in (key, rules.mirror_moves(key))}


@dataclass(frozen=True)
class Collection:
    """The puzzles of a grade or of a theme, or with neither all of them."""

    rules: Rules
    grade: str | None = None
    theme: Idea | None = None
    own: bool = False
    """The puzzles from the player's own games instead."""

    def puzzles(self, profile: Profile) -> list[Puzzle]:
        if self.own:
            held = (own for own in profile.reviews.own_puzzles() if own.game == self.rules.name)
            # The latest to fall due come first, so that a backlog cannot bury yesterday's game.
            return [Puzzle.of(own) for own in sorted(held, key=lambda own: own.due, reverse=True)]
        return [
            puzzle
            for puzzle in puzzles(self.rules)
            if self.grade in (None, puzzle.grade) and self.theme in (None, puzzle.theme)
        ]

    def to_do(self, profile: Profile) -> list[Puzzle]:
        """Those that are unsolved; of the player's own, those that are due."""
        every = self.puzzles(profile)
        if self.own:
            asked = asked_today(profile, self.rules)
            due = (puzzle for puzzle in every if puzzle.own and puzzle.own.is_due(date.today()))
            return [puzzle for puzzle in due if puzzle.moves not in asked]
        solved = profile.puzzles.results(self.rules).solved
        return [puzzle for puzzle in every if puzzle.moves not in solved]

    def next(self, profile: Profile, after: Puzzle | None = None) -> Puzzle | None:
        """One that is half done, or else the next that is nearest to the player's level.

        Once all are solved they come round again. The player's own do not, until they are due.
        """
        every = self.puzzles(profile)
        start = every.index(after) + 1 if after in every else 0
        order = every[start:] + every[:start]
        to_do = {puzzle.moves for puzzle in self.to_do(profile)}
        if self.own:
            return next((puzzle for puzzle in order if puzzle.moves in to_do), None)
        results = profile.puzzles.results(self.rules)
        suited = level(profile, self.rules, results)

        def remoteness(puzzle: Puzzle) -> tuple[bool, bool, bool, bool, int]:
            trace = results.tries.get(puzzle.moves)
            half_done, seen = bool(trace and trace.line), bool(trace and trace.shown)
            solved = puzzle.moves not in to_do
            return puzzle is after, solved, not half_done, seen, abs(puzzle.length - suited)

        return min(order, key=remoteness)


@dataclass(frozen=True)
class Daily:
    rules: Rules
    day: date


@dataclass(frozen=True)
class Drill:
    """The early position in which the player most often first goes wrong."""

    rules: Rules
    opening: Opening
    games: tuple[str, ...]
    """The ids of the games in which they did."""


Way = Lesson | Daily | Collection | Drill
"""Something to practise."""


def drill(profile: Profile, rules: Rules) -> Drill | None:
    """A mirrored position counts as the same. Of two that are as common, it is the later."""

    @cache
    def either_way(moves: str) -> frozenset[Position]:
        position = Position.from_moves(moves, rules)
        return frozenset({position, position.mirrored()})

    drills: dict[frozenset[Position], Drill] = {}
    for game in profile.reviews.games(rules):
        if game.opening:
            either = either_way(game.opening.moves)
            earlier = drills.pop(either).games if either in drills else ()
            drills[either] = Drill(rules, game.opening, (*earlier, game.id))
    return max(reversed(drills.values()), key=lambda one: len(one.games), default=None)


def puzzle_sets(rules: Rules) -> list[Daily | Collection]:
    """All that there is to choose from, in the order that plain mode numbers them."""
    own = Collection(rules, own=True)
    return [Daily(rules, date.today()), own, *by_grade(rules), *by_theme(rules)]


def by_grade(rules: Rules) -> list[Collection]:
    return [Collection(rules, grade) for grade in GRADES]


def by_theme(rules: Rules) -> list[Collection]:
    """A theme that only added puzzles have comes last, so that the others keep their numbers."""
    first, every = ({one.theme for one in puzzles(rules)[:end]} for end in (DAILY_POOL, None))
    themes = sorted((idea for idea in Idea if idea in every), key=lambda idea: idea not in first)
    return [Collection(rules, theme=idea) for idea in themes]


def lessons_in(rules: Rules) -> list[Lesson]:
    return [course for course in LESSONS if course.rules == rules]


def ways_to_practise(rules: Rules, topic: Topic) -> list[Lesson | Collection]:
    """In this game: the topic's lesson, then its puzzles. Threes are in the easy puzzles."""
    if topic is Basics.AHEAD:  # any puzzle at the player's level
        return [Collection(rules)]
    ways: list[Lesson | Collection] = [c for c in lessons_in(rules) if topic.value in c.teaches]
    ways += [collection for collection in by_theme(rules) if collection.theme is topic]
    return ways or [by_grade(rules)[0]]


def practice(profile: Profile, rules: Rules, topic: Topic) -> Lesson | Collection:
    """The topic's lesson until it has been taken, and then its puzzles if it has any."""
    ways, taken = ways_to_practise(rules, topic), profile.puzzles.lessons()
    return next((w for w in ways if not isinstance(w, Lesson) or w.key not in taken), ways[0])
