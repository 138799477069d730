from datetime import date

import pytest

from hillfour import CLASSIC, HILL
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.puzzles import daily
from hillfour.ai.coach.topics import Basics
from hillfour.features.progress.standing import daily_streak, standing
from hillfour.features.train.attempt import Attempt
from hillfour.features.train.puzzle_sets import Collection, by_theme, practice
from hillfour.session.work import finish
from hillfour.store.profile import Profile
from hillfour.ui.words.puzzles import remark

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
    assert attempt.ask_for_help() is None and "Think of" in str(remark(attempt))
    finish(attempt.ask_for_help())
    assert attempt.answer == 6
    answer(attempt, "8").try_again()
    answer(attempt, "66")
    assert attempt.finished and not attempt.marked and not profile.puzzles.results(HILL).solved
    attempt.try_again()
    assert answer(attempt, "66").marked


@pytest.mark.parametrize("first", ["", "miss", "nudge"])
def test_a_clean_solve_is_told_from_the_others(profile, first):
    attempt = Attempt(profile, PUZZLE)
    if first == "miss":
        answer(attempt, "8").try_again()
    elif first:
        attempt.ask_for_help()
    assert str(remark(answer(attempt, "66"))).startswith("Solved! Blue ")
    now = standing(profile, HILL)
    assert (now.solved, now.clean, daily_streak(profile)) == (1, int(not first), 0)


def test_only_todays_puzzle_makes_a_streak(profile):
    answer(Attempt(profile, PUZZLE, day=date(2020, 1, 1)), "66")
    assert daily_streak(profile) == 0
    for _ in range(2):
        answer(Attempt(profile, PUZZLE, day=date.today()), "66")
    assert daily_streak(profile) == 1


def test_the_next_puzzle_skips_the_solved_and_goes_round(profile):
    easy = Collection(HILL, "easy")
    first, second, *rest = (one for one in easy.puzzles(profile) if one.length == 2)
    assert (easy.next(profile), easy.next(profile, first)) == (first, second)
    assert easy.next(profile, rest[-1]) == first
    profile.puzzles.keep_solved(HILL, first.moves)
    assert easy.next(profile) == easy.next(profile, rest[-1]) == second


def test_puzzles_by_theme_and_where_each_idea_is_practised(profile):
    for themed in by_theme(CLASSIC):
        assert Attempt.first_of(profile, themed).next().puzzle.theme is themed.theme
    assert Idea.POCKET.value in practice(profile, HILL, Idea.POCKET).teaches
    profile.puzzles.keep_lesson(practice(profile, HILL, Idea.POCKET).key)
    assert practice(profile, HILL, Idea.POCKET) == Collection(HILL, theme=Idea.POCKET)
    assert practice(profile, CLASSIC, Basics.THREES) == Collection(CLASSIC, "easy")
