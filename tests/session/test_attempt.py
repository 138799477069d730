from datetime import date

import pytest

from hillfour import HILL
from hillfour.ai.coach.puzzles import daily
from hillfour.session.attempt import Attempt
from hillfour.session.profile import Profile
from hillfour.session.work import finish

PUZZLE = daily(HILL, date(2027, 1, 2))  # 6 and 6 again solve it, and 8 loses in two moves


@pytest.fixture
def profile():
    return Profile(pytest.fail)


def answer(attempt, columns):
    for column in columns:
        work = attempt.play(int(column))
        assert not attempt.players_turn
        finish(work)
    return attempt


def test_a_solve_is_marked(profile):
    attempt = answer(Attempt(profile, PUZZLE), "6")
    assert attempt.players_turn and not (attempt.missed or attempt.finished or attempt.marked)
    assert not attempt.see_on()
    answer(attempt, "6")
    assert attempt.finished and attempt.marked and Attempt(profile, PUZZLE).marked
    assert attempt.next().puzzle.grade == PUZZLE.grade and not attempt.next().marked


def test_a_miss_shows_its_refutation_and_is_taken_back(profile):
    attempt = answer(Attempt(profile, PUZZLE), "8")
    assert attempt.missed and attempt.match.position.moves == PUZZLE.moves + "89"
    assert [attempt.see_on() for _ in range(3)] == [True, True, False]
    assert attempt.match.result == "loss"
    attempt.try_again()
    assert attempt.players_turn and attempt.match.position.moves == PUZZLE.moves


def test_with_the_answer_shown_it_is_not_marked_until_it_is_solved_afresh(profile):
    attempt = Attempt(profile, PUZZLE)
    finish(attempt.ask_for_help())
    assert attempt.answer == 6
    answer(attempt, "8").try_again()
    answer(attempt, "66")
    assert attempt.finished and not attempt.marked and not profile.solved(HILL)
    attempt.try_again()
    assert answer(attempt, "66").marked
