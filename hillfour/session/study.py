"""Goes over the player's recent games in the background."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import islice

from hillfour.ai.coach.puzzles import from_blunder
from hillfour.ai.coach.review import blunders
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.progress import RECENT, Studied
from hillfour.core.rules import Side
from hillfour.session.profile import Profile
from hillfour.session.work import Finding

CATCH_UP = 0.3
"""Seconds to spend on games that were never gone over, before showing what is known."""
SEARCHED = 100
"""Past games among which the recent ones are looked for."""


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
