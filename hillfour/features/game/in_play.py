"""The game in play, its record and the games that wait."""

import os
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from functools import partial
from random import Random
from typing import NamedTuple

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core import scale
from hillfour.core.match import YOU, Match, Result
from hillfour.core.position import Position
from hillfour.core.progress import MILESTONES
from hillfour.core.rating import Rating
from hillfour.core.record import DatedGame, Tally
from hillfour.core.rules import HILL, RIVAL, Rules
from hillfour.core.study import Study
from hillfour.features.game.hints import Hints
from hillfour.stack.jobs import Finding, Job, Work
from hillfour.store.profile import Profile

HEAD_START = 0.2
"""Seconds that the screen has the processor to itself before past games are gone over."""
RUN = 3
"""Wins or losses in a row, after which the rival is suggested."""


class Request(NamedTuple):
    """What the command line asked for. With no rules, carry on from last time."""

    rules: Rules | None = None
    opponent: str | None = None
    position: Position | None = None
    opener: int | None = None
    seed: int | None = None


class Rated(Enum):
    """What the game in play can do to the player's rating."""

    YES = auto()
    IF_LOST = auto()
    """It is assisted, so a win or a draw leaves the rating as it is."""
    NO = auto()


class Session:
    """Keeps the match, counts it when it first ends, and knows the running score."""

    def __init__(self, profile: Profile, request: Request) -> None:
        self.profile = profile
        self.seed = request.seed
        self.hints = Hints()
        self.parked: Match | None = None
        """The unfinished game that waits while a retry is played."""
        self._put_away: Match | None = None
        """The game that `new_game` replaced. Undo returns to it until the player drops a disc."""
        self.rating_change: tuple[Rating, Rating] | None = None
        """The player's rating before and after the game that has just been counted."""
        self.milestone: str | None = None
        """The Summit's, if that game was the first to reach it."""
        self.just_assisted = False
        """Help has taken a win in this game off the rating, since the player's last disc."""
        self.just_assisted_another = False
        """The same for a game that was put aside at the position on show."""
        self._going_over: Job | None = None
        self._scores_this_run: dict[Rules, Tally] = {}
        self._ratings: dict[Rules, Rating] = {}
        """Every frame shows one, so they are not read each time."""
        last = profile.games.last()
        self.first_run = last is None
        self.match = last = last or Match.new(HILL, HILL.levels[0])
        self._record = profile.record.tallies()
        rules = request.rules or last.rules
        opponent = rules.opponent_or_first(request.opponent or last.opponent)
        if request.position:
            self.match = Match.from_position(request.position, opponent, request.opener)
        elif request.rules or last.result:
            self.match = Match.new(rules, opponent, request.opener or YOU)
        self._profiled = self.match
        """The match as this window last saved or read it."""
        if request.rules:
            self._keep()

    @property
    def tally(self) -> Tally:
        return self._record[self.match.rules, self.match.opponent]

    @property
    def score_this_run(self) -> Tally | None:
        """Two players' score since the program started, unless it is the whole score."""
        now = self._scores_this_run.get(self.match.rules) if self.match.hotseat else None
        is_all = now and (now.wins, now.losses) == (self.tally.wins, self.tally.losses)
        return None if is_all else now

    @property
    def ratings(self) -> tuple[int, int]:
        """The player's and the computer's."""
        match, rules = self.match, self.match.rules
        if rules not in self._ratings:
            self._ratings[rules] = self.profile.record.rating(rules)
        yours = self._ratings[rules]
        if match.opponent != RIVAL:
            return yours.points, scale.LEVELS[rules.name][match.opponent]
        return yours.points, yours.rival(rules) if match.strength is None else match.strength

    @property
    def suggests_the_rival(self) -> bool:
        """Once, as a run against a level reaches three."""
        ran = self.rating_change is not None and RUN in (self.tally.streak, self.tally.slump)
        return ran and self.match.opponent != RIVAL

    @property
    def players_turn(self) -> bool:
        return self.match.players_turn

    @property
    def offers_lesson(self) -> bool:
        return self.first_run and not self.match.position.discs and not self.match.assisted

    @property
    def can_bring_back(self) -> bool:
        """Whether undo would return to an unfinished game that has just been put away."""
        return self._put_away is not None and self._put_away.can_wait

    @property
    def may_review(self) -> bool:
        """Not while the game could still count: the review would be a hint by another name."""
        return self.match.position.discs > 0 and not self.match.counts

    @property
    def may_resign(self) -> bool:
        return self.match.resign() is not None

    @property
    def rated(self) -> Rated:
        match = self.match
        if self.rating_change:
            before, after = self.rating_change
            return Rated.NO if after == before else Rated.YES
        if match.two_player or not match.counts:
            return Rated.NO
        return Rated.IF_LOST if match.assisted else Rated.YES

    def play(self, column: int) -> None:
        by_player = self.players_turn
        self._move_to(self.match.play(column), by_player)

    def resign(self) -> bool:
        return self._move_to(self.match.resign())

    def carry_on(self, game: Match, game_after: Match) -> None:
        """Put any game on the board, and move it on as a friend's line says."""
        self.resume(game)
        self._move_to(replace(game_after, assisted=self.match.assisted))

    def give_a_tag(self) -> None:
        """To a game by message that has none, since one of its lines is about to be sent."""
        match = self.match
        if not match.by_message or match.tag or match.result:
            return
        is_late = bool(match.position.discs or match.undone)
        self._move_to(replace(match, tag=_new_tag(), tag_is_late=is_late))

    def undo(self) -> bool:
        """Straight after a new game, it brings back the one that was put away."""
        if self._put_away:
            self.resume(self._put_away)
            return True
        was_rated = self.rated
        if not self._move_to(self.match.undo()):
            return False
        self.just_assisted = was_rated is Rated.YES and self.rated is Rated.IF_LOST
        return True

    def redo(self) -> bool:
        return self._move_to(self.match.redo())

    def ask_for_help(self) -> bool:
        """Go round the hint cycle. False if there is no move to help with, and no overlay."""
        if not self.players_turn and not self.hints.overlay:
            return False
        self.hints.ask()
        self._pay_for_help()
        return True

    @property
    def help_marks_this_game(self) -> bool:
        """Help is free until the player has a disc in the game, and between two players here."""
        return self.match.can_wait and not (self.match.assisted or self.match.hotseat)

    def games_that_help_would_spoil(self) -> list[Match]:
        """Those that were put aside at the position on show."""
        here = self.match.position, self.match.position.mirrored()
        return [game for game in self.rated_games_put_aside() if game.position in here]

    def assist(self) -> None:
        if self.help_marks_this_game:
            self.just_assisted = self.rated is Rated.YES
            self.match = replace(self.match, assisted=True)
            if self.match.id:  # another window may have moved it on
                self.profile.games.mark_assisted(self.match)
            else:
                self._keep()

    def help_due(self) -> Work | None:
        return self.hints.work(self.match.position) if self.players_turn else None

    def reply_due(self) -> Work | None:
        """The computer's move, if it is its turn."""
        match = self.match
        if match.computer_to_play and match.opponent == RIVAL and match.strength is None:
            points = self.profile.record.rating(match.rules).rival(match.rules)
            self.match = match = replace(match, strength=points)
        position, level, strength = match.position, match.opponent, match.strength

        def reply(limit: Limit) -> Iterator[Finding]:
            limit = limit.within(THINKING_TIME)
            from hillfour.ai import levels  # start-up does not wait for the engine

            # Seeded afresh for each position, so that a cancelled search cannot disturb the next.
            rng = Random(None if self.seed is None else f"{self.seed} {position.moves}")
            if level == RIVAL:
                column = levels.choose_as_rival(position, strength or 0, rng, limit)
            else:
                column = levels.choose(position, level, rng, limit)
            yield partial(self.play, column)

        return reply if self.match.computer_to_play else None

    def go_over_soon(self) -> None:
        """Find the player's faults in any recent game that has not been gone over."""

        def done() -> None:
            self._going_over = None

        def work(limit: Limit) -> Iterator[Finding]:
            limit.rest(HEAD_START)
            from hillfour.features.game.past_faults import find_faults  # it loads the solver

            yield from find_faults(self.profile, limit)
            yield done

        self._going_over = Job(work, work, background=True)

    def going_over_due(self) -> Job | None:
        return self._going_over

    def new_game(self) -> None:
        """The rematch; or after a retry, the game that it interrupted."""
        self._begin(self.parked or self.match.rematch(), undoable=True)

    def choose_opponent(self, rules: Rules, opponent: str, opener: int | None = None) -> None:
        """A change starts a new game, which you open unless the opener is given."""
        match = self.match
        is_same = (rules, opponent) == (match.rules, match.opponent)
        if not is_same or opener not in (None, match.who_opens) or match.result:
            self._begin(Match.new(rules, opponent, opener or YOU), undoable=True)

    def retry(self, match: Match) -> None:
        self._begin(match, parked=self.parked or self._unfinished())

    def waiting(self) -> list[DatedGame]:
        """The unfinished games that have been put aside, newest first."""
        return [
            game for game in self.profile.games.unfinished() if not _same(game.match, self.match)
        ]

    def waiting_by_message(self) -> list[Match]:
        """Newest first. The game on the board is not among them."""
        return [game.match for game in self.waiting() if game.match.by_message]

    def game_tagged(self, tag: str) -> Match | None:
        """It may be on the board, waiting, discarded or finished."""
        versions = [game for game in self.profile.games.resumable() if game.tag == tag]
        if self.match.tag == tag:
            versions.insert(0, self.match)
        if not versions:
            return self.profile.record.past_game_tagged(tag)
        return max(versions, key=lambda game: game.position.discs)  # another window may be ahead

    def rated_games_put_aside(self) -> list[Match]:
        games = self.profile.games.resumable()
        return [game for game in games if game.could_be_a_rated_win and game.id != self.match.id]

    def resume(self, match: Match) -> None:
        real = self._unfinished() if not self.match.practice else self.parked
        self._begin(match, parked=real if match.practice else None)

    def discard(self, item: DatedGame | Study) -> None:
        self.profile.discard(item, datetime.now().astimezone())
        if isinstance(item, Study):
            return
        if self.parked and _same(self.parked, item.match):
            self.parked = None
        if self._put_away and _same(self._put_away, item.match):
            self._put_away = None

    def reset_record(self) -> None:
        self.profile.record.reset()
        self.rating_change = None
        self._record, self._ratings = self.profile.record.tallies(), {}

    def _pay_for_help(self) -> None:
        self.assist()
        for game in self.games_that_help_would_spoil():
            self.profile.games.mark_assisted(game)
            self.just_assisted_another = True

    def _with_help_from_elsewhere(self, match: Match) -> Match:
        """Its verdicts may have been seen while it waited, or in another window."""
        if match.id and not match.assisted and self.profile.games.is_assisted(match):
            return replace(match, assisted=True)
        return match

    def _unfinished(self) -> Match | None:
        return self.match if self.match.can_wait else None

    def _begin(self, match: Match, parked: Match | None = None, undoable: bool = False) -> None:
        """The game that this replaces is in the store, where it waits if it is unfinished."""
        played = self.match if self.match.can_wait or self.match.result else self._put_away
        self._put_away = played if undoable else None
        match = self._with_help_from_elsewhere(match)
        self.match, self.parked, self.first_run = match, parked, False
        self._profiled, self.rating_change = match, None
        self.just_assisted = self.just_assisted_another = False
        self.hints.position_changed()
        self.hints.put_away()
        self._keep()

    def _move_to(self, match: Match | None, by_player: bool = True) -> bool:
        """False, with nothing changed, if there is no match to move to."""
        if match is None:
            return False
        self.hints.position_changed()
        if by_player:
            self._put_away, self.just_assisted = None, False
        self.match = replace(match, id=match.id or os.urandom(6).hex())
        self.rating_change, self.just_assisted_another = None, False
        if match.result and not match.practice:
            self._count(match.result)
        self._keep()
        if self.hints.overlay:  # it may have been turned on while help was free
            self._pay_for_help()
        return True

    def _count(self, result: Result) -> None:
        match, profile = self._with_help_from_elsewhere(self.match), self.profile
        before = None if match.two_player else profile.record.rating(match.rules)
        if match.hotseat and match.counts:
            score = self._scores_this_run.get(match.rules, Tally())
            self._scores_this_run[match.rules] = score.after(result, assisted=False)
        profile.record.add(match)
        self._record, self._ratings = profile.record.tallies(), {}
        if before and match.counts:
            self.rating_change = before, profile.record.rating(match.rules)
            self.milestone = self._reach_a_milestone(match)
            self.go_over_soon()
        self.match = replace(match, recorded=True)

    def _reach_a_milestone(self, match: Match) -> str | None:
        level, is_unaided_win = match.opponent, match.result == "win" and not match.assisted
        if not (match.began_with_the_win and is_unaided_win and level in MILESTONES):
            return None
        return level if self.profile.summit.reach(level, date.today()) else None

    def _keep(self) -> None:
        self.profile.games.keep(self.match, replaces=self._profiled)
        self._profiled = self.match


def _new_tag() -> str:
    """Three syllables, so that it can be said and typed. `--seed` has no say in it."""
    random = Random()
    return "".join(random.choice("bcdfghjklmnprstvwz") + random.choice("aeiou") for _ in range(3))


def _same(one: Match, other: Match) -> bool:
    return (one.id, one.position.moves) == (other.id, other.position.moves)
