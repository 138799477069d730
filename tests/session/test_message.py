"""A game played by copy and paste."""

import pytest
from support import BLUE_WINS, is_taken, keep, pasting, play, run, window

from hillfour.features.game.playing import begin

CONTINUED, NOTHING_NEW, OVER = "played", "already on the board", "That game is over"
UNKNOWN, BEHIND, AGAINST_THE_COMPUTER = "No game of yours", "already past", "against the computer"


def paste(stack, text):
    assert is_taken(stack, pasting(text)), stack.remark
    kinds = CONTINUED, NOTHING_NEW, OVER, UNKNOWN, BEHIND, AGAINST_THE_COMPUTER
    (kind,) = (kind for kind in kinds if kind in str(stack.remark))
    return kind


def games(stack):
    """The game on show, and then those that wait."""
    session = stack.session
    matches = [session.match, *(game.match for game in session.waiting())]
    return [(match.opponent, match.position.moves) for match in matches]


def test_a_line_continues_the_waiting_game_that_is_furthest_on():
    keep("5", "two-player"), keep("565", "two-player")
    stack = begin(keep("44", "casual", game="classic"))
    assert paste(stack, "hill:5654") is CONTINUED
    after = [("two-player", "5654"), ("casual", "44"), ("two-player", "5")]
    assert games(stack) == after
    assert paste(stack, "hill:5654") is NOTHING_NEW
    assert paste(stack, "hill:565") is BEHIND
    assert games(stack) == after
    assert paste(stack, "hill:5654333") is CONTINUED and "3 new discs" in str(stack.remark)


def test_the_last_line_counts_once():
    keep(BLUE_WINS[:2], "two-player")
    stack = begin(keep(BLUE_WINS[:-1], "two-player"))
    line = f"hill:{BLUE_WINS}"
    assert [paste(stack, line), paste(stack, line)] == [CONTINUED, NOTHING_NEW]
    is_taken(stack, "new")
    assert paste(stack, line) is OVER and not is_taken(stack, "yes")
    assert stack.session.tally.games == 1


@pytest.mark.parametrize("answer", ["no", "redo"])
def test_a_paste_never_moves_against_the_computer_and_only_a_yes_takes_the_offer(answer):
    stack = begin(keep("56"))
    before = stack.session.match
    assert paste(stack, "hill:565") is AGAINST_THE_COMPUTER
    is_taken(stack, answer)
    assert not is_taken(stack, "yes")
    assert stack.session.match is before and not stack.profile.unsaved
    paste(stack, "hill:565")
    is_taken(stack, "yes")
    assert stack.session.match.counts
    assert paste(stack, "hill:56544") is CONTINUED
    assert games(stack) == [("two-player", "56544"), ("easy", "56")]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("hill:5", CONTINUED),
        ("hill:-", NOTHING_NEW),
        ("5", UNKNOWN),
        ("hill:amber:5", UNKNOWN),
        ("classic:5", UNKNOWN),
    ],
)
def test_an_empty_board_takes_only_a_line_that_names_its_game_and_opener(line, kind):
    assert paste(begin(window("hill", "two-player")), line) is kind


def test_a_line_puts_the_verdicts_away():
    stack = begin(play(window("hill", "two-player"), "5"))
    while not stack.session.hints.overlay:
        is_taken(stack, "hint")
    paste(stack, "hill:56")
    assert not stack.session.hints.overlay and not stack.jobs()


@pytest.mark.parametrize("text", ["see you [b]soon", "hill:59", "...o...\n...x...", "\x1b[2J"])
def test_anything_else_is_refused_and_changes_nothing(text):
    stack = begin(keep("5", "two-player"))
    assert not is_taken(stack, pasting(text))
    assert str(stack.remark).startswith("That is ") and str(stack.remark).isprintable()
    assert games(stack) == [("two-player", "5")]


def test_plain_mode_takes_a_line_that_names_its_game():
    typed = "44\nclassic:yellow:4\nn\nclassic:yellow:4\ny\n4\nc\nclassic:yellow:445\n"
    said = run("--plain", stdin=typed).stdout
    for part in [
        "'44' is not a column",
        "Start a two-player game from it?",
        "Nothing has changed",
        "Yellow plays column 4, row 1",
        "\nclassic:yellow:44\nSend that to a friend",
        "Yellow plays column 5, row 1\nRed to play",
    ]:
        assert part in said
        said = said[said.index(part) :]
