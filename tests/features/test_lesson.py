import re

import pytest
from naive import Board, winning_cells_of
from support import at, sentences, window

from hillfour import analyze
from hillfour.ai.coach.faults import sound_columns
from hillfour.ai.coach.ideas import pocket
from hillfour.ai.coach.line import Line
from hillfour.ai.solver.oracle import consult
from hillfour.core.verdict import best_columns
from hillfour.features.joins import begin
from hillfour.features.lessons import LESSONS, basics
from hillfour.features.lessons.board import LessonBoard


@pytest.mark.parametrize("course", LESSONS, ids=lambda course: course.key)
def test_a_wrong_column_drops_no_disc_and_the_right_one_leads_on(course):
    lesson, misses = LessonBoard(begin(window()), course), 0
    for task in course.tasks:
        legal = lesson.match.position.legal_columns
        for wrong in set(legal) - set(task.right or legal):
            lesson.play(wrong)
            assert lesson.takes_drops and lesson.match.position.moves == task.moves
            assert max(task.wrong.split("{they}"), key=len) in str(lesson.page().coach[0])
            misses += 1
        assert not lesson.profile.puzzles.lessons()
        lesson.play((task.right or legal)[0])
        assert lesson.exercise.finished and not lesson.takes_drops
        lesson.go_on()
    assert lesson.profile.puzzles.lessons() == {course.key}
    assert misses


@pytest.mark.parametrize("course", basics.LESSONS[1:], ids=lambda course: course.key)
def test_the_answers_are_right_and_the_first_shows_the_idea(course):
    for step in course.tasks:
        position = at(step.moves, course.rules.name)
        if step.title == "Look at the cell above":
            assert step.right == position.safe_columns()
            line = Line(position, position.play(4).play(4))
        elif position.winning_columns():
            assert step.right == position.winning_columns()
        else:
            verdicts = analyze(position)
            holding = [c for c, v in verdicts.items() if not (v.result < 0 and v.moves <= 2)]
            assert list(step.right) == (
                holding if step.title == "See it coming" else best_columns(verdicts)
            )
            with consult(course.rules) as oracle:
                line = Line.after(position, step.right[0], verdicts[step.right[0]], oracle)
        if step is course.tasks[0]:
            assert (line.tactic.idea.value,) == course.teaches


def test_each_lesson_has_its_own_key():
    assert len({lesson.key for lesson in LESSONS}) == len(LESSONS)


def test_the_pocket_has_six_cells():
    assert len(pocket(at(LESSONS[1].tasks[0].moves + "2"))) + 1 == 6


COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBER = re.compile(rf"\d|\b({'|'.join(COUNTS[1:])})\b")
NAMES = re.compile(
    r"four in a row|make four|two threats|make a three|a three with|an open three"
    r"|(lower|upper|that) one|one on the other|blocking one|(only|close) one end"
)
"""Numbers that name a thing in general, and claim nothing about the position."""


def only(things):
    (thing,) = set(things)
    return thing


def listed(columns):
    *most, last = sorted(columns)
    return f"{', '.join(map(str, most))} and {last}"


def room(board, column):
    return board.heights[column - 1] - board.moves.count(str(column))


def wins(board):
    return [column for column in board.legal() if board.after(column).lines()]


def stacked(cells):
    """The lower of each pair."""
    return [(column, row) for column, row in cells if (column, row + 1) in cells]


def holding(board):
    """The columns that do not lose to best play."""
    return [column for column, score in board.scores().items() if score >= 0]


def discs_in_row(board, side, row):
    return [c for (c, r), owner in sorted(board.discs.items()) if (owner, r) == (side, row)]


def true_phrases(step, board):
    """What the step's words must say, with each number worked out by the naive rules."""
    you = len(board.moves) % 2
    yours, theirs = (sorted(winning_cells_of(board, side)) for side in (you, 1 - you))
    your_floor, their_floor = (discs_in_row(board, side, 1) for side in (you, 1 - you))
    wrong = [column for column in board.legal() if column not in step.right]
    full = [column for column in range(1, len(board.heights) + 1) if not room(board, column)]
    match step.title:
        case "Follow the last disc":
            yield f"played in {board.moves[-1]}"
        case "Use the edge":
            replies = {column: board.after(column).legal() for column in board.legal()}
            edge = min(replies, key=lambda column: len(replies[column]))
            assert step.right == (edge,)
            yield f"only columns {listed(replies[edge])}"
            yield f"{COUNTS[only(len(replies[column]) for column in wrong)]} replies"
            yield f"the edge, column {edge}"
        case "Steer away from a threat":
            safe = [column for column in board.legal() if not wins(board.after(column))]
            assert list(step.right) == safe
            (left, _), (right, _) = theirs
            away = only(set(safe) - {left, right})
            distance = COUNTS[only([away - left, right - away])]
            yield f"would win in {left} or in {right}"
            yield f"a threat {distance} columns away"
            yield f"from {only(wrong)}, they could follow with {only(wins(board.after(wrong[0])))}"
            yield f"try {distance} columns away: {away}"
        case "The free move":
            assert len(board.legal()) == len(board.heights) - len(full)
            yield f"columns {listed(full)} are full"
        case "Win":
            assert list(step.right) == wins(board)
            yield f"you have {COUNTS[len(your_floor)]} in a row"
            yield f"{COUNTS[len(wins(board))]} end is within reach"
            yield f"the floor: {', '.join(map(str, your_floor))} and then"
        case "Count the pocket":
            yield f"column {only(full)} is a wall"
            yield f"had {COUNTS[sum(room(board, c) for c in range(1, only(full)))]} cells"
        case "Use the free move":
            cells = [(column, row) for column, row in yours if column in wins(board)]
            assert only(cells)[1] == 2
            yield f"your {COUNTS[len(discs_in_row(board, you, 2))]}, just above the floor"
        case "Stack two threats":
            column, lower = only(stacked(yours))
            assert step.right == (column,)
            yield f"{COUNTS[sum(c == column for c, _ in yours)]} winning cells in column {column}"
            yield f"cells are in column {column}"
            yield f"{COUNTS[lower - 1 - board.moves.count(str(column))]} more disc"
        case "Take the upper one":
            cells = winning_cells_of(Board(board.game, board.moves[:-1]), you)
            column, _ = only(stacked(cells))
            yield f"{COUNTS[sum(c == column for c, _ in cells)]} winning cells"
        case "Make two threats":
            yield f"your discs are in {listed(your_floor)}"
        case "Take the other":
            unblocked = Board(board.game, board.moves[:-1])
            yield f"blocked {COUNTS[len(winning_cells_of(unblocked, you)) - len(yours)]} end"
            yield f"your {COUNTS[len(your_floor)]} is in {listed(your_floor)}"
        case "See it coming":
            yield f"they has {listed(their_floor)}"
            yield f"still a {COUNTS[len(their_floor)]}"
            yield f"beside the {COUNTS[len(their_floor)]}"
        case "Look at the cell above":
            column, row = only(theirs)
            assert wrong == [column] and row == 2
            yield f"has a {COUNTS[len(discs_in_row(board, 1 - you, row))]} just above the floor"
            yield f"column {column} is closed"
        case "Punish it":
            _, row = only(yours)
            yield f"the {COUNTS[len(discs_in_row(board, you, row))]} is yours"
        case "Count the safe discs":
            column, row = only(set(yours) & set(theirs))
            assert board.moves.count(str(column)) == row - 2
            yield f"whoever plays in column {column} lets the other side win on top"
            waiting = only(holding(board))
            yield f"column {waiting} had {COUNTS[room(board, waiting)]} cells left"
            yield f"left in column {waiting}"
        case "Wait once more":
            waiting = only(holding(board))
            after = board.after(waiting)
            assert all(wins(after.after(reply)) for reply in after.legal())
            yield f"column {waiting} still has room"


@pytest.mark.parametrize(
    ("game", "step"),
    [
        pytest.param(course.rules.name, step, id=step.title)
        for course in basics.LESSONS
        for step in course.tasks
    ],
)
def test_what_the_lesson_says_is_true(game, step):
    unchecked = " ".join([step.title, *sentences(step)])
    unchecked = unchecked.format(colour="blue", they="they", how="").lower()
    for phrase in true_phrases(step, Board(game, step.moves)):
        unchecked, times = re.subn(rf"\b{re.escape(phrase)}\b", "...", unchecked)
        assert times, f"no {phrase!r} in {unchecked!r}"
    assert not NUMBER.search(NAMES.sub("...", unchecked))


@pytest.mark.parametrize("course", LESSONS, ids=lambda course: course.key)
def test_no_lesson_asks_for_a_column_that_the_review_would_fault(course):
    for task in course.tasks:
        position = at(task.moves, course.rules.name)
        if not position.winning_columns():
            assert set(task.right) <= set(sound_columns(position, analyze(position))), task.title
        else:
            assert task.right == position.winning_columns()
