"""What is said of the player's studies."""

from hillfour.core import study as limits
from hillfour.core.position import Position
from hillfour.core.study import Study
from hillfour.core.words import as_shown, counted
from hillfour.features.review.open_study import Full

HEADING = "Studies"
NONE_YET = "There is no study yet. Try a disc on the analysis board, and it is saved as one."
NOTE = f"Up to {limits.LONGEST_NOTE} characters. Leave it empty to remove the note."
TYPE_A_NOTE = "Type note and then its text, or delete note."
TYPE_A_NAME = "Type name, the number and then the new name."
NAME = f"Up to {limits.LONGEST_NAME} characters."
FULL = {
    Full.STUDIES: f"This is not saved: you have {limits.MOST_STUDIES} studies. Discard one first",
    Full.DISCS: f"A study holds {limits.MOST_DISCS:,} discs: delete a variation first",
    Full.NOTES: f"A study holds {limits.MOST_NOTES} notes: remove one first",
    Full.NOTE: f"The note is not kept: it is longer than {limits.LONGEST_NOTE} characters",
    Full.NAME: f"The name is not kept: it is longer than {limits.LONGEST_NAME} characters",
}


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


def line(study: Study, narrow: bool = False) -> str:
    name = as_shown(name_of(study))
    if narrow:
        return name
    when = f"{study.date:%Y-%m-%d %H:%M}" if study.date else ""
    return f"{when:16}  {study.game.rules.name:7}  {name} ({counted(len(study.lines), 'line')})"


def line_with_moves(study: Study) -> str:
    """Ends with its main line, in the form that any command reads back."""
    return f"{line(study)}  {main_line(study)}"


def main_line(study: Study) -> str:
    try:
        return study.game.at(Position.from_moves(study.lines[0], study.game.rules)).shared
    except ValueError:  # it was damaged by hand, and is mended at its next save
        return study.game.shared
