"""A game by message: what a line from a friend means for the games that the player has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import names_a_game
from hillfour.core.record import MOST_WAITING
from hillfour.core.rules import FRIEND, TWO_PLAYER
from hillfour.session.session import Session
from hillfour.ui.words.game import free_move
from hillfour.ui.words.text import Tone, Words, name, words


class News(NamedTuple):
    """What came of a line. If it asks a question, nothing has changed yet."""

    said: Words
    if_yes: "Callable[[], News] | None" = None
    if_no: "News | None" = None
    has_a_new_disc: bool = False


def receive(session: Session, text: str) -> News:
    """Continues the game with a person that the line extends; of several, the one furthest on."""
    line, shown = _read(text, session.match), session.match
    if shown.two_player and _holds(shown, line):
        return News(words("That move is already on the board.", Tone.QUIET))
    unfinished = [game.match for game in session.waiting()]
    if not shown.result:
        unfinished.insert(0, shown)
    begun = [game for game in unfinished if game.position.discs]
    games = [game for game in begun if game.two_player]
    extended = _furthest_on([game for game in games if _leads_to(game, line)])
    if extended and line.position.discs - extended.position.discs <= 1:
        return _go_on(session, extended, line)

    # An old line may also fit some other game that was left after its first few discs.
    behind = any(_leads_to(line, game) for game in games)
    counted = _has_been_counted(session, line)
    astray = _gone_astray(games, shown, line)
    # An opening may well be played a second time, so the game on show is always asked about.
    may_be_old = (counted or behind) and astray is not shown
    is_an_old_line = counted if line.result else may_be_old
    if astray and not is_an_old_line:
        return _offer_to_take_back(session, astray, line)
    if extended and not (behind or counted):
        return _go_on(session, extended, line)
    if line.result:
        return News(words("That game is over. The analysis board opens it: a", Tone.QUIET))
    if behind:
        return _offer_a_new_game(session, line, "Your game is already past that move.")
    if any(_leads_to(game, line) for game in begun if not game.two_player):
        return _offer_a_new_game(session, line, "Your game is against the computer.")
    if shown.two_player and not shown.position.discs and names_a_game(text):
        if shown.by_message:
            return _begin(session, line)
        if _leads_to(shown, line):
            return _play(session, shown, line)
    return _offer_a_new_game(session, line, "No game of yours leads there.")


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


def _holds(game: Match, line: Match) -> bool:
    return game.named == line.named and (line.resigned is None or game.result is not None)


def _gone_astray(games: list[Match], shown: Match, line: Match) -> Match | None:
    """Every line parts from a game of one disc, so of those only the one on show counts."""
    likely = [game for game in games if game.position.discs > 1 or game is shown]
    return _furthest_on([game for game in likely if _parts_at_its_last_disc(game, line)])


def _parts_at_its_last_disc(game: Match, line: Match) -> bool:
    """The line has another disc in that one's place, or was resigned before it."""
    if game.position.discs == game.start or not _leads_to(game.without_last_disc(), line):
        return False
    if line.position.discs < game.position.discs:
        return line.resigned is not None
    return not _leads_to(game, line) and line.position.discs <= game.position.discs + 1


def _furthest_on(games: list[Match]) -> Match | None:
    return max(games, key=lambda game: game.position.discs, default=None)


def _has_been_counted(session: Session, line: Match) -> bool:
    """Whether the line is, or is part of, a game with a person that ended lately."""
    lately = islice(session.profile.record.past_games(), MOST_WAITING)
    return any(game.match.two_player and _leads_to(line, game.match) for game in lately)


def _go_on(session: Session, game: Match, line: Match) -> News:
    """A friend's line does not move for the player unasked."""
    known = game.position.moves + game.undone
    new = [at for at, column in enumerate(line.position.moves) if known[at : at + 1] != column]
    is_yours = line.resigned == game.you or any(game.player_moves_at(at) for at in new)
    if game.by_message and is_yours:
        question = words("That line has a move of yours that you did not make here. Take it? y/n")
        return News(question, partial(_play, session, game, line))
    return _play(session, game, line)


def _play(session: Session, game: Match, line: Match) -> News:
    added = line.position.moves[game.position.discs :]
    session.resume(game)
    for column in added:
        session.play(int(column))
    if line.resigned is not None:
        session.resign(line.resigned)
        return News(name(line, line.side(line.resigned)) + " has resigned.")
    if not added:
        return News(words("That has no new disc.", Tone.QUIET))
    said = name(line, line.position.turn.other) + f" played {line.position.last_column}."
    if len(added) > 1:
        said = f"{len(added)} new discs. " + said
    if free := free_move(line):
        said += " " + free
    return News(said, has_a_new_disc=True)


def _offer_to_take_back(session: Session, game: Match, line: Match) -> News:
    def take_back() -> News:
        session.resume(game)
        session.take_back_a_disc()
        if game.by_message and game.position.discs == 1:  # both may have opened at once
            return _play(session, replace(session.match, you=_to_answer(line)), line)
        return _play(session, session.match, line)

    disc = name(game, game.position.turn.other) + f"'s {game.position.last_column}"
    question = "That differs from your game only at its last disc, " + disc + ". Take it back? y/n"
    if line.result:
        return News(question, take_back)
    return News(question, take_back, _offer_a_new_game(session, line, "Your game stays."))


def _offer_a_new_game(session: Session, line: Match, why: str) -> News:
    kind = "two-player game" if session.match.hotseat else "game by message"
    return News(words(f"{why} Start a {kind} from it? y/n"), partial(_begin, session, line))


def _begin(session: Session, line: Match) -> News:
    """A real game, not practice, so that its result counts."""
    if session.match.hotseat:
        return _play(session, Match.new(line.rules, TWO_PLAYER, line.opener), line)
    return _play(session, Match.new(line.rules, FRIEND, line.opener, _to_answer(line)), line)


def _to_answer(line: Match) -> int:
    return line.seat(line.position.turn)
