"""What a friend's line would do to a game, and how that is said."""

from dataclasses import dataclass, replace

from hillfour.core.match import Match
from hillfour.core.notation import in_common
from hillfour.core.rules import Side
from hillfour.page.sentences import free_move
from hillfour.page.text import Words, about, name, words


@dataclass(frozen=True)
class Change:
    """From a game as the player has it, to that game as a line has it."""

    game: Match
    line: Match

    @property
    def agreed(self) -> int:
        """How many discs the two begin with in common."""
        return in_common(self.game.position.moves, self.line.position.moves)

    @property
    def taken_back(self) -> range:
        """Discs are counted from 0."""
        return range(self.agreed, self.game.position.discs)

    @property
    def played(self) -> range:
        return range(self.agreed, self.line.position.discs)

    @property
    def is_the_friends_alone(self) -> bool:
        """It does nothing for the player, except to play again what they sent and then undid."""
        game = self.game
        line = self.line
        if line.resigned == game.you:
            return False
        if self.taken_back:  # a resignation may have crossed with the player's answer
            crossed = len(self.taken_back) == 1 and game.friend_to_play and not self.played
            return crossed and line.resigned is not None
        known = in_common(game.position.moves + game.undone, line.position.moves)
        return not any(game.player_moves_at(at) for at in range(known, line.position.discs))

    @property
    def game_after(self) -> Match:
        game = self.game.back_to(self.agreed)
        for at in self.played:
            game = game.play(int(self.line.position.moves[at]))
        if game.by_message and self.line.tag:
            game = replace(game, tag=self.line.tag, tag_is_late=False)
        return replace(game, resigned=self.line.resigned)


def what_happened(change: Change) -> Words:
    line = change.game_after
    if line.resigned is not None:
        return about(line, line.side(line.resigned), "{who:has} resigned.")
    if not change.played:
        return words("The game is on the board.")
    said = name(line, line.position.turn.other) + f" played {line.position.last_column}."
    if len(change.played) > 1:
        said = f"{len(change.played)} new discs. " + said
    if free := free_move(line):
        said += " " + free
    return said


def what_would_happen(change: Change) -> Words:
    """As a question. The sides are not inked, since the board may show the other game."""
    game = change.game
    line = change.line
    steps = []
    if change.taken_back:
        steps.append("takes back " + _discs(game, game.position.moves, change.taken_back))
    if change.played:
        steps.append("plays " + _discs(game, line.position.moves, change.played))
    if line.resigned is not None:
        steps.append("resigns for " + name(game, game.side(line.resigned)))
    subject = f"In {game.tag}, that line " if game.tag else "That line "
    return words(subject + ", and ".join(map(str, steps)) + ". Take it? y/n")


def _discs(game: Match, moves: str, places: range) -> Words:
    """`your 5 and your friend's 4`. More than two are only listed."""
    if len(places) > 2:
        return words(f"the {len(places)} discs {moves[places.start :]}")
    first, *second = (about(game, Side(at % 2), f"{{who:'s}} {moves[at]}") for at in places)
    return first + " and " + second[0] if second else first
