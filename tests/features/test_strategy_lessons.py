"""The lessons on strategy, held to the solver and to the naive rules."""

import re
import textwrap
from dataclasses import replace

import pytest
from naive import DIRECTIONS, Board, winning_cells_of
from support import at, sentences, window

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.topics import Basics
from hillfour.ai.solver.oracle import consult
from hillfour.core.words import spelled
from hillfour.features.joins import begin
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.lessons.strategy import LESSONS
from hillfour.page.page import Marks


def name_of(task):
    """Every lesson's last task has the same title."""
    return task.moves if task.unaided else task.title


BEYOND_THE_BOOKS = {"221223434433"}
TASKS = [
    pytest.param(
        course.rules.name,
        task,
        id=name_of(task),
        marks=[pytest.mark.slow] if name_of(task) in BEYOND_THE_BOOKS else [],
    )
    for course in LESSONS
    for task in course.tasks
]


def only(things):
    (thing,) = set(things)
    return thing


def landing(board, column):
    return column, board.moves.count(str(column)) + 1


def is_full(board, column):
    return landing(board, column)[1] > board.heights[column - 1]


def wins(board):
    return [column for column in board.legal() if board.after(column).won()]


def lines(board, column):
    """For each line of four through the column's next cell, the sides of its discs."""
    x, y = landing(board, column)
    heights = dict(enumerate(board.heights, 1))
    for right, up in DIRECTIONS:
        for start in range(-3, 1):
            cells = [(x + right * i, y + up * i) for i in range(start, start + 4)]
            if all(1 <= row <= heights.get(c, 0) for c, row in cells):
                yield [board.discs[cell] for cell in cells if cell in board.discs]


def number(board, column):
    return sum(len(set(sides)) < 2 for sides in lines(board, column))


def most_open(board, columns):
    return [c for c in columns if number(board, c) == max(number(board, c) for c in columns)]


def results(game, moves):
    """By column: 1 if it wins, 0 if it draws, -1 if it loses."""
    position = at(moves, game)
    with consult(position.rules) as oracle:
        return {
            column: sum(oracle.achieves(position, column, score) for score in (0, 1)) - 1
            for column in position.legal_columns
        }


def counting_phrases(task, board):
    """Checks a task on open lines, and yields what its words must say."""
    (right,) = task.right
    highest = most_open(board, board.legal())
    match name_of(task):
        case "A tie goes on top":
            assert right in highest and board.moves.endswith(str(right))
            left, other = highest
            yield f"columns {left} and {other} tie"
        case "Look before you count":
            assert wins(board.after(only(highest)))
            assert most_open(board, set(board.legal()) - set(highest)) == [right]
            yield f"column {only(highest)} has the most open lines"
        case title:
            assert highest == [right]
            if title == "Not always the centre":
                assert len(board.heights) // 2 + 1 in set(board.legal()) - {right}
            if not task.unaided:
                yield f"lies on {spelled(number(board, right))} open lines"


def threat_phrases(task, board, result):
    """Checks a task about winning cells, and yields what its words must say."""
    you, right = len(board.moves) % 2, task.right[0]
    yours, theirs = (winning_cells_of(board, side) for side in (you, 1 - you))
    wrong, after = [c for c in board.legal() if c not in task.right], board.after(right)
    match name_of(task):
        case "Keep it out of reach" | "Block it or leave it" | "A block can lose":
            column, _ = cell = only(theirs)
            assert cell == landing(board, column)
            assert [c for c in board.legal() if wins(board.after(c))] == [
                c for c in wrong if abs(c - column) == 1
            ]
            assert (column in task.right) == (name_of(task) == "Block it or leave it")
            assert (column in wrong) == (name_of(task) == "A block can lose")
            yield f"column {column}"
        case "Steer towards your own" | "221223434433":
            column, row = only(yours)
            forced = only(after.legal())
            assert row == 1 and is_full(after, right) and wins(after.after(forced)) == [column]
            assert column not in board.legal() and column in board.after(only(wrong)).legal()
            yield f"must play in column {forced}"
            yield f"win in column {column}"
            if name_of(task) == "Steer towards your own":
                assert is_full(after, right + 1)
                yield f"columns {right} and {right + 1} are full"
            else:
                yield f"win in {len(after.after(forced).moves) + 1 - len(board.moves)} discs"
        case "Look at the cell above" | "54345565443":
            column = only(wrong)
            assert landing(board.after(column), column) == only(theirs)
            assert wins(board.after(column)) == [column]
            yield f"in column {column}"
        case "Punish it" | "Collect":
            assert wins(board) == [int(board.moves[-1])]
            assert not task.odd_rows or landing(board, right)[1] % 2
        case "Take it":
            assert landing(board, only(wins(board)))[1] == 1
        case "Save your own":
            column = only(wrong)
            assert landing(board.after(column), column) == only(yours)
            assert wins(after.after(column)) == [column]
            yield f"winning cell in column {column}"
        case "Leave no other column":
            forced = only(after.legal())
            assert not yours and is_full(after, right) and wins(after.after(forced)) == [forced]
            yield f"column {right} is full"
        case "Odd rows are the opener's":
            column, row = only(yours)
            assert row % 2 and after.legal() == wrong == wins(after.after(column)) == [column]
            yield f"in row {row}"
            yield f"only column {column} is left"
        case "Aim for an odd row" | "Second, aim for an even row" | "4213334124235567441152224616":
            made = {c: winning_cells_of(board.after(c), you) for c in board.legal()}
            rows = {c: only(cells)[1] for c, cells in made.items() if cells}
            assert not yours and [c for c in rows if rows[c] % 2 != you] == [right]
            yield f"in row {rows.pop(right)}"
            for column, row in rows.items():
                parity = "odd" if row % 2 else "even"
                end = {0: "only draws", -1: "loses"}[result[column]]
                yield f"column {column} makes one in an {parity} row, and {end}"


@pytest.mark.parametrize(("game", "task"), TASKS)
def test_the_answers_keep_the_result_and_the_words_are_true(game, task):
    board = Board(game, task.moves)
    said = " ".join([task.title, *sentences(task)]).format(they="they").lower()
    if wins(board):
        result = {}
        assert list(task.right) == wins(board)
    else:
        result = results(game, task.moves)
        best = max(result.values())
        assert best >= 0 and list(task.right) == [c for c in result if result[c] == best]
        if re.search(r"\b(loses?|lost|holds)\b", task.wrong + task.ask):
            assert all(result[c] < 0 for c in result if c not in task.right)
        if re.search(r"(column|that|row \d) wins", said):
            assert best == 1
    if opened := re.search(r"(you|they) opened", said):
        assert len(task.moves) % 2 == ["you", "they"].index(opened[1])
    phrases = counting_phrases(task, board) if task.counts else threat_phrases(task, board, result)
    for phrase in phrases:
        said, times = re.subn(rf"\b{re.escape(phrase)}\b", "...", said)
        assert times, f"no {phrase!r} in {said!r}"
    assert not re.search(r"\d", said)


@pytest.mark.parametrize("course", LESSONS, ids=lambda course: course.key)
def test_a_lesson_is_short_and_ends_unaided(course):
    *aided, last = course.tasks
    assert 4 <= len(course.tasks) <= 6 and last.unaided and not any(t.unaided for t in aided)
    assert set(course.teaches) <= {topic.value for topic in (*Idea, *Basics)}
    for task in course.tasks:
        for text in sentences(task):
            assert len(textwrap.wrap(text.format(they="Yellow"), 38)) <= 3, text
            if course.rules.name == "classic":  # at 80x24, its board leaves room for one line
                assert len(text.format(they="Yellow")) <= 78, text


def marks_of(lesson):
    return replace(lesson.page().marks, cursor=None)


@pytest.mark.parametrize("course", LESSONS, ids=lambda course: course.key)
def test_the_board_shows_what_the_task_counts_unless_it_is_unaided(course):
    for task in course.tasks:
        lesson, board = (
            LessonBoard(begin(window()), course._replace(tasks=(task,))),
            Board(course.rules.name, task.moves),
        )
        if task.unaided:
            assert marks_of(lesson) == Marks()
            lesson.play(min(set(board.legal()) - set(task.right)))
        marks = marks_of(lesson)
        if task.counts:
            numbers = {landing(board, c): number(board, c) for c in board.legal()}
            assert marks.counts == numbers and not marks.open_lines
            lesson.play(task.right[0])
            drawn = numbers[landing(board, task.right[0])]
            assert marks_of(lesson).placing == 0
            assert len(marks_of(lesson).open_lines) == drawn
        elif task.odd_rows:
            odd = {(column, row): row for column in range(1, 8) for row in (1, 3, 5)}
            assert marks.counts == {cell: odd[cell] for cell in odd if cell not in board.discs}
        else:
            cells = {(cell, side.value) for cell, side in marks.threats}
            assert cells == {(cell, s) for s in (0, 1) for cell in winning_cells_of(board, s)}
