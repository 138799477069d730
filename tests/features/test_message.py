"""Where a friend's line goes: a test for each row of the manual's table."""

import json
import re
import shutil

import pytest
from command import call
from support import BLUE_WINS, TESTS, do, is_taken, keep, listed, pasting, play, tally, window

from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.ui.render.banner import banner

NEW_GAME = "Start a new game by message from it? y/n"
NEW_TAGGED_GAME = "Play it? y/n"
NEW_TWO_PLAYER_GAME = "Start a new two-player game from it? y/n"


def paste(stack, text):
    """What is said. A question ends in y/n, and nothing else does."""
    do(stack, pasting(text))
    said = str(stack.remark)
    assert said.endswith("y/n") == bool(stack.pending_question)
    return said


def games(stack):
    """The lines of the game on show, and then of those that wait."""
    return [
        game_in_play(stack).match.shared,
        *(game.match.shared for game in game_in_play(stack).others.waiting()),
    ]


def with_friends(*lines):
    """A sitting in which each of these lines has been sent, or has come. The last is on show."""
    stack = begin(window())
    for line in lines:
        first_line = re.sub(r"(\d)\d*", r"\1", line)
        do(stack, pasting(first_line), "yes")
        play(game_in_play(stack), re.search(r"\d(\d*)", line)[1])
    return stack


def test_a_tag_is_given_with_the_first_line_and_ends_every_line_after():
    said = call("--friend", "--seed", "1", stdin="5\nhill:56\n5\nc\nresign\n").stdout
    first, *lines = re.findall(r"(?m)^hill:.*", said)
    tag = re.fullmatch(r"hill:5/([a-z]{6})", first)[1]
    assert lines == [f"hill:565/{tag}", f"hill:565/{tag}", f"hill:565 blue resigned/{tag}"]
    game = json.loads(call("games", "--json").stdout)
    assert (game["tag"], game["resigned"]) == (tag, "blue")
    listing = call("games").stdout
    assert (
        listing.endswith(f" hill:565/{tag}\n") and "Blue resigned" in call("review", listing).stdout
    )
    assert tag not in call("--friend", "--seed", "1", stdin="5\n").stdout


def test_a_disc_goes_to_the_game_with_its_tag_and_to_no_other():
    keep("56", "two-player")
    stack = with_friends("hill:56/kemuto", "hill:56/basilo")
    do(stack, "play two-player", "5", "6")
    assert [paste(stack, "hill:565/KEMUTO") for _ in range(2)] == [
        "Your friend played 5.",
        "That move is already on the board.",
    ]
    assert games(stack) == ["hill:565/kemuto", "hill:56", "hill:56/basilo", "hill:56"]


def test_a_resignation_ends_its_own_game_and_counts_once():
    stack = with_friends("hill:56/kemuto", "hill:56/basilo")
    line = "Sam: hill:56 blue resigned/kemuto."
    assert paste(stack, line) == "Your friend has resigned."
    assert paste(do(stack, "new").stack, line) == "That game is over: you won it."
    assert games(stack)[1:] == ["hill:56/basilo"] and tally(game_in_play(stack)).wins == 1


def test_a_resignation_that_crossed_with_your_answer_ends_the_game_as_the_friend_has_it():
    stack = with_friends("hill:56/kemuto")
    assert paste(stack, "hill:5 blue resigned/kemuto") == "Your friend has resigned."
    assert games(stack) == ["hill:5 blue resigned/kemuto"]


def test_a_winning_line_counts_once_however_long_ago_it_came():
    stack = with_friends(f"hill:{BLUE_WINS[:-1]}/kemuto", f"hill:{BLUE_WINS[:-1]}/basilo")
    line = f"hill:{BLUE_WINS}/kemuto"
    assert paste(stack, line) == "Your friend played 4."
    stack.profile.close()
    session = window("hill", "two-player")
    for _ in range(101):
        play(session, BLUE_WINS).new_game()
    stack = begin(window("hill", "friend"))
    assert paste(stack, line) == "That game is over: your friend won it."
    assert tally(game_in_play(stack)).games == 1


@pytest.mark.parametrize(
    ("line", "why"),
    [("hill:565", "an old line"), ("hill:56", "your own line"), ("hill:5654", "your own line")],
)
def test_a_line_with_nothing_new_says_so_and_changes_nothing(line, why):
    stack = with_friends("hill:5654/kemuto", "hill:4/basilo")
    assert why in paste(stack, f"{line}/kemuto") and not stack.profile.unsaved
    assert games(stack) == ["hill:4/basilo", "hill:5654/kemuto"]


@pytest.mark.parametrize(
    ("line", "what"),
    [
        ("hill:566", "takes back your friend's 5 and your 4, and plays your friend's 6"),
        ("hill:56566", "takes back your 4, and plays your 6 and your friend's 6"),
        ("hill:565433", "plays your friend's 3 and your 3"),
        ("hill:4", "takes back the 4 discs 5654, and plays your friend's 4"),
        ("hill:5654 amber resigned", "resigns for you"),
        (
            "hill:56 blue resigned",
            "takes back your friend's 5 and your 4, and resigns for your friend",
        ),
    ],
)
def test_other_discs_or_a_move_of_yours_are_spelled_out_and_wait_for_a_yes(line, what):
    stack = with_friends("hill:5654/kemuto", "hill:4/basilo")
    before, line = games(stack), f"{line}/kemuto"
    for no in "no", "<escape>", "<left>":
        assert paste(stack, line) == f"In kemuto, that line {what}. Take it? y/n"
        assert games(do(stack, no).stack) == before and not is_taken(stack, "yes")
    paste(stack, line)
    assert games(do(stack, "yes").stack) == [line, "hill:4/basilo"]
    stack.profile.close()
    assert len(listed()) == 2


def test_a_disc_that_was_sent_and_then_undone_needs_no_asking():
    stack = do(with_friends("hill:56/kemuto"), "undo").stack
    assert "your own line" in paste(stack, "hill:56/kemuto")
    assert paste(stack, "hill:565/kemuto") == "2 new discs. Your friend played 5."


def test_a_line_finds_a_game_that_was_discarded_or_that_another_window_has_moved_on():
    stack = with_friends("hill:56/kemuto", "hill:56/basilo")
    do(stack, "discard 1").profile.close()
    other = do(begin(window()), pasting("hill:565/basilo"), "4")
    other.profile.close()
    assert paste(stack, "hill:56543/basilo") == "Your friend played 3."
    assert paste(stack, "hill:565/kemuto") == "Your friend played 5."
    assert games(stack) == ["hill:565/kemuto", "hill:56543/basilo"]
    assert not stack.profile.discarded()


def test_two_friends_who_open_at_once_get_two_games():
    stack = do(begin(window("hill", "friend")), "5").stack
    (mine,) = games(stack)
    assert paste(stack, "hill:5/kemuto").endswith(NEW_TAGGED_GAME)
    assert games(do(stack, "yes", "6").stack) == ["hill:56/kemuto", mine]
    assert paste(stack, "hill:56/basilo").endswith(NEW_TAGGED_GAME)


@pytest.mark.parametrize(
    ("line", "colour"),
    [("hill:5", "Amber"), ("hill:amber:5", "Blue"), ("classic:445", "Yellow"), ("hill:-", "Blue")],
)
def test_a_new_game_seats_you_to_answer_and_your_games_says_whose_turn_it_is(line, colour):
    stack = do(begin(window()), pasting(f"{line}/kemuto"), "yes").stack
    do(stack, "play hard" if "hill" in line else "play sharp").profile.close()
    assert " friend     your turn, " in call("games").stdout
    said = call(stdin="resume 1\n5\n").stdout
    assert f"You are {colour}, against a friend by message" in said
    assert f"\n{line.rstrip('-')}5/kemuto\n" in said
    assert " friend     their turn, " in call("games").stdout


def test_a_game_that_was_resigned_before_it_was_taken_up_still_counts():
    stack = begin(window())
    assert "Add it to your record?" in paste(stack, "hill:5 blue resigned/kemuto")
    assert tally(game_in_play(do(stack, "yes").stack)).wins == 1


def test_each_tag_of_a_message_is_taken_by_itself():
    stack = with_friends("hill:56/kemuto", "hill:56/basilo", "hill:56/dorifa")
    lines = "hill:4/zaneko hill:565/kemuto hill:569/dorifa hill:567/basilo hill:3/tupali"
    assert paste(stack, lines).endswith(NEW_TAGGED_GAME)
    assert {"hill:565/kemuto", "hill:567/basilo"} < set(games(stack))
    said = str(do(stack, "no", "yes").stack.remark)
    assert said.startswith(
        "In kemuto, your friend played 5. That is not a game: disc 3 cannot go in"
    )
    assert said.endswith("In basilo, your friend played 7. In tupali, your friend played 3.")
    assert len(games(stack)) == 4


def test_the_tag_of_another_kind_of_game_is_refused():
    stack = with_friends("hill:56/kemuto")
    assert "the tag of another game" in paste(stack, "classic:565/kemuto")
    assert games(stack) == ["hill:56/kemuto"]


@pytest.mark.parametrize("text", ["hill:565", "Sam: hill:565 31 Dec", "hill:565\n> hill:56/kemuto"])
def test_with_no_tag_one_disc_of_the_friends_is_played_unasked_in_the_only_game(text):
    stack = with_friends("hill:56/kemuto")
    assert paste(stack, text) == "Your friend played 5." and games(stack) == ["hill:565/kemuto"]


@pytest.mark.parametrize(
    "text", ["hill:56 Blue resigned? never", "hill:56 blue resigned", "hill:5654", "hill:4"]
)
def test_with_no_tag_anything_more_is_asked_about(text):
    stack = with_friends("hill:56/kemuto")
    assert paste(stack, text).endswith("Take it? y/n") and games(stack) == ["hill:56/kemuto"]


def test_with_no_tag_a_line_concerns_the_game_on_show_alone():
    stack = with_friends("hill:56/kemuto", "hill:56/basilo")
    assert paste(stack, "hill:565") == "In basilo, that line plays your friend's 5. Take it? y/n"
    assert games(do(stack, "yes").stack) == ["hill:565/basilo", "hill:56/kemuto"]
    assert "already on the board" in paste(stack, "hill:565")
    do(stack, "play easy")
    assert paste(stack, "hill:565").endswith(NEW_GAME)
    assert "That game is over" in paste(stack, f"hill:{BLUE_WINS}")


def test_with_no_tag_a_line_that_is_another_game_after_all_can_start_one():
    stack = with_friends("hill:5654/kemuto")
    assert "takes back your friend's 5 and your 4" in paste(stack, "hill:566")
    assert games(do(stack, "no", "yes").stack) == ["hill:566", "hill:5654/kemuto"]


@pytest.mark.parametrize("line", ["hill:5", "hill:4"])
def test_with_no_tag_an_opening_in_your_own_place_is_another_game(line):
    assert paste(do(begin(window("hill", "friend")), "5").stack, line).endswith(NEW_GAME)


@pytest.mark.parametrize("answer", ["no", "redo"])
def test_a_paste_never_moves_against_the_computer_and_only_a_yes_takes_the_offer(answer):
    stack = begin(keep("56"))
    before = game_in_play(stack).match
    assert "against the computer" in paste(stack, "hill:565")
    is_taken(stack, answer)
    assert not is_taken(stack, "yes")
    assert game_in_play(stack).match is before and not stack.profile.unsaved
    paste(stack, "hill:565")
    assert do(stack, "yes").match.counts and games(stack) == ["hill:565", "hill:56"]


@pytest.mark.parametrize("text", ["see you [b]soon", "hill:59", "...o...\n...x...", "\x1b[2J"])
def test_anything_else_is_refused_and_changes_nothing(text):
    stack = begin(keep("5", "two-player"))
    said = paste(stack, text)
    assert said.startswith("That is ") and said.isprintable()
    assert games(stack) == ["hill:5"]


@pytest.fixture
def untagged(config):
    """You have opened as Amber in column 3, with the release before tags."""
    shutil.copytree(TESTS / "samples" / "v4", config)
    return begin(window())


def by_message(stack):
    matches = game_in_play(stack).match, *game_in_play(stack).others.by_message()
    return [match.shared for match in matches if match.by_message]


def test_an_older_game_takes_the_tag_of_the_first_line_that_is_accepted(untagged):
    do(untagged, "play easy")
    assert paste(untagged, "hill:amber:3/basilo").endswith(NEW_TAGGED_GAME)
    assert paste(untagged, "hill:amber:34/kemuto") == "Is that line for your game hill:amber:3? y/n"
    assert by_message(do(untagged, "yes", "4").stack) == ["hill:amber:344/kemuto"]
    assert paste(untagged, "hill:amber:3445/basilo").endswith(NEW_TAGGED_GAME)


def test_an_older_game_stays_as_it_is_if_the_line_is_for_another(untagged):
    do(untagged, pasting("hill:amber:34/kemuto"), "no", "yes")
    assert by_message(untagged) == ["hill:amber:34/kemuto", "hill:amber:3"]


def test_an_older_game_takes_the_tag_of_the_first_line_that_is_sent(untagged):
    tag = do(untagged, lambda stack: stack.top.copy()).match.tag
    assert paste(untagged, f"hill:amber:34/{tag}") == "Your friend played 4."
    assert paste(do(untagged, "4").stack, "hill:amber:3445/basilo").endswith(NEW_TAGGED_GAME)


def test_an_older_game_that_both_friends_have_tagged_is_still_one_game(untagged):
    do(untagged, lambda stack: stack.top.copy()).profile.close()
    later = do(begin(window()), pasting("hill:amber:34/kemuto"), "yes").stack
    assert by_message(later) == ["hill:amber:34/kemuto"]


def test_a_two_player_board_takes_lines_and_keeps_no_tag():
    stack = begin(keep("565", "two-player"))
    assert paste(stack, "hill:5654") == "Amber played 4."
    assert "already on the board" in paste(stack, "hill:5654")
    assert paste(stack, "hill:565").endswith(NEW_TWO_PLAYER_GAME)
    assert paste(stack, "hill:5654333/kemuto") == "3 new discs. Blue played 3."
    assert games(stack) == ["hill:5654333"]


def test_a_two_player_board_at_the_same_discs_swallows_no_friends_line(untagged):
    do(untagged, "play two-player second", "3")
    assert paste(untagged, "hill:amber:3/basilo").endswith(NEW_TAGGED_GAME)
    assert paste(untagged, "hill:amber:34/kemuto").startswith("Is that line for your game")


def test_on_a_two_player_board_the_last_line_counts_once():
    stack = begin(keep(BLUE_WINS[:-1], "two-player"))
    line = f"hill:{BLUE_WINS}"
    assert paste(stack, line) == "Blue played 4." and "already" in paste(stack, line)
    for _ in range(2):
        assert "That game is over" in paste(do(stack, "new").stack, line)
    assert tally(game_in_play(stack)).games == 1


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("hill:5", "Blue played 5."),
        ("hill:-", "already on the board."),
        ("5", NEW_TWO_PLAYER_GAME),
        ("hill:amber:5", NEW_TWO_PLAYER_GAME),
        ("classic:5", NEW_TWO_PLAYER_GAME),
        ("hill:5/kemuto", NEW_TAGGED_GAME),
    ],
)
def test_an_empty_two_player_board_takes_only_a_line_that_names_its_game_and_opener(line, ending):
    assert paste(begin(window("hill", "two-player")), line).endswith(ending)


def test_a_resignation_ends_a_two_player_game_but_among_other_words_it_asks():
    stack = begin(keep("56", "two-player"))
    assert paste(stack, "hill:565 Blue resigned? never").endswith("for Blue. Take it? y/n")
    assert paste(stack, "hill:565 blue resigned") == "Blue has resigned."
    assert (
        game_in_play(stack).match.result_key == "amber" and tally(game_in_play(stack)).losses == 1
    )


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ("5654", "hill:5656"),
        (BLUE_WINS[:-1] + "3", f"hill:{BLUE_WINS}"),
        ("566", "hill:5654"),
        ("565", "hill:56 amber resigned"),
        ("5654", "hill:566"),
    ],
)
def test_a_two_player_board_takes_stray_discs_back_on_a_yes_and_leaves_no_duplicate(moves, line):
    stack = begin(keep(moves, "two-player"))
    assert f"'s {moves[-1]}, and " in paste(stack, line)
    assert games(do(stack, "<escape>").stack) == [f"hill:{moves}"] and not is_taken(stack, "yes")
    paste(stack, line)
    assert do(stack, "yes").match.shared == line
    stack.profile.close()
    assert listed() == [game_in_play(stack).match.position.moves]


def test_a_line_puts_the_verdicts_away():
    stack = begin(play(window("hill", "two-player"), "5"))
    while not game_in_play(stack).hints.overlay:
        is_taken(stack, "hint")
    paste(stack, "hill:56")
    assert not game_in_play(stack).hints.overlay and not stack.jobs()


def test_the_record_and_the_review_are_yours_whatever_your_colour():
    stack = with_friends(f"hill:{BLUE_WINS[:-1]}/kemuto")
    paste(stack, f"hill:{BLUE_WINS}/kemuto")
    assert (tally(game_in_play(stack)).wins, tally(game_in_play(stack)).losses) == (0, 1)
    assert stack.profile.record.rating(game_in_play(stack).match.rules).games == 0
    line = banner(stack.top.page(), 80)
    assert "You 0" in line[1].text and line[1].ink == "them"
    assert do(stack, "review").proofs.review.player.name == "SECOND"
    assert do(stack, "analysis", "start", "7").to_copy.shared == "hill:7"
    assert do(stack, "start", "retry").match.hotseat
    do(stack, pasting("hill:7/basilo"), "yes", "resign", "new", "5")
    assert (
        game_in_play(stack).match.named == "hill:amber:5"
        and game_in_play(stack).match.tag != "basilo"
    )


def test_plain_mode_takes_a_line_that_names_its_game():
    typed = "44\nclassic:yellow:4/kemuto\nn\nclassic:yellow:4/kemuto\ny\n4\nclassic:yellow:445\n"
    said = call("--plain", stdin=typed).stdout
    for part in [
        "'44' is not a column",
        f"{NEW_TAGGED_GAME}\nNothing has changed",
        "Your friend plays column 4, row 1",
        "row 2\nclassic:yellow:44/kemuto\nSend that to a friend",
        "Your friend plays column 5, row 1\nYour friend played 5.\nYou to play",
    ]:
        assert part in said
        said = said[said.index(part) :]


def test_plain_mode_finds_the_line_in_a_message_but_not_in_a_studys_name():
    typed = "a\n5\nleave\nname 1 After hill:5\nplay friend\nplay this: hill:4.\ny\n"
    said = call(stdin=typed + "open hill:4\na\nopen [10:42] Sam: classic:44 😀\nc\n").stdout
    assert said.count("Your friend played 4") == 1 and "\nclassic:44\n" in said
    assert "After hill:5" in call("studies").stdout


def test_a_past_game_against_the_computer_does_not_make_a_friends_line_old():
    keep(BLUE_WINS, "easy")
    stack = with_friends("hill:22/kemuto")
    assert paste(stack, "hill:221/kemuto") == "Your friend played 1."
    assert paste(stack, "hill:2/basilo").endswith(NEW_TAGGED_GAME)
    assert paste(do(stack, "no", "2").stack, "hill:22121") == "Your friend played 1."
