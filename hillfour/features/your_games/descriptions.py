"""A game or a study in one line."""

from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.core.words import as_shown, counted

NO_GAMES = "Each game that you finish or put aside will be listed here."
NO_STUDIES = "There is no study yet. Try a disc on the analysis board, and it is saved as one."


def game_line(game: DatedGame, narrow: bool = False) -> str:
    match = game.match
    result = {"win": "won", "loss": "lost", "draw": "drawn"}.get(match.result or "", "")
    if match.hotseat and match.winner:
        result = f"{match.colour(match.winner)} won"
    assisted = match.assisted and match.result == "win" and not match.two_player
    discs = counted(match.position.discs, "disc")
    if match.undone and not match.position.discs:
        discs = "undone"
    whose = "your" if match.players_turn else "their"
    if narrow:
        opponent = "2p" if match.hotseat else match.tag or match.opponent
        day = f"{game.date:%m-%d}" if game.date else ""
        state = f"{whose} go" if match.by_message else discs
        star = "*" if assisted else ""
        return f"{day:5} {match.rules.name:7} {opponent:8} {result or state}{star}"
    state = f"{whose} turn" if match.by_message else "unfinished"
    result = result or f"{'practice' if match.practice else state}, {discs}"
    if assisted:
        result += ", assisted"
    if match.resigned is not None and match.by_message:  # the line must tell its colour
        result += f", {match.rules.colours[match.resigned]} resigned"
    elif match.resigned is not None:
        result += ", resigned"
    when = f"{game.date:%Y-%m-%d %H:%M}" if game.date else ""
    return f"{when:16}  {match.rules.name:7}  {match.opponent:10} {result}"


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


def study_line(study: Study, narrow: bool = False) -> str:
    name = as_shown(name_of(study))
    if narrow:
        return name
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
