"""A game by message: what a line from a friend means for the games that the player has."""

from itertools import islice
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.record import MOST_WAITING
from hillfour.core.rules import GAMES
from hillfour.session.session import Session
from hillfour.ui.words.game import free_move
from hillfour.ui.words.text import Tone, Words, name, words


class News(NamedTuple):
    """What came of a line."""

    said: Words
    offered: Match | None = None
    """The new game that a yes would start."""
    added: int = 0
    """How many discs it put on the board."""


def names_its_game(text: str) -> bool:
    """As every copied line does, and no slip of the fingers."""
    game, colon, _ = text.partition(":")
    return bool(colon) and game.strip().strip("\"'“‘`").lower() in GAMES


def receive(session: Session, text: str) -> News:
    """Continues the two-player game that the line extends; of several, the one furthest on."""
    line, shown = _read(text, session.match), session.match
    if shown.two_player and _leads_to(shown, line) and _leads_to(line, shown):
        return News(words("That move is already on the board.", Tone.QUIET))
    games = [game.match for game in session.waiting()]
    if not shown.result:
        games.insert(0, shown)
    begun = [game for game in games if game.position.discs]
    behind = any(game.two_player and _leads_to(line, game) for game in begun)
    extended = [game for game in begun if game.two_player and _leads_to(game, line)]
    if extended:
        game = max(extended, key=lambda game: game.position.discs)
        # An old line may also fit some other game that was left after its first few discs.
        is_next = line.position.discs - game.position.discs <= 1
        if is_next or not (behind or _has_been_counted(session, line)):
            return _continue(session, game, line)
    if line.result:
        return News(words("That game is over. The analysis board opens it: a", Tone.QUIET))
    if behind:
        return _offer(line, "Your game is already past that move.")
    if any(not game.two_player and _leads_to(game, line) for game in begun):
        return _offer(line, "Your game is against the computer.")
    board_is_ready = shown.two_player and not shown.position.discs and _leads_to(shown, line)
    if board_is_ready and names_its_game(text):
        return _continue(session, shown, line)
    return _offer(line, "No game of yours leads there.")


def begin(session: Session, line: Match) -> News:
    """A real game, not practice, so that its result counts."""
    return _continue(session, Match.new(line.rules, line.opponent, line.opener), line)


def _read(text: str, on_show: Match) -> Match:
    from hillfour.features.setup.pasted import read_pasted  # start-up does not wait for it

    try:
        found = read_pasted(text, on_show)
    except IllegalMove as refusal:
        raise IllegalMove(f"that is not a game: {refusal}") from refusal
    if not isinstance(found, Match):
        raise IllegalMove("that is a picture: a opens the analysis board, which takes one")
    return found


def _leads_to(earlier: Match, later: Match) -> bool:
    alike = (earlier.rules, earlier.opener) == (later.rules, later.opener)
    return alike and later.position.moves.startswith(earlier.position.moves)


def _has_been_counted(session: Session, line: Match) -> bool:
    """Whether the line is, or is part of, a two-player game that ended lately."""
    lately = islice(session.profile.record.past_games(), MOST_WAITING)
    return any(game.match.two_player and _leads_to(line, game.match) for game in lately)


def _continue(session: Session, game: Match, line: Match) -> News:
    added = line.position.moves[game.position.discs :]
    session.resume(game)
    for column in added:
        session.play(int(column))
    if not added:
        return News(words("That has no new disc.", Tone.QUIET))
    said = name(line, line.position.turn.other) + f" played {line.position.last_column}."
    if len(added) > 1:
        said = f"{len(added)} new discs. " + said
    if free := free_move(line):
        said += " " + free
    return News(said, added=len(added))


def _offer(line: Match, why: str) -> News:
    return News(words(f"{why} Start a two-player game from it? y/n"), offered=line)
