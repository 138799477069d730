"""A game played by copy and paste."""

import pytest
from support import BLUE_WINS, keep, play, run, window

from hillfour.features.anywhere import Sitting
from hillfour.features.game.message import Kind
from hillfour.features.offers import Command


def paste(sitting, text):
    assert sitting.do(Command.PASTE, text), sitting.remark
    return sitting.remark.kind


def games(sitting):
    """The game on show, and then those that wait."""
    session = sitting.session
    matches = [session.match, *(game.match for game in session.waiting())]
    return [(match.opponent, match.position.moves) for match in matches]


def test_a_line_continues_the_waiting_game_that_is_furthest_on():
    keep("5", "two-player"), keep("565", "two-player")
    sitting = Sitting(keep("44", "casual", game="classic"))
    assert paste(sitting, "hill:5654") is Kind.CONTINUED
    after = [("two-player", "5654"), ("casual", "44"), ("two-player", "5")]
    assert games(sitting) == after
    assert paste(sitting, "hill:5654") is Kind.NOTHING_NEW
    assert paste(sitting, "hill:565") is Kind.BEHIND
    assert games(sitting) == after
    assert paste(sitting, "hill:5654333") is Kind.CONTINUED and sitting.remark.added == 3


def test_the_last_line_counts_once():
    keep(BLUE_WINS[:2], "two-player")
    sitting = Sitting(keep(BLUE_WINS[:-1], "two-player"))
    line = f"hill:{BLUE_WINS}"
    assert [paste(sitting, line), paste(sitting, line)] == [Kind.CONTINUED, Kind.NOTHING_NEW]
    sitting.do(Command.NEW_GAME)
    assert paste(sitting, line) is Kind.OVER and not sitting.takes(Command.ACCEPT)
    assert sitting.session.tally.games == 1


@pytest.mark.parametrize("answer", [Command.DECLINE, Command.REDO])
def test_a_paste_never_moves_against_the_computer_and_only_a_yes_takes_the_offer(answer):
    sitting = Sitting(keep("56"))
    before = sitting.session.match
    assert paste(sitting, "hill:565") is Kind.AGAINST_THE_COMPUTER
    sitting.do(answer)
    assert not sitting.do(Command.ACCEPT)
    assert sitting.session.match is before and not sitting.session.profile.unsaved
    paste(sitting, "hill:565")
    sitting.do(Command.ACCEPT)
    assert sitting.session.match.counts
    assert paste(sitting, "hill:56544") is Kind.CONTINUED
    assert games(sitting) == [("two-player", "56544"), ("easy", "56")]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("hill:5", Kind.CONTINUED),
        ("hill:-", Kind.NOTHING_NEW),
        ("5", Kind.UNKNOWN),
        ("hill:amber:5", Kind.UNKNOWN),
        ("classic:5", Kind.UNKNOWN),
    ],
)
def test_an_empty_board_takes_only_a_line_that_names_its_game_and_opener(line, kind):
    assert paste(Sitting(window("hill", "two-player")), line) is kind


def test_a_line_puts_the_verdicts_away():
    sitting = Sitting(play(window("hill", "two-player"), "5"))
    while not sitting.session.hints.overlay:
        sitting.do(Command.HINT)
    paste(sitting, "hill:56")
    assert not sitting.session.hints.overlay and not sitting.jobs()


@pytest.mark.parametrize("text", ["see you [b]soon", "hill:59", "...o...\n...x...", "\x1b[2J"])
def test_anything_else_is_refused_and_changes_nothing(text):
    sitting = Sitting(keep("5", "two-player"))
    assert not sitting.do(Command.PASTE, text)
    assert str(sitting.remark).startswith("that is ") and str(sitting.remark).isprintable()
    assert games(sitting) == [("two-player", "5")]


def test_plain_mode_takes_a_line_that_names_its_game():
    typed = "44\nclassic:yellow:4\nn\nclassic:yellow:4\ny\n4\nc\nclassic:yellow:445\n"
    said = run("--plain", stdin=typed).stdout
    for part in [
        "'44' is not a column",
        "Start a two-player game from it?",
        "Nothing has changed",
        "Yellow plays column 4, row 1",
        "\nclassic:yellow:44\nSend that line to a friend",
        "Yellow plays column 5, row 1\nRed to play",
    ]:
        assert part in said
        said = said[said.index(part) :]
