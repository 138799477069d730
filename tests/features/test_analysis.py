import pytest
from support import analysed, at, do, hint_on, is_taken, played, settle

from hillfour import IllegalMove
from hillfour.ai.limit import Limit
from hillfour.stack.jobs import finish

GAME = "4455667"


def reviewed():
    board = analysed(played(GAME, "two-player"), finds_the_turn=True)
    assert len(board.jobs()) == 1  # no place is worth a search until the turn has been found
    settle(board.stack)
    return board


def test_it_opens_on_the_turning_point_unless_the_player_has_moved():
    board = reviewed()
    assert board.place.at == 5 and board.proofs.next_move(board.place).is_blunder
    for finds_the_turn, at_first in (True, 2), (False, None):
        board = analysed(played(GAME), finds_the_turn=finds_the_turn)
        if at_first:
            board.variations.go(at_first)
        settle(board.stack)
        assert board.place.at == (at_first or 7)


def test_steps_and_moments_stop_at_the_ends_and_faults_go_round():
    stack = reviewed().stack

    def places(*commands):
        return [do(stack, command).place.at for command in commands]

    assert places("fault", "fault", "fault") == [2, 3, 5]
    assert places("<up>", "<up>", "<down>", "<down>", "<down>") == [3, 3, 5, 7, 7]
    assert places("start", "back", "end", "next") == [0, 0, 7, 7]
    assert not is_taken(stack, "retry")


@pytest.mark.parametrize("found", range(len(GAME) + 1))
@pytest.mark.parametrize(("review", "jumps", "ends_at"), [(False, [-1], 5), (True, [1, -1, -1], 3)])
def test_a_jump_goes_to_the_same_disc_however_soon_it_is_asked_for(found, review, jumps, ends_at):
    board = analysed(played(GAME, "two-player"), finds_the_turn=review)
    findings = list(board.jobs()[0].work(Limit()))
    for finding in findings[:found]:
        finding()
    assert all(is_taken(board.stack, "<down>" if by > 0 else "<up>") for by in jumps)
    for finding in findings[found:]:
        finding()
    assert board.place.at == ends_at


def test_a_step_takes_the_place_of_a_jump_that_is_still_waiting():
    stack = analysed(played(GAME)).stack
    assert is_taken(stack, "fault") and do(stack, "back").place.at == 6


def test_variations_are_kept_walked_and_deleted_and_the_game_stays():
    variations = reviewed().variations
    for start, columns in (2, "33"), (3, "4"), (2, "332"), (0, "44"):
        variations.go(start)
        for column in columns:
            variations.play(int(column))
    assert variations.study.lines == [GAME, "44332", "4434"] and variations.branches == [5, 3]
    variations.play(3)
    assert variations.forks == [2, 3]
    walked = []
    for discs in 3, 3, 4, 4:
        variations.go(discs)
        variations.other_line()
        walked.append((variations.place.line, variations.place.at))
    assert walked == [(GAME, 3), ("44332", 3), ("4434", 4), ("44332", 4)]
    variations.delete()
    assert (variations.place.line, variations.place.at) == ("4434", 3)
    assert variations.study.lines == [GAME, "4434"]
    with pytest.raises(IllegalMove):
        variations.play(9)


def test_verdicts_and_the_reason_follow_the_position():
    board = reviewed()
    board.play(7)
    assert hint_on(board) is None
    settle(board.stack)
    assert list(hint_on(board).verdicts) == [6, 7, 8]
    assert board.proofs.move(board.place.line, 6).played == 7


def test_on_a_tie_the_best_line_starts_with_the_move_that_was_played():
    for played_move in "3", "6":
        stack = analysed(played(f"4455{played_move}", "two-player", game="classic")).stack
        is_taken(stack, "back")
        is_taken(stack, "best")
        finish(stack.top.jobs()[-1].work)
        line = stack.top.place.line
        assert line[4] == played_move and at(line, "classic").outcome


def test_a_step_cancels_the_search_for_best_play():
    stack = reviewed().stack
    assert is_taken(stack, "best") and do(stack, "back").variations.study.lines == [GAME]


def test_playing_on_keeps_the_seats_or_gives_you_the_move():
    def playing_on(command):
        stack = analysed(played("565", "hard")).stack
        assert is_taken(stack, command)
        return stack.top.match

    again, other = playing_on("retry"), playing_on("play Easy")
    assert again.practice and again.computer_to_play and again.opponent == "hard"
    assert other.practice and other.players_turn and not other.undo()
