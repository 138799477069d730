"""Train, the calendar and what is remembered of a try."""

import json
import shutil
from datetime import date, datetime, timedelta
from itertools import permutations

import pytest
from command import call
from support import (
    TESTS,
    answer,
    at,
    daily_streak,
    do,
    is_taken,
    keep,
    piloted,
    searched,
    settle,
    window,
)

from hillfour import CLASSIC, HILL, analyze
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.topics import Basics, topic_named
from hillfour.ai.limit import Limit
from hillfour.ai.schedule import reschedule
from hillfour.core.progress import DoneToday, OwnPuzzle, ReviewedGame
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.features.game.past_faults import catch_up
from hillfour.features.joins import begin
from hillfour.features.lessons import lessons_in
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.train.board import status
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.next_up import suggest, ways_to_practise
from hillfour.features.train.own import OwnMoment, due
from hillfour.features.train.puzzle_sets import PuzzleSet
from hillfour.store.profile import Profile

DAY = date(2027, 1, 2)  # 6 and 6 again solve its puzzle, and 8 loses
NOON = datetime(2027, 1, 2, 12)
OWN, TODAYS = "Puzzles from your games", "Today's puzzle"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOON.astimezone())
    return time_machine


def todays(day=None):
    """In a sitting of its own."""
    return DailyPuzzle(window().profile, HILL, day or date.today())


def next_up(profile):
    """The title of what Train suggests, if anything."""
    suggestion = suggest(begin(GameInPlay(profile, Request())), HILL)
    return suggestion and suggestion.label


def solve(attempt):
    while not attempt.finished:
        column = attempt.right_column(attempt.turn, Limit())
        answer(attempt, column)
    assert attempt.profile.close()
    return attempt


def lose(moves, opener=0):
    session = keep(moves, "medium", opener)
    session.resign()
    catch_up(session.profile, 600)
    session.profile.close()
    return session.profile


def test_a_puzzle_belongs_to_the_day_on_which_it_was_opened(clock):
    clock.move_to(NOON.replace(hour=23, minute=59, second=54).astimezone())
    attempt = todays()
    clock.shift(9)
    solve(attempt)
    solve(todays())
    assert daily_streak(window().profile) == 2


@pytest.mark.parametrize("days", [*permutations([0, 1, 2]), (1, 2, 1, 2, 0, 1)])
def test_the_order_of_the_days_cannot_matter(days):
    profile = window().profile
    for day in days:
        profile.puzzles.keep_daily(DAY - timedelta(day))
    assert profile.puzzles.calendar().streak(DAY) == profile.puzzles.calendar().longest == 3


def test_a_puzzle_solved_ahead_of_its_day_is_still_to_be_solved_on_it(clock):
    clock.shift(timedelta(-1))
    solve(todays(DAY))
    clock.shift(timedelta(1))
    profile = window().profile
    assert not todays().is_solved and not daily_streak(profile)
    solve(todays())
    assert todays().is_solved and daily_streak(profile) == 1


def test_a_clock_that_was_once_years_ahead_leaves_no_mark(clock):
    clock.shift(timedelta(3650))
    solve(todays())
    profile = lose("2212123333")
    clock.move_to(NOON.astimezone())
    assert (
        daily_streak(profile) == 0
        and len(due(profile, HILL)) == len(profile.progress.own_puzzles()) > 0
    )


@pytest.mark.parametrize(
    ("typed", "how"),
    [("h h", "after seeing the answer"), ("8", "after a miss"), ("h", "with a nudge")],
)
def test_quitting_does_not_make_a_solve_clean(typed, how):
    def puzzle(lines):
        return call("puzzle", "--date", str(DAY), stdin=lines.replace(" ", "\n")).stdout

    puzzle(typed)
    assert f"\nSolved {how}. Type go" in puzzle("6 6")


def test_the_answer_is_not_called_a_miss():
    attempt = todays()
    attempt.ask_for_help()
    attempt.ask_for_help()
    searched(attempt)
    attempt.try_again()
    assert str(status(solve(attempt))) == "Solved after seeing the answer"


def test_a_half_done_puzzle_resumes_and_is_picked_first():
    attempt = todays()
    answer(attempt, 6)
    attempt.profile.close()
    again = PuzzleSet(HILL).next(window().profile)
    assert again.match.position.moves == attempt.match.position.moves != attempt.puzzle.moves
    assert str(status(solve(again))) == "A clean solve"


def test_puzzles_follow_the_players_results():
    profile = window().profile

    def next_length(clean):
        puzzle = PuzzleSet(HILL).next(profile).puzzle
        profile.puzzles.keep_solved(HILL, puzzle.moves, clean)
        return puzzle.length

    assert [next_length(clean=True) for _ in range(6)] == [2, 2, 3, 3, 4, 4]
    assert [next_length(clean=False) for _ in range(5)] == [5, 5, 5, 5, 4]


def test_every_moment_that_can_be_seen_is_a_puzzle_that_takes_each_better_column():
    session = keep("555556676666554344444332", "medium")
    stack = begin(session)
    is_taken(stack, "review")
    settle(stack)
    catch_up(session.profile, 600)
    own = session.profile.progress.own_puzzles()
    assert len(own) == len(stack.top.proofs.review.moments) >= 2
    for puzzle, moment in zip(own, stack.top.proofs.review.moments, strict=True):
        for column in moment.verdicts:
            attempt = OwnMoment(session.profile, puzzle)
            answer(attempt, column)
            assert attempt.finished == (column in moment.better)


@pytest.mark.parametrize("rules", [HILL, CLASSIC], ids=repr)
def test_every_topic_is_practised_in_the_game_that_was_played(rules):
    hill_only = Idea.STEERING, Idea.FREE_MOVE, Idea.POCKET
    ideas = [idea for idea in Idea if rules is HILL or idea not in hill_only]
    for topic in *ideas, Basics.OPEN_LINES, Basics.AHEAD:
        lessons, puzzles = ways_to_practise(rules, topic)
        assert puzzles != PuzzleSet(rules, "easy"), topic
        assert {way.rules for way in [*lessons, puzzles] if way} == {rules}


def test_an_opener_who_goes_wrong_early_is_sent_to_the_summit():
    profile = missing()
    for game in "one", "another":
        assert next_up(profile) != "Lesson: Light and dark"
        profile.progress.keep(ReviewedGame(game, "hill", (), ("the opening",)), [])
    assert next_up(profile) == "Lesson: Light and dark"
    profile.puzzles.keep_lesson("hill: light and dark")
    assert next_up(profile) != "Lesson: Light and dark"


def days_work(stack):
    """Does all that Train suggests. Gives each suggestion, with the position that it opened on."""
    done = []
    is_taken(stack, "train")
    training = stack.top
    while suggestion := suggest(stack, HILL):
        assert stack.do(training.rows()[training.chosen(training.rows())].action) and len(done) < 5
        done.append((suggestion, stack.top.match.position))
        while isinstance(stack.top, LessonBoard):
            do(stack, *map(str, stack.top.exercise.task.right[:1] or [stack.top.cursor]), "<enter>")
        if stack.top is not training:
            solve(stack.top.exercise)
            do(stack, "<escape>")
        assert stack.top is training
    assert stack.profile.close()
    return done


def take_every_lesson():
    profile = window().profile
    for course in lessons_in(HILL):
        profile.puzzles.keep_lesson(course.key)
    assert profile.close()


def test_one_thing_leads_to_the_next_until_the_days_work_is_done(clock):
    for moves in "567", "543", "2212123333":
        lose(moves)
    stack = begin(window())
    reasons = [suggestion.label for suggestion, _ in days_work(stack)]
    assert reasons[:4] == [OWN, OWN, TODAYS, "Lesson: Open lines"]
    clock.shift(timedelta(1))
    assert stack.top.rows()[1].label == OWN


def test_a_days_work_asks_for_no_position_twice():
    for moves in "12", "98":
        lose(moves, opener=1)
    take_every_lesson()
    positions = [position for _, position in days_work(begin(window()))]
    assert positions.count(at("1")) + positions.count(at("9")) == 1


def missing(*topics):
    """A player who has taken the lesson on steering, and has missed these in a game."""
    profile = keep("221212334").profile
    values = tuple(getattr(topic, "value", topic) for topic in topics)
    profile.progress.keep(ReviewedGame("a game", "hill", (), values), [])
    profile.puzzles.keep_lesson("hill: steering")
    profile.puzzles.keep_daily(DAY)
    return profile


def test_the_puzzles_for_one_topic_do_not_keep_out_the_lesson_for_another():
    profile = missing(*[Idea.STEERING] * 5, *[Idea.CELL_ABOVE] * 2)
    assert next_up(profile) == "Lesson: The cell above"
    profile.puzzles.keep_lesson("hill: the cell above")
    assert next_up(profile) == "Puzzle: Steering"


def test_one_slip_does_not_put_its_lesson_before_what_is_missed_most():
    profile = missing(*[Idea.STEERING] * 5, Idea.CELL_ABOVE)
    assert next_up(profile) == "Puzzle: Steering"


def test_a_newcomer_starts_with_the_rules_and_a_player_with_the_daily_puzzle():
    assert next_up(window().profile) == "Lesson: The rules of the hill"
    assert next_up(keep("221212334").profile) == TODAYS


def test_train_in_plain_mode():
    said = call(stdin="train\n\nleave\nleave\n").stdout
    assert said.count("Next: Lesson: The rules of the hill.") == 2 and "Drop a disc." in said
    assert OWN not in said and "None of your own is due" in call(stdin="puzzle 2\n").stdout


def test_plain_mode_has_trains_rows_and_their_ticks():
    profile = missing()
    profile.puzzles.keep_lesson(lessons_in(HILL)[0].key)
    profile.close()
    said = call(stdin="train\n4\n2\nleave\nleave\n99\n").stdout
    assert said.count("\n5. The rules of the hill (done)\n") == 1
    assert "puzzle, medium." in said and "no row '99'" in said


def test_train_has_one_row_of_puzzles_which_opens_into_grades_and_themes():
    stack = begin(window())
    rows = do(stack, "train").rows()[1:]
    assert [row.label for row in rows[1:3]] == ["Today's puzzle", "Puzzles"]
    assert {row.heading for row in rows[3:-1]} == {"Lessons"}
    sets = do(stack, lambda _: rows[2].action())
    assert [row.heading for row in sets.rows()] == ["By grade"] * 3 + ["By theme"] * 8
    solve(do(stack, lambda _: sets.rows()[0].action()).exercise)
    assert do(stack, "<escape>") is sets and sets.rows()[0].detail == "1 of 175 solved"
    assert do(stack, "leave").rows()[3].detail == "1 of 521 solved"


def test_the_days_work_is_not_called_done_above_what_is_due_without_a_reason():
    profile = having_done("daily", *["puzzle"] * 4)
    training = do(begin(GameInPlay(profile, Request())), "train")
    assert "due" not in training.rows()[1].note
    for moves in "55", "44":
        profile.progress.keep_own_puzzle(OwnPuzzle("hill", moves, 4, (5,), None, DAY))
    _, done, _, own, *_ = training.rows()
    assert done.note.endswith("so the 2 still due can wait.") and own.detail == "2 due"


def test_a_running_streak_and_own_puzzles_come_through_from_version_2(config):
    shutil.copytree(TESTS / "samples" / "v2", config)
    data = json.loads((config / "puzzles.json").read_text())
    data["daily"] = {"last": "2027-01-01", "days": 40}
    (config / "puzzles.json").write_text(json.dumps(data))
    assert daily_streak(window().profile) == 40
    solve(todays())
    profile = window().profile
    assert daily_streak(profile) == 41 and "44556" in profile.puzzles.results(HILL).solved
    assert due(profile, CLASSIC)


def having_done(*kinds):
    """A player who is not new, and has done these today."""
    profile = keep("221212334").profile
    for number, kind in enumerate(kinds):
        profile.puzzles.keep_exercise(DAY, DoneToday(kind, str(number)))
    if "daily" in kinds:
        profile.puzzles.keep_daily(DAY)
    return profile


def test_five_minutes_are_not_the_days_work_without_the_days_puzzle():
    profile = having_done(*["puzzle"] * 5)
    assert next_up(profile) == TODAYS
    profile.puzzles.keep_daily(DAY)
    assert next_up(profile) is None


@pytest.mark.parametrize(("third", "is_done"), [("lesson", True), ("own", False)])
def test_a_lesson_counts_as_two_minutes(third, is_done):
    assert (next_up(having_done("daily", "puzzle", third, "drill")) is None) == is_done


@pytest.mark.parametrize(("done", "title"), [("own", "Lesson"), ("lesson", "A puzzle at")])
def test_one_lesson_a_day_is_enough(done, title):
    assert next_up(having_done("daily", done)).startswith(title)


def test_the_level_of_the_puzzles_starts_from_the_rating():
    lengths = [PuzzleSet(HILL).next(window().profile).puzzle.length]
    for _ in range(3):
        lengths.append(PuzzleSet(HILL).next(keep("221212334", "hard").profile).puzzle.length)
    assert window().profile.record.rating(HILL).points == 1270 and lengths == [2, 2, 3, 3]


def test_the_own_puzzle_that_fell_due_last_comes_first():
    profile = window().profile
    for moves, days_ago in ("55", 9), ("44", 1), ("66", 4):
        column = int(moves[0])
        own = OwnPuzzle("hill", moves, column + 1, (column,), None, DAY - timedelta(days_ago))
        profile.progress.keep_own_puzzle(own)
    assert [puzzle.moves for puzzle in due(profile, HILL)] == ["44", "66", "55"]


def test_a_strong_player_is_offered_no_lesson_on_what_they_do_not_miss():
    for _ in range(6):
        profile = keep("221212334", "hard").profile
    profile.puzzles.keep_daily(DAY)
    assert next_up(profile) == "A puzzle at your level"


def waits_after(results, clock):
    """The days between tries at one of the player's own puzzles, each in a sitting of its own."""
    profile, waits = window().profile, []
    profile.progress.keep_own_puzzle(OwnPuzzle("hill", "55", 4, (5,), None, DAY))
    for is_right in results:
        profile.close()
        profile = window().profile
        [own] = due(profile, HILL)
        answer(OwnMoment(profile, own), 5 if is_right else 4)
        if held := profile.progress.own_puzzles():
            waits.append((held[0].due - date.today()).days)
            clock.shift(timedelta(waits[-1]))
    return waits


def test_a_miss_always_comes_back_tomorrow(clock):
    assert waits_after([False] * 6, clock) == [1] * 6


def test_a_clean_solve_waits_longer_unless_misses_came_first(clock):
    assert waits_after([True, False, True], clock) == [2, 1]
    assert waits_after([False, False, False, True, True], clock) == [1, 1, 1, 1]


def test_the_schedule_grows_with_recall_to_a_month_and_survives_a_wrong_clock():
    memory, day, waits = None, DAY, []
    for _ in range(5):
        memory, next_day = reschedule(memory, True, day)
        waits.append((next_day - day).days)
        day = next_day
    assert waits == [2, 11, 30, 30, 30]
    assert reschedule(memory, False, day)[1] == day + timedelta(1)
    assert reschedule(memory, True, DAY)[1] > DAY


@pytest.mark.parametrize("key", ["stability", "difficulty", "last"])
@pytest.mark.parametrize("absurd", [0, -1, 1e300, "many", None])
def test_an_absurd_memory_spoils_only_its_puzzle(config, key, absurd):
    shutil.copytree(TESTS / "samples" / "v4", config)
    data = json.loads((config / "progress.json").read_text())
    data["puzzles"][1]["memory"][key] = absurd
    (config / "progress.json").write_text(json.dumps(data))
    warnings = []
    assert len(window(warn=warnings.append).profile.progress.own_puzzles()) == 1 and warnings


def test_a_topic_that_is_no_longer_taught_still_opens_and_is_not_blamed_on_counting(config):
    shutil.copytree(TESTS / "samples" / "v4", config)
    profile = window().profile
    own = next(own for own in due(profile, HILL) if own.theme == "give least")
    assert topic_named(own.theme) is Basics.AHEAD and OwnMoment(profile, own).is_asking


@pytest.mark.parametrize("topic", ["give least", "block most", "most threes"])
def test_such_a_topic_is_practised_as_looking_ahead(topic):
    note = suggest(begin(GameInPlay(missing(topic), Request())), HILL).note
    assert note == "Looking ahead came up once in your recent mistakes."


def test_after_a_helped_finish_the_days_puzzle_is_offered_again_and_train_says_why():
    stack = begin(keep("221212334"))
    do(stack, "train", lambda stack: suggest(stack, HILL).action(), "h", "h", "6", "6", "leave")
    again = suggest(stack, HILL)
    assert again.label == TODAYS and "the streak is not kept yet" in again.note
    do(stack, lambda _: again.action(), "6", "6")
    assert daily_streak(stack.profile) == 1 and suggest(stack, HILL).label != TODAYS


def test_the_today_row_opens_the_puzzle_of_the_day_on_which_it_is_chosen(clock):
    stack = begin(keep("221212334"))
    rows = [row for row in do(stack, "train").rows() if row.label == TODAYS]
    clock.shift(timedelta(1))
    opened = [do(stack, lambda _, row=row: row.action()).exercise for row in rows]
    assert [(one.puzzle, one.kind) for one in opened] == [(todays().puzzle, "daily")]


async def test_an_open_train_follows_midnight(clock):
    solve(todays())
    async with piloted(window()) as pilot:
        await pilot.type("m")
        await pilot.choose("Train")
        await pilot.see("Today's puzzle ✓")
        clock.shift(timedelta(1))
        await pilot.see(f"Today's puzzle {todays().puzzle.grade}")


@pytest.mark.parametrize(
    ("moves", "opener", "is_kept"), [("5555434", 0, True), ("323344566566", 1, False)]
)
def test_a_disc_with_no_reason_to_show_is_a_puzzle_only_if_it_is_early(moves, opener, is_kept):
    session = keep(moves, "medium", opener)
    session.resign()
    catch_up(session.profile, 600)
    assert (moves[:-1] in [own.moves for own in session.profile.progress.own_puzzles()]) == is_kept


def test_no_exercise_accepts_a_disc_that_passes_up_a_four():
    """After 445566, column 5 wins too, and an earlier release stored it as a solution."""
    profile = window().profile
    own = OwnMoment(profile, OwnPuzzle("hill", "445566", 6, (5, 7), None, DAY))
    assert analyze(own.start)[5].result > 0
    assert answer(own, 5).missed


def test_what_was_stored_of_the_opening_drill_and_lessons_opens_and_is_kept(config):
    opening = {"moves": "55", "played": 4, "result": 1}
    game = {"id": "a", "game": "hill", "ideas": [], "topics": ["the opening"], "opening": opening}
    drilled = {"day": DAY.isoformat(), "kind": "drill", "key": "55"}
    puzzles = {"lessons": ["hill: the opening"], "exercises": [drilled]}
    config.mkdir(parents=True, exist_ok=True)
    (config / "progress.json").write_text(json.dumps({"version": 4, "games": [game]}))
    (config / "puzzles.json").write_text(json.dumps({"version": 4} | puzzles))
    profile = Profile(pytest.fail)
    assert next_up(profile)
    profile.progress.keep(ReviewedGame("b", "hill", (), ()), [])
    profile.puzzles.keep_lesson("another")
    profile.close()
    assert json.loads((config / "progress.json").read_text())["games"][0] == game
    assert "hill: the opening" in Profile(pytest.fail).puzzles.lessons()
