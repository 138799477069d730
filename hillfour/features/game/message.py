"""What a line from a friend means for the games that the player has. Nothing here changes them."""

from dataclasses import replace
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove, read
from hillfour.core.notation.chat import games_in_message, names_a_game
from hillfour.core.rules import FRIEND, TWO_PLAYER
from hillfour.features.game.change import Change, what_happened, what_would_happen
from hillfour.features.game.in_play import GameInPlay
from hillfour.page.text import Tone, Words, words

FURTHEST_BACK = 2
"""With no tag, a line that parts from a game more discs back than this is another game."""
_ON_THE_BOARD = "That move is already on the board."
_NO_ANSWER = "That is no answer to this game."


class News(NamedTuple):
    said: Words
    change: Change | None = None
    asks: bool = False
    """Then `said` is a question, and the change waits for a yes."""
    if_no: "News | None" = None


def lines_in(text: str) -> list[str]:
    """Text that names no game is left whole, since it may be a game in some other form."""
    return games_in_message(text) if names_a_game(text) else [text]


def receive(in_play: GameInPlay, text: str, among_words: bool = False) -> News:
    """The text is one of `lines_in`. Raises IllegalMove if it is no game."""
    line = _read(text, in_play.match)
    shown = in_play.match
    if line.tag and (game := in_play.others.tagged(line.tag)):
        return _for_the_game_with_its_tag(game, line)
    if line.tag:
        return _with_an_unknown_tag(in_play, line, among_words)
    if shown.hotseat:
        return _on_a_two_player_board(shown, line, among_words, names_a_game(text))
    if shown.by_message:
        return _with_no_tag(shown, line, is_the_only_game=not in_play.others.by_message())
    return _offer_a_new_game(line, "This game is against the computer.")


def moves_a_game_on(in_play: GameInPlay, text: str) -> bool:
    """Whether the text has news for a game by message, which it names by its tag."""
    for line in lines_in(text):
        tag = _tag_of(line)
        game = in_play.others.tagged(tag) if tag else None
        if game and _for_the_game_with_its_tag(game, _read(line, in_play.match)).change:
            return True
    return False


def friends_column(game: Match, column: int) -> News:
    """The friend has answered with a column alone. Raises IllegalMove if they cannot play it."""
    line = game.at(game.position.play(column))
    return News(words(f"Did your friend play {column}? y/n"), Change(game, line), asks=True)


def taken(change: Change) -> News:
    return News(what_happened(change), change)


def _read(text: str, on_show: Match) -> Match:
    from hillfour.features.setup.pasted import read_pasted  # start-up does not wait for it

    try:
        found = read_pasted(text, on_show)
    except IllegalMove as refusal:
        raise IllegalMove(f"that is not a game: {refusal}") from refusal
    if not isinstance(found, Match):
        raise IllegalMove("that is a picture: a opens the analysis board, which takes one")
    return replace(found, tag=_tag_of(text))


def _tag_of(text: str) -> str | None:
    return read(text).tag if names_a_game(text) else None


def _for_the_game_with_its_tag(game: Match, line: Match) -> News:
    if not _begin_alike(game, line):
        raise IllegalMove(f"that line has the tag of another game, {game.shared}")
    if why := _why_nothing_is_new(game, line):
        return News(words(why, Tone.QUIET))
    change = Change(game, line)
    if change.is_the_friends_alone:
        return taken(change)
    return _ask(change)


def _why_nothing_is_new(game: Match, line: Match) -> str | None:
    if game.result:
        ending = {"win": "you won it", "loss": "your friend won it", "draw": "it was a draw"}
        return f"That game is over: {ending[game.result]}."
    if line.resigned is not None:
        return None
    is_your_own = bool(line.position.discs) and not _ends_with_the_friends_move(game, line)
    if is_your_own and (game.position.moves + game.undone).startswith(line.position.moves):
        return "That is your own line, not your friend's answer."
    if line.position.moves == game.position.moves:
        return _ON_THE_BOARD
    if _leads_to(line, game):
        return "That is an old line: the game has moved on."
    return None


def _with_an_unknown_tag(in_play: GameInPlay, line: Match, among_words: bool) -> News:
    """It is a new game, unless it answers a line that was sent with no tag."""
    shown = in_play.match
    games = [shown, *in_play.others.by_message()]
    games = [game for game in games if _may_take_the_tag(game, line)]
    answers_this_board = shown.position.discs and _leads_to(shown, line) and not _holds(shown, line)
    if shown.hotseat and answers_this_board and not games:
        return _on_a_two_player_board(shown, line, among_words, is_named=True)
    news = _offer_a_tagged_game(line)
    for game in reversed(games):  # each no leads to the next
        question = words(f"Is that line for your game {game.named}? y/n")
        news = News(question, Change(game, line), asks=True, if_no=news)
    return news


def _may_take_the_tag(game: Match, line: Match) -> bool:
    is_open_to_one = game.by_message and game.can_wait and (not game.tag or game.tag_is_late)
    if not (is_open_to_one and _begin_alike(game, line)):
        return False
    return _ends_with_the_friends_move(game, line) and Change(game, line).is_the_friends_alone


def _with_no_tag(game: Match, line: Match, is_the_only_game: bool) -> News:
    change = Change(game, line)
    is_the_friends = _ends_with_the_friends_move(game, line)
    if _holds(game, line) and (is_the_friends or game.result):
        return News(words(_ON_THE_BOARD, Tone.QUIET))
    other_game = _offer_a_new_game(line, _NO_ANSWER)
    is_in_your_place = not is_the_friends and change.agreed == 0  # both may have opened at once
    if is_in_your_place or not _could_be_for(game, line):
        return other_game
    is_one_disc = len(change.played) == 1 and line.resigned is None
    if is_one_disc and is_the_friends and change.is_the_friends_alone and is_the_only_game:
        return taken(change)
    return _ask(change, if_no=other_game)


def _on_a_two_player_board(game: Match, line: Match, among_words: bool, is_named: bool) -> News:
    if _holds(game, line):
        return News(words(_ON_THE_BOARD, Tone.QUIET))
    change = Change(game, line)
    other_game = _offer_a_new_game(line, _NO_ANSWER, TWO_PLAYER)
    may_open_the_game = is_named and not line.result
    if not _could_be_for(game, line) or not (game.position.discs or may_open_the_game):
        return other_game
    if change.taken_back:
        return _ask(change, if_no=other_game)
    if line.resigned is not None and among_words:
        return _ask(change)
    return taken(change)


def _could_be_for(game: Match, line: Match) -> bool:
    """Judged by the discs alone: the line goes on from the game, or from just before its end."""
    change = Change(game, line)
    has_news = bool(change.played) or line.resigned is not None
    if game.result or not has_news or not _begin_alike(game, line):
        return False
    if not change.taken_back:
        return True
    is_near = len(change.taken_back) <= FURTHEST_BACK and len(change.played) <= FURTHEST_BACK
    return is_near and change.agreed >= game.start


def _offer_a_tagged_game(line: Match) -> News:
    if line.result:
        question = f"The game {line.tag} is new here, and over already. Add it to your record? y/n"
    else:
        question = f"A friend has sent you a new game, {line.tag}. Play it? y/n"
    return News(words(question), _new_game(line, FRIEND), asks=True)


def _offer_a_new_game(line: Match, why: str, opponent: str = FRIEND) -> News:
    if line.result:  # with no tag, it may have been counted already
        return News(words("That game is over. The analysis board opens it: a", Tone.QUIET))
    kind = "game by message" if opponent == FRIEND else "two-player game"
    question = f"{why} Start a new {kind} from it? y/n"
    return News(words(question), _new_game(line, opponent), asks=True)


def _new_game(line: Match, opponent: str) -> Change:
    """A real game, not practice, so that its result counts. The friend made the last move."""
    game = Match.new(line.rules, opponent, line.opener)
    if game.by_message and line.resigned is not None:
        game = replace(game, you=1 - line.resigned)
    elif game.by_message:
        game = replace(game, you=line.seat(line.position.turn))
    return Change(game, line)


def _ask(change: Change, if_no: News | None = None) -> News:
    return News(what_would_happen(change), change, asks=True, if_no=if_no)


def _ends_with_the_friends_move(game: Match, line: Match) -> bool:
    if line.resigned is not None:
        return line.resigned != game.you
    return bool(line.position.discs) and not game.player_moves_at(line.position.discs - 1)


def _begin_alike(one: Match, other: Match) -> bool:
    return one.rules == other.rules and one.opener == other.opener


def _leads_to(earlier: Match, later: Match) -> bool:
    return _begin_alike(earlier, later) and later.position.moves.startswith(earlier.position.moves)


def _holds(game: Match, line: Match) -> bool:
    return game.named == line.named and (line.resigned is None or game.result is not None)
