from datetime import date, datetime

import pytest
from command import call
from support import answer, daily_streak, do, searched, window

from hillfour import CLASSIC, HILL
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.puzzles import daily
from hillfour.ai.coach.topics import Basics
from hillfour.ai.limit import Limit
from hillfour.features.joins import begin
from hillfour.features.progress.standing import standing
from hillfour.features.train.board import remark
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.next_up import practise
from hillfour.features.train.puzzle_sets import PuzzleSet, SetPuzzle, by_theme
from hillfour.store.profile import Profile

DAY = date(2027, 1, 2)
PUZZLE = daily(HILL, DAY)  # 6 and 6 again solve it, and 8 loses in two moves


@pytest.fixture
def profile():
    return Profile(pytest.fail)


def test_a_solve_is_marked(profile):
    attempt = answer(SetPuzzle(profile, PUZZLE), "6")
    assert attempt.is_asking and not (attempt.missed or attempt.finished or attempt.is_solved)
    assert attempt.walk is None
    answer(attempt, "6")
    assert attempt.finished and attempt.is_solved and SetPuzzle(profile, PUZZLE).is_solved
    assert attempt.another().puzzle.grade == PUZZLE.grade and not attempt.another().is_solved


def test_a_miss_shows_its_refutation_and_is_taken_back(profile):
    attempt = answer(SetPuzzle(profile, PUZZLE), "8")
    assert attempt.missed and attempt.match.position.moves == PUZZLE.moves + "89"
    for _ in range(3):
        attempt.step(1)
    assert attempt.match.result == "loss"
    attempt.try_again()
    assert attempt.is_asking and attempt.match.position.moves == PUZZLE.moves


def test_with_the_answer_shown_it_is_not_marked_until_it_is_solved_afresh(profile):
    attempt = SetPuzzle(profile, PUZZLE)
    attempt.ask_for_help()
    assert "Look for a disc" in str(remark(searched(attempt))) and not attempt.had_help
    attempt.ask_for_help()
    searched(attempt)
    assert attempt.answer == (6,)
    answer(attempt, "8").try_again()
    answer(attempt, "66")
    assert attempt.finished and not attempt.is_solved and not profile.puzzles.results(HILL).solved
    attempt.try_again()
    assert answer(attempt, "66").is_solved


@pytest.mark.parametrize("first", ["", "miss", "nudge"])
def test_a_clean_solve_is_told_from_the_others(profile, first):
    attempt = SetPuzzle(profile, PUZZLE)
    if first == "miss":
        answer(attempt, "8").try_again()
    elif first:
        attempt.ask_for_help()
    assert str(remark(answer(attempt, "66"))).startswith("You end up")
    now = standing(profile, HILL)
    assert (now.solved, now.clean, daily_streak(profile)) == (1, int(not first), 0)


def test_only_todays_puzzle_makes_a_streak(profile, time_machine):
    time_machine.move_to(datetime(2027, 1, 5))
    answer(DailyPuzzle(profile, HILL, DAY), "66")
    assert not profile.puzzles.calendar().days
    time_machine.move_to(datetime(2027, 1, 2, 12).astimezone())
    for _ in range(2):
        answer(DailyPuzzle(profile, HILL, DAY), "66")
    assert daily_streak(profile) == 1


def test_the_next_puzzle_skips_the_solved_and_goes_round(profile):
    easy = PuzzleSet(HILL, "easy")
    first, second, *rest = (one for one in easy.puzzles if one.length == 2)

    def after(puzzle):
        return easy.next(profile, puzzle).puzzle

    assert [after(None), after(first), after(rest[-1])] == [first, second, first]
    profile.puzzles.keep_solved(HILL, first.moves)
    assert after(None) == after(rest[-1]) == second


def test_puzzles_by_theme_and_where_each_idea_is_practised(profile):
    for themed in by_theme(CLASSIC):
        assert themed.next(profile).another().puzzle.theme is themed.theme
    stack = begin(window())

    def opened(rules, topic):
        practise(stack, rules, topic)
        return stack.top

    assert opened(CLASSIC, Basics.OPENING).title == "The Summit: Classic"
    lesson = opened(HILL, Idea.POCKET).lesson
    assert Idea.POCKET.value in lesson.teaches
    stack.profile.puzzles.keep_lesson(lesson.key)
    assert opened(HILL, Idea.POCKET).exercise.source == "counting a pocket"
    counting = opened(HILL, Basics.OPEN_LINES).lesson
    stack.profile.puzzles.keep_lesson(counting.key)
    assert opened(HILL, Basics.OPEN_LINES).lesson is counting  # it has no puzzles
    assert opened(CLASSIC, Basics.THREES).exercise.source == "easy"


def solve(board):
    while not board.exercise.finished:
        exercise = board.exercise
        do(board.stack, str(exercise.right_column(exercise.position, Limit())))
    return board


def test_enter_gives_the_next_puzzle_with_the_run_so_far_until_an_answer_is_shown():
    stack = begin(window())
    DailyPuzzle.open(stack, HILL, DAY)
    seen, statuses = set(), []
    for _ in range(3):
        seen.add(stack.top.exercise.start)
        statuses.append(str(solve(stack.top).page().status))
        do(stack, "<enter>")
    assert statuses == ["A clean solve", "A clean solve: a run of 2", "A clean solve: a run of 3"]
    assert len(seen) == 3 and stack.top.page().place == ["at your level", "number 4"]
    do(solve(do(stack, "<h>", "<h>")).stack, "<enter>")
    assert str(solve(stack.top).page().status) == "A clean solve"
    assert do(stack, "<escape>") is stack.game


def test_in_plain_mode_too_enter_gives_the_next_puzzle():
    said = call("puzzle", "--date", str(DAY), stdin="6\n6\n\n").stdout
    assert said.partition("A clean solve")[2].count("You to play and win") == 1
