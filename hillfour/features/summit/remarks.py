"""What the Summit says. It speaks of no habit but its own."""

from hillfour.ai.coach.judgement import Ruling
from hillfour.ai.coach.line import Line
from hillfour.ai.summit.course import course
from hillfour.ai.summit.hill import habit
from hillfour.ai.summit.strategy import Why
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.words import listed
from hillfour.features.summit.line import LineExercise
from hillfour.page import sentences
from hillfour.page.coaching import coach
from hillfour.page.text import Tone, Words, about, name, words
from hillfour.stack.exercise import Stage

_BECAUSE = {
    Why.FIRST_DISC: "the course always opens there",
    Why.WINS_NOW: "it wins now",
    Why.WINS_NEXT: "it wins with your next disc, whatever the reply",
    Why.CARD: "that position was a card",
    Why.ONLY_COLUMN: "it is the only legal column",
    Why.SAFE: "any other column loses at once",
    Why.ON_TOP: "the open lines tie, and a tie goes on top",
    Why.CENTRE: "the open lines tie, and it is nearer the centre",
}


def is_off_the_course(exercise: LineExercise) -> bool:
    """The disc wins, though no sooner than the course's, and may be taken back or played on."""
    judgement = exercise.judgement
    return exercise.missed and judgement is not None and judgement.ruling is Ruling.SLOWER


def status(exercise: LineExercise) -> Words:
    match = exercise.match
    if exercise.walk and exercise.walk.at != 1:
        return exercise.walk.status(match)
    if is_off_the_course(exercise):
        return words("That wins, but leaves the course")
    if exercise.missed:
        return words("That lets the win go")
    if exercise.finished and not match.result:
        return words("That is this line done")
    if exercise.answer and exercise.is_new:
        return words(f"A new card: play {listed(exercise.answer)}")
    return sentences.status(match)


def remark(exercise: LineExercise) -> Words:
    match = exercise.match
    walk = exercise.walk
    if exercise.stage is Stage.JUDGING:
        return Words()
    if walk:
        return refutation(walk.line, match) if walk.at == 1 else walk.sentence(match)
    if is_off_the_course(exercise):
        return words("From here, the cards and the habit may not be enough.")
    if exercise.answer and exercise.card:
        return _card(exercise, match)
    if exercise.answer:
        return words(f"Play {listed(exercise.answer)}: {_because(exercise.turn)}.")
    if exercise.is_asking and exercise.is_alone:
        return _alone(exercise)
    if exercise.found and not match.result:
        column = exercise.position.moves[exercise.found.discs]
        return words(f"{column} was right: {_because(exercise.found)}.", Tone.GOOD)
    if not exercise.is_asking:
        return Words()
    if exercise.turn.discs:
        return words("Win if you can. If it is no card, play by habit.", Tone.QUIET)
    return words("Open in column 5.", Tone.QUIET)


def refutation(line: Line, match: Match) -> Words:
    """Why a disc lets the win go."""
    if line.four and line.is_short:
        return coach.losing(line, match)
    said = words(_falls_short(line))
    if len(line.moves) == 1:
        return said
    return said + " " + name(match, line.start.turn.other) + f" answers with {line.moves[1]}."


def where_it_was_left(left_at: Position) -> str:
    columns = listed(course().choice(left_at).columns)
    return f"You left the Summit's course on disc {left_at.discs + 1}, where it plays {columns}."


def _because(position: Position) -> str:
    choice = course().choice(position)
    if choice.why in _BECAUSE:
        return _BECAUSE[choice.why]
    safe = "" if position.safe_columns() == position.legal_columns else " safe"
    if choice.why is Why.LIGHT:
        return f"the only{safe} light cell"
    if position.landing(choice.columns[0]) in course().light:
        return f"the{safe} light cell on the most open lines"
    return f"with no{safe} light cell, the{safe} one on the most open lines"


def _card(exercise: LineExercise, match: Match) -> Words:
    by_habit = listed(habit(exercise.turn).columns)
    columns = listed(exercise.choice.columns)
    said = words(f"The habit would play {by_habit}.")
    if not exercise.is_new:
        said = words(f"This is a card: play {columns}, where the habit would play {by_habit}.")
    if not exercise.why:
        return said
    worse, better = exercise.why
    if worse.four and worse.winner is not worse.start.turn and worse.is_short:
        return said + " " + coach.losing(worse, match)
    return said + f" {_falls_short(worse)}" + _merit(better, match)


def _falls_short(line: Line) -> str:
    if not line.four:
        return f"Column {line.column} only draws."
    if line.winner is line.start.turn:
        return f"Column {line.column} wins too, but needs further cards."
    return f"Column {line.column} loses against best play."


def _merit(line: Line, match: Match) -> Words:
    """A further sentence on the card's column, if there is a true one that helps."""
    position = line.start
    column = line.column
    if line.is_short:
        return words(f" Column {column} wins in {len(line.moves)} discs.")
    if position.landing(column) in position.winning_cells(position.turn.other):
        return about(match, position.turn, f" Column {column} blocks {{other:'s}} three.")
    if line.makes_its_threat:
        return words(f" Column {column} makes a threat in column {line.cell[0]}.")
    return Words()


def _alone(exercise: LineExercise) -> Words:
    turn = exercise.turn
    position = exercise.position
    if position.discs == turn.discs + 2 and not exercise.told:
        quicker = f"{position.moves[turn.discs]} was right: it wins sooner than the course does."
        return words(f"{quicker} Go on alone, or undo it.", Tone.GOOD)
    return words("You are on your own, and still winning. Undo returns to the course.", Tone.QUIET)
