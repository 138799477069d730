"""The guided review."""

import json
from dataclasses import replace

import pytest
from support import analysed, keep, played, run, settle

from hillfour.features.anywhere import Sitting
from hillfour.features.offers import Command
from hillfour.features.review import moments
from hillfour.features.review.comments import comment
from hillfour.session.work import finish
from hillfour.ui.pages.choose import page_of
from hillfour.ui.render.coach import analysis_marks
from hillfour.ui.render.page import Marks

LOST = "4455667"  # Amber's 6 on disc 6 let Blue reach 7


def walk():
    sitting = Sitting(keep(LOST, "easy", opener=1))
    sitting.do(Command.REVIEW)
    settle(sitting)
    return sitting, sitting.top


def do(sitting, *command):
    assert sitting.do(*command)
    settle(sitting)
    return " ".join(map(str, moments.comment(sitting.top, "")))


def test_a_moment_asks_before_it_tells():
    sitting, review = walk()
    assert "Find a better column" in do(sitting, Command.TURN_TO, len(review.moments) - 1)
    assert review.match.position.moves == LOST[:5] and not moments.line_on_show(review)
    assert do(sitting, Command.GUESS, 6).startswith("No. Column 6")
    assert moments.line_on_show(review).moves == "67" and not sitting.takes(Command.NEXT_MOMENT)
    assert do(sitting, Command.GUESS, 5).startswith("Yes: 5 holds out longer. So would 7.")
    assert "To practise" in do(sitting, Command.NEXT_MOMENT) and review.match.result


def test_one_command_shows_the_answer_and_one_opens_the_free_board():
    sitting, review = walk()
    do(sitting, Command.TURN_TO, len(review.moments) - 1)
    assert "5 or 7 holds out longer" in do(sitting, Command.SHOW_ANSWER)
    sitting.do(Command.ANALYSE)
    assert (sitting.top.analysis.line, sitting.top.analysis.at) == (LOST, 5)
    assert sitting.top.analysis.review.complete  # the game is not gone over a second time
    sitting.do(Command.LEAVE)
    assert sitting.top is review and review.told


def test_plain_mode_has_the_same_walk():
    typed = [*"6567676", "v", "end", "back", "7", "6", "practise", "leave", "n"]
    said = run("--two-player", stdin="\n".join(typed)).stdout
    order = [
        "Disc 6: Amber played 7.",
        "No. Column 7",
        "Yes: 6",
        "To practise",
        "Amber to play: any column",
    ]
    assert -1 < said.rfind(order[0]) < said.rfind(order[1]) < said.rfind(order[2])
    assert said.rfind(order[2]) < said.rfind(order[3]) < said.rfind(order[4])


def test_the_command_prints_the_moments():
    moment = json.loads(run("review", "--json", LOST).stdout)["moments"][-1]
    assert moment.pop("text").startswith("Column 6")
    assert moment == {"disc": 6, "played": 6, "better": [5, 7], "why": "blunder"}
    assert "to learn from: " in run("review", LOST).stdout


@pytest.mark.parametrize(
    ("before", "typed", "numbers"),
    [
        ("5 5", "h", "6 in column 4, 10 in column 5 and 6 in column 6"),
        ("4 4", "a", "5 in column 3, 9 in column 4 and 7 in column 5"),
        ("5 6 7 6 resign v", "7", "8 in column 5, 9 in column 6 and 3 in column 7"),
        ("5 5 4 3 resign v", "h", "6 in column 4, 10 in column 5 and 6 in column 6"),
        ("5 4 3 a", "back", "3 in column 3, 9 in column 4 and 8 in column 5"),
    ],
)
def test_plain_mode_reads_out_the_numbers_that_the_board_would_show(before, typed, numbers):
    lines = [*before.split(), "copy", typed]
    said = run("--two-player", stdin="\n".join(lines)).stdout.rpartition("hill:")[2]
    assert f"Open lines: {numbers}." in said


def test_plain_mode_reads_out_a_lessons_numbers_unless_the_task_is_unaided():
    said = run(stdin="lesson 7\n5\n6\n3\n7\n3").stdout
    aided, unaided = said.split("On your own")
    assert aided.count("Open lines: ") == 2
    assert "Threes made or stopped: 0 in column 5, 0 in column 6 and 2 in column 7." in aided
    assert unaided.index("That loses") < unaided.index("Open lines: ")


def test_the_analysis_board_draws_the_counts_that_explain_a_mistake():
    analysis = analysed(played("554"))
    analysis.go(2)
    finish(analysis.work())
    assert analysis_marks(Marks(), analysis).counts == {(4, 1): 6, (5, 3): 10, (6, 1): 6}
    assert [str(said) for said in comment(analysis)] == [
        "Column 4 turns a win into a loss. Its cell lies on 6 open lines, and column 5's on 10. "
        "Column 5 keeps the win."
    ]


def test_nothing_of_the_answer_is_drawn_until_it_is_found_or_asked_for():
    sitting, review = walk()

    def marks():
        return page_of(review, Marks(), 80).marks

    def labels():
        return {column: label.short for column, label in marks().labels.items()}

    assert review.match.position.moves == "445"  # Amber played 5, and only 6 holds
    assert labels() == {5: "×"} and replace(marks(), labels={}) == Marks()
    do(sitting, Command.GUESS, 4)
    assert labels() == {4: "×", 5: "×"} and marks().counts
    assert not marks().chosen and not marks().open_lines
    do(sitting, Command.GUESS, 6)
    assert labels() == {5: "×", 6: "★"} and marks().chosen == (6, 1)
    do(sitting, Command.NEXT_MOMENT)
    assert labels() == {6: "×"} and replace(marks(), labels={}) == Marks()
    do(sitting, Command.SHOW_ANSWER)
    assert labels() == {5: "★", 6: "×", 7: "★"} and marks().line == ((6, 2), (7, 1))
