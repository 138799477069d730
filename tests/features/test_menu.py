"""The menu, and the lists that it leads to."""

from datetime import date

import pytest
from support import BLUE_WINS, do, keep, pasting, piloted, window

from hillfour.core.progress import DoneToday
from hillfour.core.rules import CLASSIC, HILL
from hillfour.features.joins import begin
from hillfour.features.menu import Menu
from hillfour.features.train.training import Training
from hillfour.features.your_games.your_games import YourGames
from hillfour.page.text import Tone


def labels(box):
    return [row.label for row in box.rows()]


def choose(stack, *wanted):
    for label in wanted:
        [row] = [row for row in stack.top.rows() if row.label == label]
        do(stack, lambda _, row=row: row.action())
    return stack.top


def menu(session):
    stack = begin(session)
    stack.open(Menu(stack, None, print))
    return stack


def test_the_menu_names_the_summit_and_has_no_row_that_does_nothing():
    stack = menu(window())
    assert not {"Resign", "Settings"} & set(labels(stack.top)) and "Reset record" in labels(
        stack.top
    )
    assert "Your cards" not in labels(choose(stack, "The Summit"))
    assert "Resign" in labels(menu(keep("55")).top)


def test_analysis_offers_this_game_a_pasted_game_or_a_set_up():
    assert choose(menu(keep("55")), "Analysis", "This game").match.position.moves == "55"
    stack = menu(keep("55"))
    question = choose(stack, "Analysis", "A pasted game")
    board = do(stack, lambda _: question.submit("classic:4453"))
    assert board.game.named == "classic:4453" and stack.activities == [stack.game, board]
    stack = menu(window("classic", "casual"))
    choose(stack, "Analysis", "Set up a position")
    board = do(stack, "4", "<tab>", "5", "<enter>")
    assert board.game.was_set_up and stack.activities == [stack.game, board]


def test_train_lists_todays_puzzle_once():
    rows = Training(begin(window("classic", "casual"))).rows()
    [row] = [row for row in rows if row.label == "Today's puzzle"]
    assert row.is_suggested


def test_l_opens_a_lesson_of_the_game_on_show_and_new_here_goes_once_it_is_taken(config):
    stack = begin(window())
    assert "New here?" in str(do(stack, "<l>", "<escape>").page().note)
    assert do(stack, "<l>").lesson.rules == HILL
    for task in stack.top.lesson.tasks:
        do(stack, str((task.right or stack.top.match.position.legal_columns)[0]), "<enter>")
    assert not stack.top.page().note
    stack.profile.close()
    assert not (config / "game.json").exists() and not begin(window()).top.page().note
    assert do(begin(window("classic", "casual")), "<l>").lesson.rules == CLASSIC


def test_todays_work_is_done_only_in_the_game_that_was_worked_at():
    stack = begin(window())
    stack.profile.puzzles.keep_daily(date.today())
    for key in "12345":
        stack.profile.puzzles.keep_exercise(date.today(), DoneToday("puzzle", key, "hill"))

    def is_done(rules):
        return any("Today's work is done" in row.note for row in Training(stack, rules).rows())

    assert is_done(HILL) and not is_done(CLASSIC)


def test_your_games_has_your_turn_first_and_results_in_colour():
    keep(BLUE_WINS)
    keep(BLUE_WINS, opener=1)
    stack = begin(window())
    do(stack, pasting("hill:5/kemuto"), "yes", pasting("hill:5/basilo"), "yes", "5")
    do(stack, "play easy", "5", "new")
    rows = YourGames(stack).rows()
    assert [(row.short_label, row.detail) for row in rows] == [
        ("kemuto", "your turn"),
        ("easy", "2 discs"),
        ("basilo", "their turn"),
        ("easy", "lost"),
        ("easy", "won"),
    ]
    assert [row.tone for row in rows[3:]] == [Tone.BAD, Tone.GOOD]


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
async def test_your_games_shows_the_board_of_the_chosen_row(size):
    keep(BLUE_WINS)
    keep("4455667", "casual", game="classic")
    async with piloted(window("hill", "easy"), size) as pilot:
        await pilot.type("m")
        await pilot.choose("Your games")
        assert pilot.text().count("●") == 7
        await pilot.type("down")
        assert pilot.text().count("●") == len(BLUE_WINS)


async def test_a_long_list_of_games_leaves_room_for_its_scroll_bar():
    for _ in range(15):
        keep(BLUE_WINS, "two-player")
    do(begin(keep(BLUE_WINS[:-1])), "<h>", "<y>", BLUE_WINS[-1]).profile.close()
    async with piloted(window("hill", "easy"), (40, 15)) as pilot:
        await pilot.type("m")
        await pilot.choose("Your games")
        assert "won with help" in pilot.text()
