"""The moments of a review, as questions on the board for looking back."""

import json
from dataclasses import replace

import pytest
from command import call
from support import analysed, do, is_taken, keep, played, settle

from hillfour.ai.limit import Limit
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.page.page import Marks
from hillfour.ui.render.banner import banner
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.graph import draw_graph
from hillfour.ui.render.palette import Palette

LOST = "4455667"  # Amber's 6 on disc 6 let Blue reach 7


def walk():
    stack = begin(keep(LOST, "easy", opener=1))
    is_taken(stack, "review")
    settle(stack)
    return stack, stack.top


def said(stack, *commands):
    return " ".join(map(str, do(stack, *commands).page().coach))


def test_a_moment_asks_before_it_tells():
    stack, review = walk()
    assert "Find a better column" in said(stack, "<down>")
    assert review.match.position.moves == LOST[:5]
    assert said(stack, "6").startswith("No. Column 6")
    assert review.page().marks.line == ((6, 2), (7, 1))
    assert said(stack, "5").startswith("Yes: column 5 lets you hold out longer. So would column 7.")
    assert "To practise" in said(stack, "<enter>") and review.match.result


def test_one_key_shows_the_answer_and_a_digit_then_starts_a_variation():
    stack, board = walk()
    assert "5 or 7 would have stopped that" in said(stack, "<down>", "<h>")
    assert said(stack).endswith("Enter: the summary.")
    assert do(stack, "7") is board and board.place.line == "445567"


def test_left_and_right_step_through_the_game_and_a_question_waits_until_it_is_answered():
    stack, board = walk()
    assert "Find a better" in said(stack) and "Find a better" not in said(stack, "<left>")
    assert board.match.position.moves == "44" and board.page().marks.labels
    assert "No. " in said(stack, "<right>", "4")
    assert "Find a better" in said(stack, "<right>", "<left>")
    assert said(stack, "6", "<left>", "<right>").startswith("You turned a draw into a loss")
    assert not stack.profile.studies.newest_first()


def test_up_and_down_go_between_the_moments_and_the_summary_is_last():
    stack, _ = walk()
    banners = []
    for key in "up", "down", "down", "down", "left", "up":
        page = do(stack, f"<{key}>").page()
        banners.append("".join(run.text for run in banner(page, 80)).removeprefix("Review"))
    first, second, summary = " · moment 1 of 2", " · moment 2 of 2", " · summary"
    assert banners == [first, second, summary, summary, "", second]


def test_a_shows_every_answer_on_the_same_board_and_v_asks_afresh():
    stack, board = walk()
    assert (
        "5 or 7 would have stopped that" in said(stack, "6", "<a>", "<down>") and stack.top is board
    )
    assert "Find a better" in said(stack, "<v>") and board.match.position.moves == "445"


@pytest.mark.parametrize("found", range(len(LOST)))
def test_no_answer_shows_while_the_game_is_being_gone_over(found):
    stack = begin(keep(LOST, "easy", opener=1))
    is_taken(stack, "review")
    for finding in list(stack.top.proofs.go_over(Limit()))[:found]:
        finding()
    assert is_taken(stack, "<left>") and is_taken(stack, "<left>") and not is_taken(stack, "7")
    page = stack.top.page()
    assert (
        replace(page.marks, cursor=None) == Marks() and str(page.status) == "Disc 6: you played 6"
    )
    assert list(map(str, page.coach)) == ["Going over the game…"]
    settle(stack)
    assert "Find a better" in said(stack) and stack.top.match.position.moves == LOST[:5]


def test_a_study_of_the_game_does_not_move_the_first_question():
    stack = begin(keep(LOST, "easy", opener=1))
    do(stack, "a", "start", "9", "leave")
    assert do(stack, "review").tour.question.move.disc == 4


def test_plain_mode_has_the_same_walk():
    typed = [*"6567676", "v", "end", "back", "7", "6", "practise", "leave", "n"]
    said = call("--two-player", stdin="\n".join(typed)).stdout
    order = [
        "Disc 6: Amber played 7\n",
        "No. Column 7",
        "Yes: column 6",
        "To practise",
        "Amber to play: any column",
    ]
    assert -1 < said.rfind(order[0]) < said.rfind(order[1]) < said.rfind(order[2])
    assert said.rfind(order[2]) < said.rfind(order[3]) < said.rfind(order[4])


def test_the_command_prints_the_moments():
    moment = json.loads(call("review", "--json", LOST).stdout)["moments"][-1]
    assert moment.pop("text").startswith("Amber missed Blue's three")
    assert moment == {"disc": 6, "played": 6, "better": [5, 7], "why": "blunder"}
    assert "to learn from: " in call("review", LOST).stdout


@pytest.mark.parametrize(
    ("before", "typed", "numbers"),
    [
        ("5 5", "h", "six in column 4, ten in column 5 and six in column 6"),
        ("4 4", "a", "five in column 3, nine in column 4 and seven in column 5"),
        ("5 6 7 6 resign v", "7", "eight in column 5, nine in column 6 and three in column 7"),
        ("5 5 4 3 resign v", "h", "six in column 4, ten in column 5 and six in column 6"),
        ("5 4 3 a", "back", "three in column 3, nine in column 4 and eight in column 5"),
    ],
)
def test_plain_mode_reads_out_the_numbers_that_the_board_would_show(before, typed, numbers):
    lines = [*before.split(), "copy", typed]
    said = call("--two-player", stdin="\n".join(lines)).stdout.rpartition("hill:")[2]
    assert f"Open lines: {numbers}." in said


def test_plain_mode_reads_out_a_lessons_numbers_unless_the_task_is_unaided():
    said = call(stdin="lesson 7\n5\n6\n7\n4\n3").stdout
    aided, unaided = said.split("On your own")
    assert aided.count("Open lines: ") == 4
    assert "Open lines: nine in column 6, nine in column 7 and five in column 8." in aided
    assert unaided.index("That loses") < unaided.index("Open lines: ")


def test_the_analysis_board_draws_the_counts_that_explain_a_mistake():
    page = do(analysed(played("554")).stack, "<left>").page()
    assert page.marks.counts == {(4, 1): 6, (5, 3): 10, (6, 1): 6}
    assert [str(said) for said in page.coach] == [
        "You turned a win into a loss. Column 5 would have kept the win for you. Counting would"
        " have found column 5, on ten open lines."
    ]


def test_nothing_of_the_answer_is_drawn_until_it_is_found_or_asked_for():
    stack, review = walk()

    def marks():
        return review.page().marks

    def labels():
        return {column: label.short for column, label in marks().labels.items()}

    assert review.match.position.moves == "445"  # Amber played 5, and only 6 holds
    assert labels() == {5: "×"} and replace(marks(), labels={}, cursor=None) == Marks()
    do(stack, "4")
    assert labels() == {4: "?", 5: "×"} and replace(marks(), labels={}, cursor=None) == Marks()
    do(stack, "6")  # counting picks 4, so the words and the board leave it out
    assert labels() == {5: "×", 6: "★"} and not marks().counts
    do(stack, "<enter>")
    assert labels() == {6: "~"} and replace(marks(), labels={}, cursor=None) == Marks()
    do(stack, "answer")
    assert labels() == {5: "★", 6: "~", 7: "★"} and marks().line == ((6, 2), (7, 1))


def test_a_wrong_guess_shows_the_counts_but_not_the_column_that_they_pick():
    stack = begin(keep("5676", "two-player"))
    game_in_play(stack).resign()
    marks = do(stack, "review", "7").page().marks
    assert marks.counts and not marks.chosen and not marks.open_lines
    assert do(stack, "<h>").page().marks.chosen == (6, 2)


def test_a_disc_has_one_mark_in_the_list_the_graph_and_under_the_board():
    stack, board = walk()
    do(stack, "<a>", "<home>")
    listed = [step.mark and step.mark.sign for step in board.page().steps]
    assert listed == [None, None, "?", "×", None, "~", None]
    for column, sign in zip(LOST, listed, strict=True):
        page = board.page()
        assert page.marks.labels[int(column)].short.lstrip("WDL0123456789") == (sign or "")
        graph = Canvas(len(LOST), 1)
        draw_graph(graph, page.steps, page.present, Palette())
        assert graph.rows[0][page.present - 1].char == (sign or "▲")
        do(stack, "<right>")


def test_a_faultless_loser_is_sent_to_the_next_game_and_opens_it():
    stack = begin(keep("55556776767765655443221221189898896444433", "perfect", opener=1))
    assert said(stack, "review").endswith("so open the next game. Press\xa0n.")
    assert not is_taken(stack, "practise") and do(stack, "<n>").match.opener == 0
    assert said(stack, "review 1").endswith("so open the next game.")


def test_plain_mode_lists_past_games_newest_first_and_reviews_one():
    assert "No game has been finished yet." in call(stdin="past\n").stdout
    keep(LOST, "easy", opener=1).profile.close()
    keep("6655443", "hard", opener=1).profile.close()
    out = call(stdin="past\nreview 3\nreview 2\n").stdout
    listing, _, review = out.partition("There is no past game '3'.")
    rows = [line for line in listing.splitlines() if line[:2] in ("1.", "2.")]
    assert [row.split(" hill ")[1] for row in rows] == ["hard lost: 6655443", f"easy lost: {LOST}"]
    assert "Review, moment 1 of" in review and "Moves so far: 4 4 5\n" in review


def test_after_a_win_the_review_tells_how_and_asks_only_about_the_players_own_discs():
    stack = begin(keep(LOST, "easy"))
    assert said(stack, "<v>").startswith("Here is how you won it.")
    assert stack.top.page().marks.starred == (6, 1)
    stops = [(said(stack, "<enter>"), stack.top.tour.question) for _ in range(4)]
    assert [question and question.move.disc for _, question in stops] == [3, None, None, None]
    assert stops[1][0].startswith("This was your chance. Easy turned a draw into a loss.")
    assert stops[2][0].startswith("You took your chance.")
    assert stops[3][0].startswith("Here is how you won it.")
