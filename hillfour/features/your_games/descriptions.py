"""A game or a study in one line."""

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.core.words import as_shown, counted
from hillfour.page.text import Tone, Words, words

NO_GAMES = "Each game that you finish or put aside will be listed here."
NO_STUDIES = "There is no study yet. Try a disc on the analysis board, and it is saved as one."


def game_line(game: DatedGame) -> str:
    match = game.match
    state = _result(match) or f"{_unfinished(match)}, {_discs(match)}"
    if _is_an_assisted_win(match):
        state += ", with help"
    if match.resigned is not None and match.by_message:  # the line must tell its colour
        state += f", {match.rules.colours[match.resigned]} resigned"
    elif match.resigned is not None:
        state += ", resigned"
    when = f"{game.date:%Y-%m-%d %H:%M}" if game.date else ""
    return f"{when:16}  {match.rules.name:7}  {match.opponent:10} {state}"


def against(match: Match) -> str:
    """A friend's game goes by its tag."""
    return match.tag or ("2 players" if match.hotseat else match.opponent)


def in_brief(match: Match) -> Words:
    """In a word or two, and in the colour of its result."""
    if match.by_message and match.players_turn:
        return words("your turn", Tone.PLAIN)
    if not match.result:
        is_ordinary = not match.practice and not match.by_message
        return words(_discs(match) if is_ordinary else _unfinished(match), Tone.QUIET)
    if match.hotseat or match.result == "draw":
        return words(_result(match), Tone.PLAIN)
    if match.result == "win":
        return words("won with help" if _is_an_assisted_win(match) else "won", Tone.GOOD)
    return words("lost" if match.resigned is None else "resigned", Tone.BAD)


def _result(match: Match) -> str:
    """Empty while the game goes on."""
    if match.hotseat and match.winner:
        return f"{match.colour(match.winner)} won"
    return {"win": "won", "loss": "lost", "draw": "drawn", None: ""}[match.result]


def _unfinished(match: Match) -> str:
    if match.practice:
        return "practice"
    if match.by_message:
        return "your turn" if match.players_turn else "their turn"
    return "unfinished"


def _discs(match: Match) -> str:
    if match.undone and not match.position.discs:
        return "undone"
    return counted(match.position.discs, "disc")


def _is_an_assisted_win(match: Match) -> bool:
    return match.assisted and match.result == "win" and not match.two_player


def name_of(study: Study) -> str:
    """The player's name for it, or one made from its game."""
    game = study.game
    if study.name:
        return study.name
    if game.id and not game.two_player:
        return f"Game against {game.opponent}"
    moves = game.position.moves
    if not moves:
        return "From the empty board"
    return f"From {moves}" if len(moves) <= 12 else f"From {moves[:9]}..."


def study_line(study: Study) -> str:
    name = as_shown(name_of(study))
    when = f"{study.date:%Y-%m-%d %H:%M}" if study.date else ""
    return f"{when:16}  {study.game.rules.name:7}  {name}"


def line_with_moves(study: Study) -> str:
    """Ends with its moves, in the form that any command reads back."""
    return f"{study_line(study)} ({counted(len(study.lines), 'line')})  {main_line(study)}"


def main_line(study: Study) -> str:
    try:
        return study.game.ending_at(Position.from_moves(study.lines[0], study.game.rules)).shared
    except ValueError:  # it was damaged by hand, and is mended at its next save
        return study.game.shared
