"""The player's stored games, apart from the one on the board."""

from hillfour.core.match import Match
from hillfour.core.record import DatedGame
from hillfour.store.profile import Profile


class OtherGames:
    def __init__(self, profile: Profile, on_the_board: Match) -> None:
        self._profile = profile
        self._on_the_board = on_the_board

    def waiting(self) -> list[DatedGame]:
        """The unfinished games that have been put aside, newest first."""
        unfinished = self._profile.games.unfinished()
        return [game for game in unfinished if not is_the_same(game.match, self._on_the_board)]

    def by_message(self) -> list[Match]:
        """The games by message that wait, newest first."""
        return [game.match for game in self.waiting() if game.match.by_message]

    def to_answer(self) -> list[Match]:
        """The games by message in which a friend waits for the player's disc, newest first."""
        return [match for match in self.by_message() if match.players_turn]

    def rated(self) -> list[Match]:
        """The waiting and discarded games that could still be a rated win."""
        games = [game for game in self._profile.games.resumable() if game.could_be_a_rated_win]
        return [game for game in games if game.id != self._on_the_board.id]

    def rated_at_this_position(self) -> list[Match]:
        """The games that help on the board would spoil too."""
        position = self._on_the_board.position
        return [game for game in self.rated() if game.position in (position, position.mirrored())]

    def tagged(self, tag: str) -> Match | None:
        """The game with this tag: waiting, discarded, finished, or even on the board."""
        versions = [game for game in self._profile.games.resumable() if game.tag == tag]
        if self._on_the_board.tag == tag:
            versions.insert(0, self._on_the_board)
        if not versions:
            return self._profile.record.past_game_tagged(tag)
        return max(versions, key=lambda game: game.position.discs)  # another window may be ahead


def is_the_same(one: Match, other: Match) -> bool:
    return one.id == other.id and one.position.moves == other.position.moves
