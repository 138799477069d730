"""What is said of any kind of puzzle as it is tried."""

from hillfour.ai.coach.puzzles import Judgement, Ruling
from hillfour.core.words import listed
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.page import sentences
from hillfour.page.coaching import coach
from hillfour.page.text import Tone, Words, by_key, name, words


def status(attempt: PuzzleExercise) -> Words:
    if attempt.walk and attempt.has_stepped:
        return attempt.walk.status(attempt.turn)
    if attempt.judgement and attempt.missed:
        return words("Not that one" if attempt.judgement.ruling is Ruling.WRONG else "A slower win")
    if attempt.players_turn:
        position = attempt.turn.position
        task = name(attempt.turn, position.turn) + f" to play and {attempt.task()}"
        return task + by_key("", f": column {listed(position.legal_columns)}")
    if attempt.finished:
        return words(_how_solved(attempt))
    return sentences.status(attempt.match)


def remark(attempt: PuzzleExercise) -> Words:
    """On the last thing that the player did."""
    if attempt.walk and attempt.has_stepped:
        return attempt.walk.sentence(attempt.turn)
    if attempt.answer:
        return words(f"Play column {attempt.answer}.", Tone.GOOD)
    if attempt.judgement:
        return _judgement(attempt, attempt.judgement)
    if not attempt.players_turn:
        return Words()
    if attempt.tries.nudged:
        return words(f"{attempt.nudge()} Ask again for the column.")
    if attempt.turn.position.discs == attempt.start.discs:
        return words(attempt.opening_remark, Tone.QUIET)
    return Words()


def _how_solved(attempt: PuzzleExercise) -> str:
    if attempt.helped:
        return "With help"
    if attempt.tries.missed:
        return "Solved after a miss"
    if attempt.tries.shown:
        return "Solved after seeing the answer"
    return "Solved with a nudge" if attempt.tries.nudged else "A clean solve"


def _judgement(attempt: PuzzleExercise, judgement: Judgement) -> Words:
    column, position = f"Column {judgement.column}", attempt.turn.position
    other = name(attempt.turn, position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.ruling:
        case Ruling.SOLVED if attempt.helped:
            return words("That is the way. Press u to solve it without help.")
        case Ruling.SOLVED:
            return words(attempt.why(judgement), Tone.GOOD)
        case Ruling.RIGHT:
            defence = f" {attempt.defence} with {position.last_column}."
            return words(f"{column} is right. " + other + defence, Tone.GOOD)
        case Ruling.SLOWER:
            return words(f"{column} {coach.result(judgement.verdict)}. There is a quicker way.")
        case _ if not reply:
            return words(f"{column} only draws.")
        case _:
            result = coach.result(judgement.verdict) if judgement.verdict.result else "only draws"
            return f"{column} {result}. " + other + f" answers with {reply}."
