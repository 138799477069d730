"""What is said in the course's lines. It speaks of no habit but the course's own."""

from hillfour.ai.coach.line import Line
from hillfour.ai.summit.course import Course
from hillfour.ai.summit.strategy import Why, quick_win
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.words import listed
from hillfour.features.summit.line import Aids, LineExercise
from hillfour.features.summit.progress import CourseProgress
from hillfour.page import sentences
from hillfour.page.coaching import cards, coach
from hillfour.page.text import Tone, Words, press, words
from hillfour.stack.exercise import Exercise, Stage

ON_YOUR_OWN = words("The course runs out here. You are still winning, and on your own.")


def turn_or_ending(exercise: Exercise) -> Words:
    if exercise.stage is Stage.FORCED:
        return words(f"Your only column is {listed(exercise.position.legal_columns)}")
    return sentences.status(exercise.match)


def status(exercise: LineExercise) -> Words:
    if exercise.walk and exercise.walk.at != 1:
        return exercise.walk.status(exercise.match)
    if exercise.is_off_the_course:
        return words("That wins too")
    if exercise.missed:
        return words("That lets the win go")
    if plain_win(exercise):
        return words("The rest is easy")
    if exercise.finished and not exercise.match.result:
        return words("That's right" if exercise.found else "That's it")
    if exercise.card and exercise.answer:
        card = "A new card" if exercise.is_new else "A card"
        return words(f"{card}: {cards.play_this(exercise.turn, exercise.course)}")
    return turn_or_ending(exercise)


def remark(exercise: LineExercise) -> Words:
    match = exercise.match
    course = exercise.course
    if exercise.stage is Stage.JUDGING or (match.result and not exercise.walk):
        return Words()
    if walk := exercise.walk:
        return refutation(walk.line, match) if walk.at == 1 else walk.sentence(match)
    if exercise.is_off_the_course:
        return words(f"It is no miss, but the course plays {listed(exercise.choice.columns)} here.")
    if card := exercise.card_on_show:
        return cards.why(card, course, match)
    if line := plain_win(exercise):
        return words(coach.winning(line, match), Tone.GOOD)
    if exercise.answer:
        return words(f"Play {listed(exercise.answer)}: {cards.because(exercise.turn, course)}.")
    if exercise.is_alone:
        return words("You are on your own, and still winning. Undo goes back.", Tone.QUIET)
    if exercise.found:
        return _praise(exercise.found, exercise.position, course)
    return _cue(exercise) if exercise.is_asking else Words()


def on_the_aids(exercise: LineExercise) -> Words:
    """Whenever the player's last disc has made them go or come back."""
    if exercise.aids > exercise.aids_before and not exercise.missed:
        return words("The board will help you with the habit for a while.", Tone.QUIET)
    if exercise.aids < exercise.aids_before:
        signs = "light cells" if exercise.course.teaching.light else "winning cells"
        hidden = "counts" if exercise.aids is Aids.SIGNS else signs
        gone = f"You have the knack, so the {hidden} are hidden now. "
        return words(gone + press("h", "hint") + " to see them.", Tone.GOOD)
    return Words()


def plain_win(exercise: LineExercise) -> Line | None:
    """The last discs of a line that has stopped short of them. The other side blocks if it can."""
    start = exercise.position
    win = quick_win(start) if exercise.finished and not start.discs % 2 else None
    if win is None:
        return None
    end = start.play(win.columns[0])
    if not end.outcome:
        threats = end.winning_cells(start.turn)
        end = end.play(max(end.legal_columns, key=lambda reply: end.landing(reply) in threats))
        end = end.play(end.winning_columns()[0])
    return Line(start, end)


def refutation(line: Line, match: Match) -> Words:
    """Why a disc lets the win go."""
    if not line.four:
        return words(f"Column {line.column} only draws.")
    if line.is_short:
        return coach.losing(line, match)
    return words(f"Column {line.column} loses against best play.")


def where_it_was_left(left_at: Position, still_won: bool, progress: CourseProgress) -> Words:
    """With the offer to play that line. Only a disc that lost the win is held against anyone."""
    disc = left_at.discs + 1
    columns = listed(progress.course.choice(left_at).columns)
    drill = press("d", "drill")
    if progress.has_a_new_card(left_at):
        return f"Disc {disc} was a card that you have not met. " + drill + " to learn it now."
    if still_won:
        said = f"Disc {disc} was fine, though the course plays {columns} there. "
        return said + drill + " to try its way."
    return (
        f"You left the course on disc {disc}, where it plays {columns}. " + drill + " to drill it."
    )


def where_it_ran_out(turn: Position) -> Words:
    disc = turn.discs + 1
    return words(f"The course ran out at disc {disc}: you were still winning, but on your own.")


def _praise(turn: Position, after: Position, course: Course) -> Words:
    if course.choice(turn).why in (Why.FIRST_DISC, Why.ONLY_COLUMN):
        return Words()
    return words(f"{after.moves[turn.discs]} was right: {cards.because(turn, course)}.", Tone.GOOD)


def _cue(exercise: LineExercise) -> Words:
    if not exercise.turn.discs:
        return words(f"Open in column {listed(exercise.choice.columns)}.", Tone.QUIET)
    if exercise.nudged:
        return words(f"The habit: {exercise.course.teaching.in_short}.", Tone.QUIET)
    if exercise.line.is_one_position:
        return words("Is it a card, or one for the habit?", Tone.QUIET)
    return words("Win if you can. If it is no card, play by habit.", Tone.QUIET)
