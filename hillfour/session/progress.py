"""How the player is getting on."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from hillfour.ai.coach.ideas import Idea, idea_named
from hillfour.ai.coach.puzzles import puzzles
from hillfour.core.progress import RECENT
from hillfour.core.rating import Rating
from hillfour.core.rules import Rules
from hillfour.session.profile import Profile


@dataclass(frozen=True)
class Standing:
    """In one game."""

    rules: Rules
    rating: Rating
    blunders: list[int]
    """In each recent game that has been gone over, oldest first."""
    missed: tuple[Idea | None, int] | None
    """The idea behind most of them, and how many."""
    solved: int
    clean: int
    puzzles: int


def standing(profile: Profile, rules: Rules) -> Standing:
    store = profile.store
    games = [game for game in store.studied() if game.game == rules.name][-RECENT:]
    ideas = Counter(idea_named(idea) for game in games for idea in game.ideas)
    shipped = {puzzle.moves for puzzle in puzzles(rules)}
    return Standing(
        rules,
        profile.rating(rules),
        [len(game.ideas) for game in games],
        ideas.most_common(1)[0] if ideas else None,
        len(store.solved(rules) & shipped),
        len(store.solved(rules, cleanly=True) & shipped),
        len(shipped),
    )


def daily_streak(profile: Profile) -> int:
    return profile.store.calendar().streak(date.today())
