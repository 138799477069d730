"""What the review says of one disc."""

from hillfour.ai.coach.faults import Move
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import listed
from hillfour.page.coaching import coach, plan
from hillfour.page.text import Words, name, words

RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}


def played(disc: int, column: int, match: Match, move: Move | None, decided: bool = False) -> Words:
    side = Side((disc - 1) % 2)
    who = words("you") if side is match.player else name(match, side)
    if decided:
        return f"Deciding disc {disc}: " + who + f" played {column}"
    kind = ""
    if move and move.is_fault:
        kind = ", a blunder" if move.is_blunder else ", a mistake"
    return f"Disc {disc}: " + who + f" played {column}{kind}"


def fault(move: Move, match: Match) -> Words:
    """What went wrong, and what to play instead."""
    line = move.short_line
    if line and line.column != move.played:  # the win that it missed says both
        return reason(move, match)
    return reason(move, match) + f" {instead(move)} {plan.on_a_fault(move)}".rstrip()


def reason(move: Move, match: Match) -> Words:
    """Why a blunder or a mistake is one."""
    if line := move.short_line:
        if line.column == move.played:
            return coach.losing(line, match)
        return f"Column {move.played} misses a win. " + coach.winning(line, match)
    if move.is_blunder:
        return words(f"Column {move.played} {coach.result(move.got)}.")
    before = RESULTS[move.possible.result]
    after = RESULTS[move.got.result]
    return words(f"Column {move.played} turns {before} into {after}.")


def instead(move: Move) -> str:
    if move.possible.result < 0:
        return f"The game was lost already, but {listed(move.better)} holds out longer."
    return f"Column {listed(move.better)} {plan.keeps(move.possible)}."


def sound(move: Move) -> str:
    """A sentence about a disc that is no fault, and that the hint does not speak of."""
    if move.played in move.best or move.got.result <= 0:
        return ""
    return f"Column {move.played} wins too, more slowly."
