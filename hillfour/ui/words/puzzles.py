"""What a puzzle says."""

from datetime import date

from hillfour.ai.coach.puzzles import Judgement, Mark
from hillfour.core.words import counted
from hillfour.session.attempt import Attempt
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, name, words

USAGE = "Type a column number, or b board, h show me, u restart, q quit."
NEXT = " Press n for the next."


def heading(attempt: Attempt) -> str:
    if attempt.day is None:
        return "Puzzle"
    return "Today's puzzle" if attempt.day == date.today() else f"Puzzle of {attempt.day}"


def status(attempt: Attempt) -> Words:
    if attempt.judgement and attempt.missed:
        return words("Not that one" if attempt.judgement.mark is Mark.WRONG else "A slower win")
    if attempt.players_turn:
        return name(attempt.turn, attempt.turn.position.turn) + f" to play and {_task(attempt)}"
    return game.status(attempt.match)


def remark(attempt: Attempt) -> Words:
    """On the last thing that the player did."""
    if attempt.answer:
        return words(f"Play column {attempt.answer}.", Tone.GOOD)
    return _judgement(attempt, attempt.judgement) if attempt.judgement else Words()


def _task(attempt: Attempt) -> str:
    return f"win in {counted(attempt.puzzle.moves_left(attempt.turn.position), 'move')}"


def _judgement(attempt: Attempt, judgement: Judgement) -> Words:
    column, position = f"Column {judgement.column}", attempt.turn.position
    other = name(attempt.turn, position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.mark:
        case Mark.SOLVED if attempt.helped:
            return words("That is the way. Press u to solve it without help.")
        case Mark.SOLVED:
            return words("Solved!", Tone.GOOD)
        case Mark.RIGHT:
            defence = f" holds out with {position.last_column}."
            return words(f"{column} is right. " + other + defence, Tone.GOOD)
        case Mark.SLOWER:
            slower = counted(judgement.verdict.moves, "move")
            return words(f"{column} wins too, but in {slower}: there is a {_task(attempt)}.")
        case _ if not reply:
            return words(f"{column} only draws.")
        case _:
            result = judgement.verdict if judgement.verdict.result else "only draws"
            return f"{column} {result}: " + other + f" answers with {reply}."
