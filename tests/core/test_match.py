from support import BLUE_WINS, at, played

from hillfour.core.match import THEM, Match
from hillfour.core.record import Tally


def test_undo_goes_back_to_your_turn():
    for moves, left in ("5656", "56"), ("565", "56"), (BLUE_WINS, BLUE_WINS[:-1]):
        match = played(moves).undo()
        assert (match.position.moves, match.assisted) == (left, True)


def test_undo_keeps_the_computers_opening():
    match = played("565", opener=THEM).undo()
    assert not match.undo()
    assert match.position.moves == "5"


def test_two_players_undo_one_disc():
    match = played("565", "two-player").undo()
    assert match.position.moves == "56"


def test_redo_lasts_until_a_different_move():
    match = played("565656").undo().undo().undo().redo()
    assert match.position.moves == "56"
    assert match.play(5).undone == "656"
    assert not match.play(5).play(4).redo()


def test_a_rematch_changes_the_opener():
    match = played("5").rematch()
    assert match.computer_to_play
    assert match.colour(match.position.turn) == "Amber"
    assert not match.rematch().computer_to_play


def test_from_a_position_you_take_the_side_to_move_off_the_record():
    match = Match.from_position(at("565"), "hard")
    assert match.colour(match.position.turn) == "Blue"
    assert not (match.computer_to_play or match.counts or match.undo())
    match = Match.from_position(at("565"), "two-player")
    assert match.colour(match.position.turn) == "Amber"


def test_the_result_follows_the_seats():
    assert played(BLUE_WINS).result == "win"
    assert played(BLUE_WINS, opener=THEM).result == "loss"


def test_streaks():
    tally = Tally()
    for result in "win", "win", "draw", "win", "loss", "win":
        tally = tally.after(result, assisted=tally.games > 2)
    assert tally == Tally(wins=4, losses=1, draws=1, assisted=2, streak=1, best_streak=2, slump=0)


def test_undo_and_redo_keep_to_their_game_and_turn():
    match = played("1717", "two-player", game="classic")
    assert match.undo().undo().redo().position == at("171", "classic")


def test_a_retry_keeps_the_seats_and_undo_stops_at_its_start():
    retry = Match.from_position(at("565"), "easy", THEM)
    assert (retry.opener, retry.opponent, retry.undo()) == (THEM, "easy", None)


def test_a_draw_ends_a_streak():
    assert Tally(wins=2, streak=2).after("draw", False).streak == 0


def test_whoever_is_to_play_resigns_but_never_the_computer():
    for opponent, result in ("two-player", "win"), ("easy", "loss"):
        match = played("5", opponent).resign()
        assert match.result == result and not match.computer_to_play
        assert match.undo() == played("5", opponent)
