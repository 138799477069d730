"""A puzzle, line by line."""

from collections.abc import Iterable

from hillfour.core.notation import COLUMN_KEYS, IllegalMove
from hillfour.core.words import listed
from hillfour.session.attempt import Attempt
from hillfour.session.work import finish
from hillfour.ui.plain.lines import say
from hillfour.ui.words import aloud, puzzles


def solve_puzzle(attempt: Attempt, lines: Iterable[str]) -> None:
    puzzle = attempt.puzzle
    say(f"{puzzle.rules.title} puzzle, {puzzle.grade}.", *aloud.board(attempt.match), puzzles.USAGE)
    _prompt(attempt)
    for line in lines:
        if line == "u":
            attempt.try_again()
        elif line == "b":
            say(*aloud.board(attempt.match))
        elif attempt.players_turn and (line == "h" or line in COLUMN_KEYS):
            try:
                finish(attempt.ask_for_help() if line == "h" else attempt.play(COLUMN_KEYS[line]))
                say(puzzles.remark(attempt))
            except IllegalMove as refusal:
                say(str(refusal))
        else:
            say(puzzles.USAGE)
        if attempt.finished and not attempt.helped:
            return
        if attempt.missed:
            attempt.try_again()
        _prompt(attempt)


def _prompt(attempt: Attempt) -> None:
    if attempt.players_turn:
        say(puzzles.status(attempt) + f": column {listed(attempt.match.position.legal_columns)}")
