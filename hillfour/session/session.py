"""The game in play: what the full screen and plain mode both drive."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import Tally
from hillfour.core.rules import HILL, Rules
from hillfour.session.hints import Hints
from hillfour.session.profile import Profile
from hillfour.session.work import Finding, Work


@dataclass(frozen=True)
class Request:
    """What the command line asked for. With no rules, carry on from last time."""

    rules: Rules | None = None
    opponent: str | None = None
    position: Position | None = None
    seed: int | None = None


class Session:
    """Keeps the match, counts it when it first ends, and knows the running score."""

    def __init__(self, profile: Profile, request: Request) -> None:
        self.profile = profile
        self.seed = request.seed
        self.hints = Hints()
        self.parked: Match | None = None
        """The unfinished game that waits while a retry is played."""
        last = profile.store.last_match()
        self.first_run = last is None
        self.match = last = last or Match.new(HILL, HILL.levels[0])
        self._record = profile.record()
        rules = request.rules or last.rules
        opponent = request.opponent or last.opponent
        if opponent not in rules.opponents:
            opponent = rules.levels[0]
        if request.position:
            self.match = Match.from_position(request.position, opponent)
        elif request.rules or last.position.outcome:
            self.match = Match.new(rules, opponent)
        if request.rules:
            self._keep()

    @property
    def tally(self) -> Tally:
        return self._record[self.match.rules, self.match.opponent]

    @property
    def players_turn(self) -> bool:
        return not self.match.position.outcome and not self.match.computer_to_play

    @property
    def offers_lesson(self) -> bool:
        return self.first_run and not self.match.position.discs and not self.match.assisted

    @property
    def may_review(self) -> bool:
        """Not while the game could still count: the review would be a hint by another name."""
        return self.match.position.discs > 0 and not self.match.counts

    def play(self, column: int) -> None:
        self.match.play(column)
        self._moved()

    def undo(self) -> bool:
        done = self.match.undo()
        if done:
            self._moved()
        return done

    def redo(self) -> bool:
        done = self.match.redo()
        if done:
            self._moved()
        return done

    def ask_for_help(self) -> bool:
        """Go round the hint cycle. False if there is no move to help with, and no overlay."""
        if not self.players_turn and not self.hints.overlay:
            return False
        self.hints.ask()
        if not self.match.assisted:
            self.match.assisted = True
            self._keep()
        return True

    def help_due(self) -> Work | None:
        return self.hints.work(self.match.position) if self.players_turn else None

    def reply_due(self) -> Work | None:
        """The computer's move, if it is its turn."""
        position, level = self.match.position, self.match.opponent

        def reply(limit: Limit) -> Iterator[Finding]:
            limit = limit.within(THINKING_TIME)
            from hillfour.ai.levels import choose  # start-up does not wait for the engine

            # Seeded afresh for each position, so that a cancelled search cannot disturb the next.
            rng = Random(None if self.seed is None else f"{self.seed} {position.moves}")
            yield partial(self.play, choose(position, level, rng, limit))

        return reply if self.match.computer_to_play else None

    def new_game(self) -> None:
        """The rematch; or after a retry, the game that it interrupted."""
        self._begin(self.parked or self.match.rematch())

    def choose_opponent(self, rules: Rules, opponent: str) -> None:
        """A change starts a new game."""
        match = self.match
        if (rules, opponent) != (match.rules, match.opponent) or match.position.outcome:
            self._begin(Match.new(rules, opponent))

    def retry(self, match: Match) -> None:
        unfinished = self.match if self.match.counts and self.match.position.discs else None
        self._begin(match, self.parked or unfinished)

    def reset_record(self) -> None:
        self.profile.reset_record()
        self._record = self.profile.record()

    def _begin(self, match: Match, parked: Match | None = None) -> None:
        self.match, self.parked, self.first_run = match, parked, False
        self.hints.position_changed()
        self.hints.put_away()
        self._keep()

    def _moved(self) -> None:
        match = self.match
        self.hints.position_changed()
        match.id = match.id or os.urandom(6).hex()
        if match.counts and match.result:
            match.recorded = True
            self.profile.add_result(match)
            self._record = self.profile.record()
        self._keep()

    def _keep(self) -> None:
        self.profile.store.keep(self.parked or self.match)
