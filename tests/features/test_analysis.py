import pytest
from support import analysed, at, board_of, is_taken, played, window

from hillfour import IllegalMove
from hillfour.ai.limit import Limit
from hillfour.features.joins import begin
from hillfour.stack.jobs import finish

GAME = "4455667"


def reviewed():
    analysis = analysed(played(GAME, "two-player"), review=True)
    assert analysis.work() is None
    finish(analysis.go_over)
    return analysis


def test_it_opens_on_the_turning_point_unless_the_player_has_moved():
    assert reviewed().at == 5 and reviewed().move.is_blunder
    for review, at_first in (True, 2), (False, None):
        analysis = analysed(played(GAME), review=review)
        if at_first:
            analysis.go(at_first)
        finish(analysis.go_over)
        assert analysis.at == (at_first or 7)


def test_steps_and_moments_stop_at_the_ends_and_faults_go_round():
    analysis = reviewed()

    def places(*moves):
        return [(move(), analysis.at)[1] for move in moves]

    assert places(analysis.next_fault, analysis.next_fault, analysis.next_fault) == [2, 3, 5]
    assert places(*[analysis.previous_stop] * 2, *[analysis.next_stop] * 3) == [3, 3, 5, 7, 7]
    assert places(lambda: analysis.go(-9), lambda: analysis.go(99)) == [0, 7]
    assert analysis.play_on() is None


@pytest.mark.parametrize("found", range(len(GAME) + 1))
@pytest.mark.parametrize(("review", "jumps", "ends_at"), [(False, [-1], 5), (True, [1, -1, -1], 3)])
def test_a_jump_goes_to_the_same_disc_however_soon_it_is_asked_for(found, review, jumps, ends_at):
    stack = begin(window())
    is_taken(stack, board_of(played(GAME, "two-player"), review=review))
    findings = list(stack.top.analysis.go_over(Limit()))
    for finding in findings[:found]:
        finding()
    assert all(is_taken(stack, "<down>" if by > 0 else "<up>") for by in jumps)
    for finding in findings[found:]:
        finding()
    assert stack.top.analysis.at == ends_at


def test_a_step_takes_the_place_of_a_jump_that_is_still_waiting():
    analysis = analysed(played(GAME))
    analysis.next_fault()
    analysis.go(6)
    finish(analysis.go_over)
    assert analysis.at == 6


def test_variations_are_kept_walked_and_deleted_and_the_game_stays():
    analysis = reviewed()
    for start, columns in (2, "33"), (3, "4"), (2, "332"), (0, "44"):
        analysis.go(start)
        for column in columns:
            analysis.play(int(column))
    assert analysis.study.lines == [GAME, "44332", "4434"] and analysis.branches == [5, 3]
    analysis.play(3)
    assert analysis.forks == [2, 3]
    walked = []
    for discs in 3, 3, 4, 4:
        analysis.go(discs)
        analysis.other_line()
        walked.append((analysis.line, analysis.at))
    assert walked == [(GAME, 3), ("44332", 3), ("4434", 4), ("44332", 4)]
    analysis.delete()
    assert (analysis.line, analysis.at, analysis.study.lines) == ("4434", 3, [GAME, "4434"])
    with pytest.raises(IllegalMove):
        analysis.play(9)


def test_verdicts_and_the_reason_follow_the_position():
    analysis = reviewed()
    analysis.play(7)
    assert analysis.hint is None
    finish(analysis.work())
    assert list(analysis.hint.verdicts) == [6, 7, 8] and analysis.move_at(6).played == 7
    assert analysis.work() is None


def test_on_a_tie_the_best_line_starts_with_the_move_that_was_played():
    for played_move in "3", "6":
        analysis = analysed(played(f"4455{played_move}", game="classic"))
        analysis.go(4)
        finish(analysis.best_line())
        assert analysis.line[4] == played_move and at(analysis.line, "classic").outcome


def test_playing_on_keeps_the_seats_or_gives_you_the_move():
    analysis = analysed(played("565", "hard"))
    again, other = analysis.play_on(), analysis.play_on("easy")
    assert again.practice and again.computer_to_play and again.opponent == "hard"
    assert other.practice and other.players_turn and not other.undo()
