"""The card at the end of a game."""

import pytest
from command import call
from support import BLUE_WINS, HILL_DRAW, do, keep, piloted, window

from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.ui.display.view import View


def card(session):
    page = begin(session).top.page()
    return [str(page.status), *map(str, page.end_card.lines), page.end_card.next_step]


def test_a_first_win_is_cheered_and_leads_to_the_next_level():
    session = keep("4455667")
    assert card(session) == [
        "You beat Easy",
        "Your first win against Easy!",
        "Your rating is up 100, to 900.",
        "★ Your disc in column 6 made the winning three.",
        "play Medium",
    ]
    match = do(begin(session), "<enter>").match
    assert (match.opponent, match.position.moves, match.players_turn) == ("medium", "", True)


def test_a_later_win_has_the_streak_and_leads_to_the_rematch():
    keep(BLUE_WINS)
    session = keep(BLUE_WINS)
    assert card(session)[1] == "That is 2 wins running!"
    match = do(begin(session), "<enter>").match
    assert (match.opponent, match.opener, match.result) == ("easy", 1, None)


def test_a_loss_leads_to_the_review_and_a_draw_to_the_rematch():
    lost = keep(BLUE_WINS, opener=1)
    assert card(lost)[:2] == ["Easy beat you", "Your rating is down 100, to 700."]
    assert do(begin(lost), "<enter>").page().heading == "Review"
    assert card(keep(HILL_DRAW, "hard"))[::3] == ["A draw with Hard", "play again"]


def test_a_win_with_help_has_that_one_name_and_a_first_without_is_cheered_too():
    helped = keep(BLUE_WINS[:-1])
    stack = begin(helped)
    do(stack, "<h>", "<y>", BLUE_WINS[-1])
    screen = ["".join(dot.char for dot in row) for row in View(stack).lay_out(80, 24).canvas.rows]
    assert "with help" in screen[0] and "With help, your rating stays at 800." in card(helped)
    helped.profile.close()
    assert card(keep(BLUE_WINS))[1] == "Your first win here with no help!"


@pytest.mark.parametrize(
    ("opponent", "title"),
    [("perfect", "You beat Perfect"), ("rival", "You beat Rival"), ("two-player", "Blue wins")],
)
def test_with_no_next_level_a_first_win_leads_to_the_rematch(opponent, title):
    said = card(keep(BLUE_WINS, opponent))
    assert (said[0], said[-1]) == (title, "play again")


def test_a_game_that_ends_again_is_no_first_and_moves_no_rating():
    stack = begin(keep(BLUE_WINS))
    do(stack, "undo", "redo")
    title, disc, step = card(game_in_play(stack))
    assert (title, disc[0], step) == ("You beat Easy", "★", "play again")


@pytest.mark.parametrize("game", ["hill", "classic"])
def test_the_card_leaves_the_board_in_view_and_always_says_what_enter_does(game):
    view = View(begin(keep("4455667", game=game)))
    for width in 40, 59, 80, 120, 200:
        for height in 15, 16, 20, 21, 24, 28, 40, 66:
            layout = view.lay_out(width, height)
            rows = ["".join(dot.char for dot in row) for row in layout.canvas.rows]
            beneath = " ".join(" ".join(rows[layout.grid.floor + 1 :]).split())
            assert "You beat" in beneath and "is up" in beneath, (width, height)
            assert beneath.count("Enter") == 1 and "★" in "".join(rows[: layout.grid.floor])


async def test_a_second_enter_does_not_skip_the_card():
    session = keep("445566")
    async with piloted(session) as pilot:
        await pilot.type("left", "enter")
        await pilot.type("x", "enter")
        await pilot.see("You beat Easy")
        assert session.match.opponent == "easy"


def test_plain_mode_says_the_card_and_takes_enter():
    keep("445566")
    said = call(stdin="7\n\n").stdout
    assert "You beat Easy.\nYour first win against Easy!\nYour rating is up 100, to 900.\n" in said
    assert "Your disc 5, in column 6, made the winning three.\nPress Enter to play Medium." in said
    assert "against medium" in said and window().match.opponent == "medium"
