import pytest
from command import call
from support import BLUE_WINS, at, do, is_taken, keep, play, retry, saved, search_due, tally, window

from hillfour import CLASSIC, HILL
from hillfour.features.game.board import game_in_play
from hillfour.features.game.opponents import Opponents
from hillfour.features.joins import begin
from hillfour.stack.jobs import finish


def may_review(session):
    return is_taken(begin(session), "review")


def offers_lesson(session):
    return "New here?" in str(begin(session).board.page().note)


def test_the_hint_cycle():
    session = keep("56", "friend")
    hints = session.hints
    assert search_due(session) is None and not session.match.assisted
    assert session.ask_for_help()
    finish(search_due(session))
    assert (hints.hint.column, hints.overlay, session.match.assisted) == (5, False, True)
    session.ask_for_help()
    assert hints.overlay and search_due(session) is None and list(hints.verdicts) == [5, 6, 7]
    play(session, "77")
    assert hints.overlay and not hints.hint and not hints.verdicts
    finish(search_due(session))
    assert list(hints.verdicts) == [6, 7, 8]
    session.ask_for_help()
    session.play(7)
    assert not hints.overlay and search_due(session) is None


def test_a_hint_is_for_one_turn_and_the_overlay_for_one_game():
    session = keep("56", "two-player")
    session.ask_for_help()
    session.play(5)
    assert search_due(session) is None
    session.ask_for_help()
    session.ask_for_help()
    finish(search_due(session))
    session.new_game()
    assert not session.hints.overlay
    session.ask_for_help()
    finish(search_due(session))
    assert len(session.hints.verdicts) == 9


def test_there_is_no_hint_in_the_computers_turn_or_after_the_game():
    for moves in "5", BLUE_WINS:
        session = keep(moves)
        assert not session.ask_for_help() and not session.match.assisted


def test_the_computer_replies_only_in_its_turn_and_repeats_under_a_seed():
    def replies(seed):
        session = window("hill", "easy", seed=seed)
        assert search_due(session) is None
        for _ in range(3):
            session.play(session.match.position.legal_columns[0])
            finish(search_due(session))
        return session.match.position.moves

    assert replies(1) == replies(1) and len({replies(seed) for seed in range(9)}) > 1
    assert len(replies(1)) == 6


def test_practice_and_recorded_are_different_things():
    session = keep(BLUE_WINS[:-1])
    assert (session.match.practice, session.match.recorded, may_review(session)) == (False,) * 3
    session.play(4)
    assert (session.match.practice, session.match.recorded) == (False, True)
    assert may_review(session) and tally(session).wins == 1
    retry(session, 0)
    assert not may_review(session)
    play(session, BLUE_WINS)
    assert (session.match.practice, session.match.recorded, tally(session).wins) == (True, False, 1)


def test_a_retry_parks_the_unfinished_game():
    session = keep("56")
    for _ in range(2):
        retry(session, 0)
    session.new_game()
    assert (session.match.position.moves, session.parked) == ("56", None)


def test_flags_choose_the_game_and_the_last_opponent_stays():
    assert offers_lesson(window())
    keep("56", "hard")
    assert window().match.position == at("56") and not offers_lesson(window())
    assert (window("hill").match.opponent, window("hill").match.position.discs) == ("hard", 0)
    assert window("classic").match.opponent == "casual"
    keep(BLUE_WINS, "medium")
    assert (window().match.opponent, window().match.position.discs) == ("medium", 0)


def test_only_a_change_of_opponent_starts_a_new_game():
    session = keep("56")
    session.choose_opponent(HILL, "easy")
    assert session.match.position.moves == "56"
    session.choose_opponent(CLASSIC, "sharp")
    assert (session.match.position, session.match.opponent) == (at("", "classic"), "sharp")


def test_undo_and_redo_are_saved():
    session = keep("56", "two-player")
    for step, done, moves in (
        (session.redo, False, "56"),
        (session.undo, True, "5"),
        (session.redo, True, "56"),
    ):
        assert step() is done
        session.profile.close()
        assert window().match.position.moves == moves


def test_the_opener_is_chosen_where_the_opponent_is():
    stack = begin(keep("56", "easy"))

    def choose(*labels):
        stack.open(Opponents(stack, HILL))
        for label in labels:
            next(row for row in stack.top.rows() if row.label == label).action()
        return stack.top.match.opponent, stack.top.match.opener, stack.top.match.position.moves

    assert choose("Who opens", "Who opens", "Easy") == ("easy", 0, "56")
    assert choose("Who opens", "Easy") == ("easy", 1, "") and stack.top.match.computer_to_play
    assert choose("Hard") == ("hard", 1, "")
    assert [game.match.position.moves for game in game_in_play(stack).others.waiting()] == ["56"]


@pytest.mark.parametrize(("order", "opener"), [("", 0), ("first", 0), (" Second", 1)])
def test_plain_mode_chooses_the_opener_too(order, opener):
    stack = begin(keep("56", "hard", opener=1))
    assert is_taken(stack, f"play easy {order}") and stack.top.match.opener == opener
    assert is_taken(stack, "play medium third") and stack.top.match.opponent == "easy"


@pytest.mark.parametrize(("before", "after"), [("perfect", "perfect"), ("hard", "casual")])
def test_plain_mode_changes_the_game_and_keeps_the_one_in_play(before, after):
    stack = begin(keep("56", before))
    assert is_taken(stack, "game chess") and stack.top.match.position.moves == "56"
    assert is_taken(stack, "game hill") and stack.top.match.position.moves == "56"
    assert is_taken(stack, "game  Classic")
    assert (stack.top.match.rules, stack.top.match.opponent) == (CLASSIC, after)
    assert [game.match.position.moves for game in game_in_play(stack).others.waiting()] == ["56"]


@pytest.mark.parametrize("agreeing", ["y", "h"])
def test_plain_modes_first_hint_says_what_it_costs_before_it_costs_it(config, agreeing):
    keep("55")
    said = call(stdin="h\nn\n").stdout
    assert "With help, a win will not be rated. Show a hint? y/n" in said
    assert "keeps the win" not in said and not saved(config)["assisted"]
    assert "keeps the win" in call(stdin=f"h\n{agreeing}\n").stdout and saved(config)["assisted"]


def test_an_overlay_that_is_still_free_says_what_the_first_disc_will_cost():
    board = do(begin(window("hill", "easy")), "<h>", "<h>")
    assert not board.match.assisted
    assert all("a win will not be rated" in str(legend) for legend in board.page().legends)
