"""The running score and the rating, and what a finished game does to them."""

from dataclasses import replace
from datetime import date

from hillfour.core import scale
from hillfour.core.match import Match
from hillfour.core.progress import MILESTONES
from hillfour.core.rating import Rating
from hillfour.core.record import Tally
from hillfour.core.rules import RIVAL, Rules
from hillfour.page.page import Rated
from hillfour.store.profile import Profile

RUN = 3
"""Wins or losses in a row, after which the rival is suggested."""


class Score:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.just_counted = False
        """The game on the board has just gone on the record, so the tally includes it."""
        self.rating_change: tuple[Rating, Rating] | None = None
        """The player's rating before and after the game that has just been counted."""
        self.milestone: str | None = None
        """The Summit's, if that game was the first to reach it."""
        self._this_sitting: dict[Rules, Tally] = {}

    def tally(self, match: Match) -> Tally:
        """Against this match's opponent."""
        return self._profile.record.tally(match.rules, match.opponent)

    def this_sitting(self, match: Match) -> Tally | None:
        """Two players' score since the program started, unless it is the whole score."""
        sitting = self._this_sitting.get(match.rules)
        if not sitting or not match.hotseat:
            return None
        whole = self.tally(match)
        if sitting.wins == whole.wins and sitting.losses == whole.losses:
            return None
        return sitting

    def ratings(self, match: Match) -> tuple[int, int]:
        """The player's and the computer's."""
        yours = self._profile.record.rating(match.rules)
        if match.opponent != RIVAL:
            return yours.points, scale.LEVELS[match.rules.name][match.opponent]
        if match.strength is None:
            return yours.points, yours.rival(match.rules)
        return yours.points, match.strength

    def rated(self, match: Match) -> Rated:
        if match.two_player or not (match.counts or self.just_counted):
            return Rated.NO
        if match.assisted and match.result != "loss":
            return Rated.IF_LOST
        return Rated.YES

    def has_just_won(self, match: Match) -> bool:
        """Two at one keyboard have no firsts and no streaks."""
        return self.just_counted and match.result == "win" and not match.hotseat

    def is_a_first_win(self, match: Match) -> bool:
        """Against this opponent: the first of all, or the first with no help."""
        if not self.has_just_won(match):
            return False
        tally = self.tally(match)
        return tally.wins == 1 or (not match.assisted and tally.wins - tally.assisted == 1)

    def suggests_the_rival(self, match: Match) -> bool:
        """Once, as a run against a level reaches three."""
        if not self.rating_change or match.opponent == RIVAL:
            return False
        tally = self.tally(match)
        return RUN in (tally.streak, tally.slump)

    def count(self, match: Match) -> None:
        """Add a finished game to the past games, and to the score if it has not ended before."""
        record = self._profile.record
        self.just_counted = match.counts
        if match.two_player or not match.counts:
            record.add(match)
        else:
            before = record.rating(match.rules)
            record.add(match)
            self.rating_change = before, record.rating(match.rules)
            self.milestone = self._reach_a_milestone(match)
        if match.hotseat and match.counts and match.result:
            sitting = self._this_sitting.get(match.rules, Tally())
            self._this_sitting[match.rules] = sitting.after(match.result, assisted=False)

    def move_on(self) -> None:
        """The board no longer shows the ending that was counted."""
        self.just_counted = False
        self.rating_change = None
        self.milestone = None

    def reset(self) -> None:
        self._profile.record.reset()
        self.move_on()

    def _reach_a_milestone(self, match: Match) -> str | None:
        is_unaided_win = match.result == "win" and not match.assisted
        is_a_rung = match.opponent in MILESTONES[match.rules]
        if not (match.began_with_the_win and is_unaided_win and is_a_rung):
            return None
        is_new = self._profile.summits[match.rules].reach(match.opponent, date.today())
        return match.opponent if is_new else None


def with_the_rivals_strength(match: Match, profile: Profile) -> Match:
    """The rival's strength is set at its first turn, for the whole game."""
    if match.opponent == RIVAL and match.computer_to_play and match.strength is None:
        return replace(match, strength=profile.record.rating(match.rules).rival(match.rules))
    return match
