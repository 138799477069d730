"""What the review says of one disc. Each sentence names whose disc it means."""

from hillfour.ai.coach.claims import Slip, discs_to_end
from hillfour.ai.coach.faults import Move
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import named_columns
from hillfour.page.coaching import coach, plan
from hillfour.page.text import Words, about

RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}
_SLIPS = {
    Slip.OPENS: "{who} opened the cell above, where {other:wins}.",
    Slip.FREES: "{who} gave {other} the free move, and a win in column {target}.",
    Slip.IGNORES: "{who} missed {other:'s} three, which wins in column {target}.",
    Slip.REACHES: "{who} let {other} reach column {target} and win.",
}
_WOULD_HAVE = {1: "kept the win for {who}", 0: "held the draw for {who}"}


def played(disc: int, column: int, match: Match, move: Move | None, decided: bool = False) -> Words:
    said = about(match, Side((disc - 1) % 2), f"{{who}} played {column}")
    if decided:
        return f"Deciding disc {disc}: " + said
    if move and move.is_fault:
        said += ", a blunder" if move.is_blunder else ", a mistake"
    return f"Disc {disc}: " + said


def fault(move: Move, match: Match) -> Words:
    """What went wrong, and what to play instead."""
    line = move.short_line
    if line and line.column != move.played:  # the win that it missed says both
        return reason(move, match)
    said = reason(move, match) + " " + _instead(move, match)
    return said + f" {plan.on_a_fault(move)}".rstrip()


def reason(move: Move, match: Match) -> Words:
    """Why a blunder or a mistake is one."""
    mover = move.before.turn
    line = move.short_line
    if move.passes_up_a_four:
        return about(match, mover, f"{{who}} could have made four in {named_columns(move.best)}.")
    if line and line.column != move.played:
        return about(match, mover, "{who} missed a win. ") + coach.winning(line, match)
    if line and line.slip:
        return about(match, mover, _SLIPS[line.slip], target=line.cell[0])
    if move.is_blunder:
        allowed = f"{{who}} let {{other}} win in {discs_to_end(move.got)} discs."
        return about(match, mover, allowed) + (coach.how_it_loses(line, match) if line else "")
    return about(match, mover, f"{{who}} turned {change(move)}.")


def change(mistake: Move) -> str:
    """`a win into a draw`."""
    return f"{RESULTS[mistake.possible.result]} into {RESULTS[mistake.got.result]}"


def sound(move: Move, match: Match) -> Words:
    """A sentence about a disc that is no fault, and that the hint does not speak of."""
    if move.played in move.best or move.got.result <= 0:
        return Words()
    slower = f"{{who:'s}} disc in column {move.played} wins too, more slowly."
    return about(match, move.before.turn, slower)


def _instead(move: Move, match: Match) -> Words:
    better = named_columns(move.better)
    if move.possible.result >= 0:
        said = f"{better.capitalize()} would have {_WOULD_HAVE[move.possible.result]}."
    elif move.lets_in_a_four:
        said = f"{better.capitalize()} would have stopped that, though {{who:was}} in trouble."
    else:
        said = f"{{who:was}} losing already, but {better} would have held out longer."
    return about(match, move.before.turn, said)
