"""Goes over the player's recent games in the background."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import islice

from hillfour.ai.coach.faults import Move, faults
from hillfour.ai.coach.puzzles import from_moment
from hillfour.ai.coach.review import Review
from hillfour.ai.coach.topics import OPENING_DISCS, topic_of
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.progress import RECENT, ReviewedGame
from hillfour.core.rules import Side
from hillfour.stack.jobs import Finding
from hillfour.store.profile import Profile

CATCH_UP = 0.3
"""Seconds to spend on games that were never gone over, before showing what is known."""
SEARCHED = 100
"""Past games among which the recent ones are looked for."""


def find_faults(profile: Profile, limit: Limit) -> Iterator[Finding]:
    """Goes over the recent games against the computer that have not been, oldest first."""
    known = {game.id for game in profile.progress.games() if game.topics is not None}
    played = (game.match for game in islice(profile.record.past_games(), SEARCHED))
    recent = list(islice((match for match in played if not match.two_player), RECENT))
    for match in reversed(recent):
        if _name(match) not in known:
            known.add(_name(match))
            with consult(match.rules, limit) as oracle:
                found = faults(match.position, Side(match.opener), oracle)
            review = Review(match, {move.disc: move for move in found})
            if match.began_with_the_win and not match.assisted:
                yield partial(profile.summits[match.rules].keep_if_best, review.kept_the_win)
            moments = review.moments
            fair = (move for move in moments if move.can_be_seen or move.disc <= OPENING_DISCS)
            made = [from_moment(move, date.today()) for move in fair]
            yield partial(profile.progress.keep, _gone_over(match, found, moments), made)


def _gone_over(match: Match, found: list[Move], moments: list[Move]) -> ReviewedGame:
    ideas = tuple(move.idea and move.idea.value for move in found if move.is_blunder)
    topics = tuple(topic_of(move).value for move in moments)
    return ReviewedGame(_name(match), match.rules.name, ideas, topics)


def catch_up(profile: Profile, seconds: float = CATCH_UP) -> None:
    """As much of `find_faults` as this time allows. Any thread may call it."""
    with suppress(OutOfTime):
        for finding in find_faults(profile, Limit(seconds)):
            finding()


def _name(match: Match) -> str:
    return match.id or match.position.moves
