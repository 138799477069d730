"""How the player is getting on: their blunders, gone over in the background, and their standing."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice

from hillfour.ai.coach.ideas import Idea, idea_named
from hillfour.ai.coach.puzzles import from_blunder, puzzles
from hillfour.ai.coach.review import blunders
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.progress import RECENT, Studied
from hillfour.core.rating import Rating
from hillfour.core.rules import Rules, Side
from hillfour.session.profile import Profile
from hillfour.session.work import Finding

CATCH_UP = 0.3
"""Seconds to spend on games that were never gone over, before showing what is known."""
SEARCHED = 100
"""Past games among which the recent ones are looked for."""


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
    return profile.store.streak().on(date.today())


def study(profile: Profile, limit: Limit) -> Iterator[Finding]:
    """Goes over the recent games against the computer that have not been, oldest first."""
    known = {game.id for game in profile.store.studied()}
    played = (game.match for game in islice(profile.past_games(), SEARCHED))
    recent = list(islice((match for match in played if not match.two_player), RECENT))
    for match in reversed(recent):
        if _name(match) not in known:
            known.add(_name(match))
            with consult(match.rules, limit) as oracle:
                found = blunders(match.position, Side(match.opener), oracle)
            ideas = tuple(move.idea and move.idea.value for move in found)
            made = [puzzle for move in found if (puzzle := from_blunder(move, date.today()))]
            yield partial(
                profile.store.keep_studied, Studied(_name(match), match.rules.name, ideas), made
            )


def catch_up(profile: Profile, seconds: float = CATCH_UP) -> None:
    """As much of `study` as this time allows. Any thread may call it."""
    with suppress(OutOfTime):
        for finding in study(profile, Limit(seconds)):
            finding()


def _name(match: Match) -> str:
    return match.id or match.position.moves
