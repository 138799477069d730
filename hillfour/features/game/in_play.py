"""The game in play: its discs, the help that it has had, and the game that takes its place."""

import os
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hillfour.core.match import YOU, Match
from hillfour.core.position import Position
from hillfour.core.rules import HILL, Rules
from hillfour.features.game.computer import GoingOver
from hillfour.features.game.hints import Hints
from hillfour.features.game.other_games import OtherGames, is_the_same
from hillfour.features.game.score import Score, with_the_rivals_strength
from hillfour.page.page import Rated
from hillfour.store.profile import Profile


class Request(NamedTuple):
    """What the command line asked for. With no rules, carry on from last time."""

    rules: Rules | None = None
    opponent: str | None = None
    position: Position | None = None
    opener: int | None = None
    seed: int | None = None


class GameInPlay:
    """The match on the game's board. Every change is kept, and its first ending is counted."""

    def __init__(self, profile: Profile, request: Request) -> None:
        self.profile = profile
        self.seed = request.seed
        self.hints = Hints()
        self.score = Score(profile)
        self.going_over = GoingOver(profile)
        self.parked: Match | None = None
        """The unfinished game that waits while a retry is played."""
        self._put_away: Match | None = None
        """The game that `new_game` replaced. Undo returns to it until the player drops a disc."""
        self.just_assisted = False
        """Help has taken a win in this game off the rating, since the player's last disc."""
        self.just_assisted_another = False
        """Help has done that to a game that was put aside at the position on show."""
        self.game_number = 0
        """It rises each time that another game takes the board."""
        self.is_resumed = False
        last = profile.games.last()
        self.first_run = last is None
        self.match = with_the_rivals_strength(_first_match(request, last), profile)
        self._as_stored = self.match
        """The match as this window last stored or read it."""
        if request.rules:
            self._keep()

    @property
    def others(self) -> OtherGames:
        return OtherGames(self.profile, self.match)

    @property
    def rated(self) -> Rated:
        return self.score.rated(self.match)

    @property
    def can_undo(self) -> bool:
        return self._put_away is not None or self.match.can_undo

    @property
    def can_bring_back(self) -> bool:
        """Whether undo would return to an unfinished game that has just been put away."""
        return self._put_away is not None and self._put_away.can_wait

    @property
    def help_marks_it(self) -> bool:
        """Help is free until the player has a disc in the game, and between two players here."""
        return self.match.can_wait and not self.match.assisted and not self.match.hotseat

    def play(self, column: int) -> None:
        self._move_to(self.match.play(column), by_player=self.match.players_turn)

    def resign(self) -> bool:
        return self._move_to(self.match.resign())

    def undo(self) -> bool:
        """Straight after a new game, it brings back the one that was put away."""
        if self._put_away:
            self.resume(self._put_away)
            return True
        was_rated = self.rated is Rated.YES
        if not self._move_to(self.match.undo()):
            return False
        self.just_assisted = was_rated and self.rated is Rated.IF_LOST
        return True

    def redo(self) -> bool:
        return self._move_to(self.match.redo())

    def carry_on(self, game: Match, game_after: Match) -> None:
        """Put any game on the board, and move it on as a friend's line says."""
        self.resume(game)
        self._move_to(replace(game_after, assisted=self.match.assisted))

    def give_a_tag(self) -> None:
        """Name a game by message that has no tag, since one of its lines is about to be sent."""
        match = self.match
        if not match.by_message or match.tag or match.result:
            return
        is_late = bool(match.position.discs or match.undone)
        self._move_to(replace(match, tag=_new_tag(), tag_is_late=is_late))

    def ask_for_help(self, for_one_turn: bool = False) -> bool:
        """Go round the hint cycle. False if there is no move to help with, and no overlay."""
        if not self.match.players_turn and not self.hints.overlay:
            return False
        self.hints.ask(for_one_turn)
        self._pay_for_help()
        return True

    def assist(self) -> None:
        """Mark the game as played with help, unless help is free."""
        if not self.help_marks_it:
            return
        self.just_assisted = self.rated is Rated.YES
        self.match = replace(self.match, assisted=True)
        if self.match.id:  # another window may have moved it on
            self.profile.games.mark_assisted(self.match)
        else:
            self._keep()

    def new_game(self) -> None:
        """The rematch; or after a retry, the game that it interrupted."""
        self._begin(self.parked or self.match.rematch(), undoable=True)

    def choose_opponent(self, rules: Rules, opponent: str, opener: int | None = None) -> None:
        """A change starts a new game, which you open unless the opener is given."""
        match = self.match
        is_same = rules == match.rules and opponent == match.opponent
        if not is_same or opener not in (None, match.who_opens) or match.result:
            self._begin(Match.new(rules, opponent, opener or YOU), undoable=True)

    def retry(self, match: Match) -> None:
        """Play this off the record, while the unfinished game waits."""
        parked = self.parked
        if not parked and self.match.can_wait:
            parked = self.match
        self._begin(match, parked)

    def resume(self, match: Match) -> None:
        parked = None
        if match.practice and self.match.practice:
            parked = self.parked
        elif match.practice and self.match.can_wait:
            parked = self.match
        self._begin(match, parked)

    def forget(self, discarded: Match) -> None:
        """No key leads back to this game any longer."""
        if self.parked and is_the_same(self.parked, discarded):
            self.parked = None
        if self._put_away and is_the_same(self._put_away, discarded):
            self._put_away = None

    def _begin(self, match: Match, parked: Match | None = None, undoable: bool = False) -> None:
        """The game that this replaces is in the store, where it waits if it is unfinished."""
        if not undoable:
            self._put_away = None
        elif self.match.can_wait or self.match.result:
            self._put_away = self.match
        if not match.id or match.id != self.match.id:
            self.game_number += 1
            self.is_resumed = bool(match.id)
        self.parked = parked
        self.first_run = False
        self.just_assisted = False
        self.hints.put_away()
        self._show(self._with_help_from_elsewhere(match))
        self._as_stored = self.match
        self._keep()

    def _move_to(self, match: Match | None, by_player: bool = True) -> bool:
        """False, with nothing changed, if there is no match to move to."""
        if match is None:
            return False
        if by_player:
            self._put_away = None
            self.just_assisted = False
        self._show(replace(match, id=match.id or os.urandom(6).hex()))
        if match.result and not match.practice:
            self._count()
        self._keep()
        if self.hints.overlay:  # it may have been turned on while help was free
            self._pay_for_help()
        return True

    def _show(self, match: Match) -> None:
        self.match = with_the_rivals_strength(match, self.profile)
        self.just_assisted_another = False
        self.hints.position_changed()
        self.score.move_on()

    def _count(self) -> None:
        match = self._with_help_from_elsewhere(self.match)
        self.score.count(match)
        if self.score.rating_change:
            self.going_over.start()
        self.match = replace(match, recorded=True)

    def _keep(self) -> None:
        self.profile.games.keep(self.match, replaces=self._as_stored)
        self._as_stored = self.match

    def _pay_for_help(self) -> None:
        self.assist()
        for game in self.others.rated_at_this_position():
            self.profile.games.mark_assisted(game)
            self.just_assisted_another = True

    def _with_help_from_elsewhere(self, match: Match) -> Match:
        """Its verdicts may have been seen while it waited, or in another window."""
        if match.id and not match.assisted and self.profile.games.is_assisted(match):
            return replace(match, assisted=True)
        return match


def _first_match(request: Request, last: Match | None) -> Match:
    last = last or Match.new(HILL, HILL.levels[0])
    rules = request.rules or last.rules
    opponent = rules.opponent_or_first(request.opponent or last.opponent)
    if request.position:
        return Match.from_position(request.position, opponent, request.opener)
    if request.rules or last.result:
        return Match.new(rules, opponent, request.opener or YOU)
    return last


def _new_tag() -> str:
    """Three syllables, so that it can be said and typed. `--seed` has no say in it."""
    random = Random()
    return "".join(random.choice("bcdfghjklmnprstvwz") + random.choice("aeiou") for _ in range(3))
