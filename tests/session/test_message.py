"""A game played by copy and paste."""

import pytest
from support import BLUE_WINS, do, is_taken, keep, listed, pasting, play, run, window

from hillfour.features.game.playing import begin
from hillfour.ui.render.page import Marks

CONTINUED, NOTHING_NEW, OVER = "played", "already on the board", "That game is over"
UNKNOWN, BEHIND, AGAINST_THE_COMPUTER = "No game of yours", "already past", "against the computer"
ASTRAY, YOURS, RESIGNED = "only at its last disc", "a move of yours", "has resigned"


def paste(stack, text):
    assert is_taken(stack, pasting(text)), stack.remark
    kinds = CONTINUED, NOTHING_NEW, OVER, UNKNOWN, BEHIND, AGAINST_THE_COMPUTER
    kinds += ASTRAY, YOURS, RESIGNED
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
    do(stack, "4")
    assert paste(stack, "hill:56544") is CONTINUED
    assert games(stack) == [("friend", "56544"), ("easy", "56")]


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
        "Start a game by message from it?",
        "Nothing has changed",
        "Yellow plays column 4, row 1",
        "\nclassic:yellow:44\nSend that to a friend",
        "Yellow plays column 5, row 1\nRed to play",
    ]:
        assert part in said
        said = said[said.index(part) :]


def by_message(*steps):
    """Each step is a column or a friend's line. Returns the stack, and what has been copied."""
    stack, copied = begin(window()), []
    stack.clipboard = copied.append
    do(stack, "play friend", *(pasting(step) if ":" in step else step for step in steps))
    return stack, copied


def test_each_disc_of_yours_is_copied_and_your_friends_cannot_be_dropped():
    stack, copied = by_message()
    assert "Paste your friend's answer" in str(stack.top.page(Marks(), 80).note)
    do(stack, "5")
    assert copied == ["hill:5"] and "Copied hill:5" in str(stack.remark)
    for slip in "5", "<enter>":
        assert not is_taken(stack, slip) and "your friend's turn" in str(stack.remark)
    page = stack.top.page(Marks(), 80)
    assert str(page.status) == "Waiting for Amber's line" and "Send hill:5 " in str(page.note)
    assert not stack.jobs() and stack.top.cursor is None
    do(stack, pasting("Sam: hill:56!"), "5", "undo", "redo")
    assert copied == ["hill:5", "hill:565", "hill:565"]


@pytest.mark.parametrize(
    ("line", "colour"), [("hill:5", "Amber"), ("hill:amber:5", "Blue"), ("classic:445", "Yellow")]
)
def test_an_empty_board_seats_you_to_answer_and_your_games_says_whose_turn_it_is(line, colour):
    stack, _ = by_message(line)
    do(stack, "play hard" if "hill" in line else "play sharp").profile.close()
    assert " friend     your turn, " in run("games").stdout
    said = run(stdin="resume 1\n5\n").stdout
    assert f"You are {colour}, against a friend by message" in said and f"\n{line}5\n" in said
    assert " friend     their turn, " in run("games").stdout


def test_the_record_and_the_review_are_yours_whatever_your_colour():
    steps = [c if at % 2 else f"hill:{BLUE_WINS[: at + 1]}" for at, c in enumerate(BLUE_WINS)]
    stack, _ = by_message(*steps)
    assert (stack.session.tally.wins, stack.session.tally.losses) == (0, 1)
    assert stack.profile.record.rating(stack.session.match.rules).games == 0
    banner = stack.top.page(Marks(), 80).banner
    assert "You 0" in banner[1].text and banner[1].ink == "them"
    assert do(stack, "review").analysis.review.player.name == "SECOND"
    do(stack, "start", "retry")
    assert stack.session.match.hotseat
    do(stack, "play friend", pasting("hill:7"), "resign", "new", "5")
    assert stack.session.match.shared == "hill:amber:5"


@pytest.mark.parametrize("line", ["hill:5654", "hill:56 blue resigned"])
def test_a_friends_line_does_not_move_for_you_unasked(line):
    stack, _ = by_message("5", "hill:56")
    assert paste(stack, line) is YOURS and stack.session.match.shared == "hill:56"
    assert do(stack, "yes").match.shared == line


def test_a_disc_that_was_sent_and_then_undone_needs_no_asking():
    stack, _ = by_message("5", "hill:56", "5", "undo")
    assert paste(stack, "hill:5654") is CONTINUED


def test_a_resignation_is_copied_and_ends_the_friends_game_once():
    stack, copied = by_message("hill:565", "resign")
    assert copied == ["hill:565 amber resigned"] and stack.session.tally.losses == 1
    stack.profile.close()
    assert "Amber resigned" in run("review", run("games").stdout).stdout
    stack, _ = by_message("4", "hill:44", "4")
    line = "Sam: hill:444 amber resigned."
    assert [paste(stack, line), paste(stack, line)] == [RESIGNED, NOTHING_NEW]
    assert paste(do(stack, "new").stack, line) is OVER
    assert (stack.session.tally.wins, stack.session.tally.losses) == (1, 1)


def test_a_resignation_ends_a_two_player_game_too():
    stack = begin(keep("56", "two-player"))
    assert paste(stack, "hill:565 blue resigned") is RESIGNED
    assert stack.session.match.result_key == "amber" and stack.session.tally.losses == 1


@pytest.mark.parametrize("on_show", [True, False])
@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ("5654", "hill:5656"),
        (BLUE_WINS[:-1] + "3", f"hill:{BLUE_WINS}"),
        ("566", "hill:5654"),
        ("565", "hill:56 amber resigned"),
    ],
)
def test_a_stray_last_disc_is_taken_back_on_a_yes_and_leaves_no_duplicate(moves, line, on_show):
    session = keep(moves, "two-player")
    stack = begin(session if on_show else window("hill", "easy"))
    before = games(stack)
    assert paste(stack, line) is ASTRAY and f"'s {moves[-1]}." in str(stack.remark)
    assert games(do(stack, "<escape>").stack) == before and not is_taken(stack, "yes")
    paste(stack, line)
    assert do(stack, "yes").match.shared == line
    stack.profile.close()
    assert listed() == [stack.session.match.position.moves]


def test_a_line_that_is_another_game_after_all_can_start_one():
    stack, _ = by_message("5", "hill:56", "5")
    assert paste(stack, "hill:566") is ASTRAY
    do(stack, "no", "yes")
    assert games(stack) == [("friend", "566"), ("friend", "565")]


def test_when_both_have_opened_one_can_give_way():
    stack, copied = by_message("4")
    assert paste(stack, "hill:5") is ASTRAY
    do(stack, "yes", "6")
    assert copied[-1] == "hill:56" and games(stack) == [("friend", "56")]


def test_an_old_line_or_a_first_disc_is_not_taken_for_a_stray_one():
    keep("4", "two-player"), keep("567", "two-player"), keep("565433", "two-player")
    stack = begin(window("hill", "two-player"))
    assert [paste(stack, "hill:565"), paste(stack, "hill:7")] == [BEHIND, CONTINUED]


def test_a_stray_disc_on_show_is_noticed_in_an_opening_that_was_played_before():
    keep(BLUE_WINS, "two-player")
    assert paste(begin(keep("223", "two-player")), "hill:221") is ASTRAY


def test_plain_mode_finds_the_line_in_a_message_but_not_in_a_studys_name():
    typed = "a\n5\nleave\nname 1 After hill:5\nplay friend\nplay this: hill:4.\n"
    said = run(stdin=typed + "open hill:4\na\nopen [10:42] Sam: classic:44 😀\nc\n").stdout
    assert said.count("Blue played 4") == 1 and "\nclassic:44\n" in said
    assert "After hill:5" in run("studies").stdout
