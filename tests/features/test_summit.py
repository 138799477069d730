"""The Summit as it is played: its lesson, lines, schedule, milestones and what it joins."""

import json
import re
import shutil
from datetime import date, datetime, timedelta
from random import Random

import pytest
from support import TESTS, at, board_of, do, is_taken, keep, run, saved, window

from hillfour import HILL
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import shape
from hillfour.ai.summit.course import course
from hillfour.ai.summit.defenders import steer
from hillfour.ai.summit.hill import LESSON
from hillfour.ai.summit.strategy import Why
from hillfour.core.match import Match
from hillfour.core.progress import DoneToday, Memory, ShownCard
from hillfour.features.game.board import game_in_play
from hillfour.features.game.past_faults import catch_up
from hillfour.features.joins import begin
from hillfour.features.summit.line import LineExercise
from hillfour.features.summit.milestones import Exam, MilestoneGame
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.picture import picture, place
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress, PracticeLine
from hillfour.features.train.next_up import suggest

DAY = date(2027, 1, 2)
CARDS = list(course().cards.values())
MAIN_LINE = next(iter(course().lines)).moves
FIRST, SECOND = CARDS[:2]
"""At 5555 and 555567."""


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2027, 1, 2, 12).astimezone())
    return time_machine


def summit(known=(), due_in=5, **options):
    """The course's page, for a player who has taken the lesson and knows these cards."""
    stack = begin(window(**{"seed": 1} | options))
    stack.profile.puzzles.keep_lesson(LESSON.key)
    for card in known:
        memory = Memory(10.0, 5.0, DAY - timedelta(5))
        stack.profile.summit.keep_card(
            ShownCard(card.position, DAY + timedelta(due_in), memory, True)
        )
    stack.profile.close()
    do(stack, "summit")
    return stack


def start(stack, label=""):
    """The row with this label, or else the one that the page has chosen."""
    rows = stack.top.rows()
    row = (
        next(r for r in rows if r.label.startswith(label))
        if label
        else rows[stack.top.chosen(rows)]
    )
    return do(stack, lambda _: row.action())


def suggested(stack):
    return next(row for row in stack.top.rows() if row.is_suggested)


def page(stack):
    return stack.board.page()


def said(stack):
    return " ".join(map(str, [page(stack).status, *page(stack).coach]))


def right(stack):
    return do(stack, str(course().choice(stack.top.match.position).columns[0]))


def play_it_all(stack):
    """Gives each turn's position, and whether its column was on show."""
    turns, board = [], stack.top
    while stack.top is board:
        if board.takes_drops:
            turns.append((board.match.position, "★" in str(page(stack).marks.labels)))
            right(stack)
        else:
            do(stack, "<enter>")
    return turns


def at_the_turn(stack, moves):
    """In a line that goes on to the win."""
    line = next((one.moves for one in course().lines if one.moves.startswith(moves)), moves)
    stack.open(PracticeBoard(stack, "a line", [PracticeLine(line, len(moves))]))
    while stack.top.match.position.moves != moves:
        do(stack, moves[stack.top.match.position.discs])
    return stack.top.exercise


def stored(stack, card):
    cards = stack.profile.summit.record().cards
    return next(one for one in cards if shape(one.position) == shape(card.position))


def test_it_is_the_first_row_of_train_on_the_hill_alone():
    stack = begin(window())
    assert isinstance(start(do(stack, "train").stack, "The Summit"), Summit)
    assert do(stack, "leave").rows()[0].label == "The Summit"
    assert "Summit" not in str(do(begin(window("classic")), "train").rows())


def test_the_lesson_is_the_strategy_with_each_part_of_the_habit():
    choices = [course().choice(at(task.moves)) for task in LESSON.tasks]
    assert [choice.columns for choice in choices] == [task.right for task in LESSON.tasks]
    assert [choice.why.name for choice in choices] == [
        *("FIRST_DISC", "LIGHT", "OPEN_LINES", "OPEN_LINES", "ON_TOP", "SAFE", "WINS_NEXT")
    ]
    assert not any(course().left_at(at(task.moves)) for task in LESSON.tasks)


def test_the_lesson_comes_first_and_draws_the_colours():
    stack = begin(window())
    do(stack, "summit")
    assert start(stack).lesson is LESSON
    assert {(5, 1), (5, 7), (4, 2)} <= page(stack).marks.light and len(
        page(stack).marks.light
    ) == 24
    for task in LESSON.tasks:
        do(stack, str(task.right[0]), "<enter>")
    assert suggested(stack).label == "Chapter 1 of 31"


def test_a_chapter_shows_each_card_once_and_then_asks_for_it():
    stack = summit()
    start(stack)
    turns = [(course().card_at(position), shown) for position, shown in play_it_all(stack)]
    for card in CARDS[:6]:
        first, *later = [shown for met, shown in turns if met == card]
        assert first and later and not any(later)
    assert sum(not card for card, _ in turns) > sum(bool(card) for card, _ in turns)
    assert not any(shown for card, shown in turns if not card)
    assert suggested(stack).label == "Chapter 2 of 31"
    assert stack.top.introduction() == "You know 6 of the 165 cards: enough to beat perfect."


def test_a_new_card_says_what_the_habit_would_play_and_why_not():
    stack = summit()
    at_the_turn(stack, "5555")
    assert said(stack) == "A new card: play 4 or 6 The habit would play 5. Column 5 only draws."
    assert {c: label.short for c, label in page(stack).marks.labels.items()} == {
        **{4: "★", 5: "habit", 6: "★"}
    }


@pytest.mark.slow
@pytest.mark.parametrize("card", CARDS[::8], ids=lambda card: card.position.moves)
def test_what_is_said_of_the_habits_column_is_true(card):
    stack = summit([other for other in CARDS if other != card])
    at_the_turn(stack, card.position.moves)
    column, claim = re.search(
        r"\. Column (\d) (loses|lets|only draws|wins too)", said(stack)
    ).groups()
    with consult(HILL) as oracle:
        result = oracle.verdict_of(card.position, int(column)).result
    assert claim in {-1: ("loses", "lets"), 0: ("only draws",), 1: ("wins too",)}[result]


def test_the_other_side_of_a_symmetrical_card_goes_on_in_the_mirror():
    stack = summit()
    at_the_turn(stack, "5555")
    assert do(stack, "4").match.position.moves == "555543" and "play 3" in said(stack)


def test_a_chapter_that_is_left_goes_on_from_there():
    stack = summit()
    start(stack)
    while stack.top.takes_drops:
        right(stack)
    stack.profile.close()
    stack = summit()
    assert start(stack).match.position.discs == 0 and "line 1 of 3" in page(stack).place
    assert sum(shown for _, shown in play_it_all(stack)) == 1


def test_a_line_starts_near_its_card_once_the_start_is_known_and_comes_in_either_mirror():
    route = PracticeLine(MAIN_LINE, 20, 20)

    def starts(known):
        progress = CourseProgress(summit(known).profile)
        return [LineExercise(progress, route, Random(seed)).position for seed in range(20)]

    assert {position.discs for position in starts(CARDS[1:5])} == {0}
    assert {(one.discs, one.moves[4]) for one in starts(CARDS[:5])} == {
        *((16, "4"), (16, "6"), (18, "4"), (18, "6"))
    }


def test_the_counts_and_then_the_colours_fade_and_a_slip_brings_them_back():
    stack, seen = summit(CARDS), []
    for _ in range(16):
        stack.open(PracticeBoard(stack, "a line", [PracticeLine(MAIN_LINE, 2)]))
        right(stack)
        seen.append((bool(page(stack).marks.counts), bool(page(stack).marks.light)))
        play_it_all(stack)
    assert list(dict.fromkeys(seen)) == [(True, True), (False, True), (False, False)]
    for _ in range(3):
        at_the_turn(stack, "55")
        do(stack, "4", "leave")
    at_the_turn(stack, "55")
    assert page(stack).marks.light and not page(stack).marks.counts


def test_a_hint_first_brings_back_what_has_faded_and_then_costs_the_card():
    stack = summit(CARDS[:2])
    stack.profile.summit.keep_habit(100)
    at_the_turn(stack, "555567")
    do(stack, "h")
    assert page(stack).marks.counts and not page(stack).marks.labels and stored(stack, SECOND).known
    do(stack, "h")
    assert "This is a card: play 7" in said(stack) and stack.top.cursor == 7
    do(stack, "7")
    assert not stored(stack, SECOND).known


def test_a_disc_that_loses_the_win_is_stopped_with_its_refutation():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "555567")
    do(stack, "6")
    assert said(stack).endswith("Column 6 loses against best play. Amber answers with 6.")
    assert not stack.top.takes_drops and do(stack, "<right>").match.position.moves == "55556766"
    assert do(stack, "<enter>").match.position.moves == "555567" and "play 7" in said(stack)
    assert stored(stack, SECOND)[1::2] == (DAY + timedelta(1), False)


def test_a_disc_that_only_draws_is_stopped_too():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "5555")
    do(stack, "5")
    assert said(stack) == "That lets the win go Column 5 only draws. Amber answers with 4."
    do(stack, "<enter>", "6")
    assert "was right" not in said(stack)


def test_a_card_that_is_missed_and_then_recalled_on_one_day_is_not_yet_known():
    progress = CourseProgress(summit(CARDS[:1]).profile)
    progress.keep_try(FIRST, recalled=False)
    progress.keep_try(FIRST, recalled=True)
    assert not progress.knows(FIRST)


def test_a_line_does_not_always_end_on_its_card():
    def last_turn(seed):
        stack = summit(CARDS[:2], seed=seed)
        stack.open(PracticeBoard(stack, "a line", [PracticeLine(MAIN_LINE, 4, 4)]))
        return play_it_all(stack)[-1][0].discs

    assert {last_turn(seed) for seed in range(10)} == {4, 6}


def test_looking_at_the_answers_costs_the_card():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "555567")
    do(stack, board_of(stack.top.match), "yes", "leave")
    assert not stored(stack, SECOND).known and "play 7" in said(stack)


def test_a_slip_between_the_cards_brings_the_line_back_tomorrow():
    stack = summit(CARDS[:5], due_in=20)
    at_the_turn(stack, "55")
    do(stack, "4", "<enter>")
    assert "Play 5: the only light cell." in said(stack)
    play_it_all(stack)
    assert [route.moves for route in CourseProgress(stack.profile).due_lines()] == []
    assert stored(stack, CARDS[4])[1::2] == (DAY + timedelta(1), True)


def test_a_line_with_a_missed_card_comes_once_more_in_the_round():
    stack = summit(CARDS[:1], due_in=0)
    board = start(stack)
    for _ in range(2):
        assert stack.top is board
        do(stack, "5", "5", "5", "<enter>", "4")
        while board.takes_drops:
            right(stack)
        do(stack, "<enter>")
    assert isinstance(stack.top, Summit)


def other_wins(sooner_by):
    """A position on a line, with a column that wins and is not the course's."""
    with consult(HILL) as oracle:
        for card in CARDS:
            position, verdicts = card.position, oracle.analyze(card.position)
            for column, verdict in verdicts.items():
                is_other = verdict.result > 0 and column not in card.columns_in(position)
                if is_other and verdict.score - verdicts[card.column].score == sooner_by:
                    return card, str(column)
    raise AssertionError("no card has such a column")


def win_alone(stack):
    while stack.top.takes_drops:
        position = stack.top.match.position
        with consult(HILL) as oracle:
            column = oracle.column_for(position, oracle.verdict(position).score)
        do(stack, str(column))
    assert stack.top.match.result == "win" and stack.top.exercise.finished


@pytest.mark.parametrize("sooner_by", [0, -1])
def test_a_win_off_the_course_is_not_wrong_and_may_be_taken_back_or_played_on(sooner_by):
    stack, (card, column) = summit(CARDS), other_wins(sooner_by)
    at_the_turn(stack, card.position.moves)
    do(stack, column)
    assert said(stack).startswith("That wins, but leaves the course")
    assert do(stack, "undo").match.position == card.position
    do(stack, column, "alone")
    assert not page(stack).marks.light and not is_taken(stack, "h")
    win_alone(stack)


def test_a_quicker_win_is_right():
    stack, (card, column) = summit(CARDS, due_in=0), other_wins(sooner_by=1)
    at_the_turn(stack, card.position.moves)
    do(stack, column)
    assert f"{column} was right: it wins sooner" in said(stack)
    win_alone(stack)
    assert stored(stack, card).known and stored(stack, card).due > DAY + timedelta(5)


def test_cards_come_back_by_the_scheduler_and_join_trains_five_minutes(clock):
    stack = summit()
    start(stack)
    play_it_all(stack)
    waits = []
    for day in range(1, 45):
        clock.shift(timedelta(1))
        if CourseProgress(stack.profile).due_lines():
            suggestions = list(rest_of_the_day(stack))
            assert suggestions == ["Your cards of the Summit"]
            waits.append(day)
    assert len(waits) == 3 and waits[0] < waits[1] - waits[0] < waits[2] - waits[1]


def rest_of_the_day(stack):
    keep("221212334")  # or else the rules' lesson would come first
    while "Summit" in (row := suggest(stack, HILL)).label:
        do(stack, lambda _: row.action())
        play_it_all(stack)
        yield row.label


def test_a_round_counts_as_two_of_trains_minutes():
    stack = summit(CARDS[:40], due_in=0)
    stack.profile.puzzles.keep_daily(DAY)
    for puzzle in "123":
        stack.profile.puzzles.keep_exercise(DAY, DoneToday("puzzle", puzzle))
    keep("221212334")
    do(stack, lambda _: suggest(stack, HILL).action())
    play_it_all(stack)
    assert CourseProgress(stack.profile).due_lines() and suggest(stack, HILL) is None


def test_train_suggests_no_cards_before_the_course_is_begun():
    assert list(rest_of_the_day(summit())) == []


@pytest.mark.slow
def test_after_a_month_away_there_is_no_wall_of_work(clock):
    stack = summit(CARDS[:-1])
    clock.shift(timedelta(35))
    rounds = 0
    while (row := suggested(stack)).label == "Your cards":
        assert row.detail == "8 lines due"
        start(stack)
        play_it_all(stack)
        rounds += 1
    assert rounds == 3 and row.label == "Chapter 31 of 31"
    assert stored(stack, FIRST).due > date.today() > stored(stack, CARDS[-2]).due


def test_progress_is_kept_by_position_whatever_moves_or_mirror_a_course_had(config):
    card = next(c for c in CARDS if c.position.moves.startswith("544344"))
    config.mkdir(parents=True)
    entries = [
        {"moves": moves, "due": "2027-01-09", "known": True}
        for moves in (HILL.mirror_moves(card.position.moves), "1122")
    ]
    (config / "summit.json").write_text(json.dumps({"version": 4, "cards": entries}))
    stack = summit()
    progress = CourseProgress(stack.profile)
    assert progress.known == 1 and progress.knows(card)
    progress.keep_try(card, recalled=False)
    stack.profile.close()
    assert [one["known"] for one in saved(config, "summit.json")["cards"]] == [True, False]


def test_two_windows_keep_each_others_work_and_reset_keeps_it_all():
    one, other = (
        CourseProgress(first := summit().profile),
        CourseProgress(second := summit().profile),
    )
    one.show(FIRST)
    one.keep_try(FIRST, recalled=True)
    first.summit.reach("hard", DAY)
    first.close()
    other.show(FIRST)
    other.show(SECOND)
    second.summit.reach("hard", DAY + timedelta(1))
    second.close()
    session = window()
    session.score.reset()
    session.profile.close()
    progress = CourseProgress(window().profile)
    assert (
        progress.knows(FIRST)
        and progress.has_shown(SECOND)
        and progress.milestones == {"hard": DAY}
    )


def test_the_sample_of_version_4_opens_whole(config):
    shutil.copytree(TESTS / "samples" / "v4", config)
    cards, *rest = window().profile.summit.record()
    assert [(card.position.moves, card.known) for card in cards] == [
        *(("5555", True), ("555567", False))
    ]
    assert cards[0].memory.last == DAY and rest == [{"medium": DAY}, 7, 12]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"555567"', '"555519"', "cards, item 2: disc 5 cannot go in column 1"),
        ('"555567"', '"55 55"', "cards, item 2: its moves are not a string of columns"),
        ('"555567"', f'"{"5" * 5000}"', "cards, item 2: its moves are not a string of columns"),
        ('"known": false', '"known": "no"', "cards, item 2: its known is not true or false"),
        ('"medium": "2027-01-02"', '"medium": "soon"', "milestones.medium cannot be 'soon'"),
        ('"habit": 7', '"habit": -1', "habit cannot be '-1'"),
    ],
    ids=lambda text: text[:20],
)
def test_damage_is_named_and_costs_only_itself(config, old, new, cause):
    shutil.copytree(TESTS / "samples" / "v4", config)
    (config / "summit.json").write_text((config / "summit.json").read_text().replace(old, new))
    warnings = []
    assert (
        CourseProgress(window(warn=warnings.append).profile).knows(FIRST) and cause in warnings[0]
    )


def test_the_first_chapter_beats_perfect_off_the_record():
    stack = summit(CARDS[:6])
    assert not is_taken(start(stack, "Beat perfect").stack, "h")
    while stack.top.takes_drops:
        assert course().card_at(stack.top.match.position) in (None, *CARDS[:6])
        right(stack)
    assert "A milestone of the Summit: you have beaten perfect." in said(stack)
    assert do(stack, "<enter>").rows()[4][::2][:2] == ("Beat perfect", "2027-01-02")
    assert not list(stack.profile.record.past_games())
    assert not any(tally.games for tally in stack.profile.record.tallies().values())


def test_looking_at_the_answers_costs_the_milestone():
    stack = summit(CARDS)
    trial = start(stack, "Beat medium")
    do(stack, "5")
    do(stack, board_of(trial.match))
    assert "count that as help" in said(stack)
    do(stack, "yes", "leave")
    while trial.takes_drops:
        right(stack)
    assert "no milestone" in said(stack) and not CourseProgress(stack.profile).milestones


@pytest.mark.parametrize("has_help", [False, True])
def test_a_milestones_game_counts_its_cards_as_recalled_only_with_no_help(has_help):
    stack = summit(CARDS)
    game = start(stack, "Beat perfect")
    if has_help:
        do(stack, board_of(game.match), "yes", "leave")
    while game.takes_drops:
        right(stack)
    assert (stored(stack, FIRST).memory.last == DAY) != has_help


@pytest.mark.parametrize(
    ("moves", "options", "reached"),
    [
        ("221212334", {"opponent": "medium"}, ["medium"]),
        ("221212334", {"opponent": "perfect"}, ["perfect"]),
        ("221212334", {"opponent": "easy"}, []),
        ("221212334", {"opponent": "medium", "opener": 1}, []),
        ("54556566776", {"opponent": "two-player"}, []),
        ("65454545", {"opponent": "medium", "opener": 1}, []),
        ("1212121", {"opponent": "perfect", "game": "classic"}, []),
    ],
)
def test_an_ordinary_game_reaches_a_milestone_too(moves, options, reached):
    stack = begin(keep(moves, **options))
    assert list(CourseProgress(stack.profile).milestones) == reached
    card = page(stack).end_card
    assert bool(card and "A milestone" in str(card.lines[0])) == bool(reached)


def test_a_milestone_is_marked_once_and_never_with_help():
    session = window("hill", "hard")
    for at_disc, column in enumerate("221212334"):
        if at_disc == 2:
            session.ask_for_help()
        session.play(int(column))
    assert not CourseProgress(session.profile).milestones
    assert (
        keep("221212334", "hard").score.milestone and not keep("221212334", "hard").score.milestone
    )


def test_the_examiner_can_steer_into_any_card():
    for card in CARDS:
        position, target = at(""), shape(card.position)
        while shape(position) != target:
            after = position.play(course().choice(position).columns[0])
            position = after.play(steer(after, {target: 1.0}, Random(1), Limit()))
            assert position.discs <= card.position.discs


@pytest.mark.slow
def test_the_exam_is_five_wins_against_the_weakest_cards():
    stack = summit(CARDS)
    weak = [next(card for card in CARDS if card.chapter == n) for n in (12, 17, 22, 27, 31)]
    for card in weak:
        stack.profile.summit.keep_card(ShownCard(card.position, DAY, Memory(0.5, 5, DAY), True))
    assert isinstance(start(stack, "The exam").exercise, Exam)
    turns = play_it_all(stack)
    assert sum(not position.discs for position, _ in turns) == 5
    assert {course().card_at(position) for position, _ in turns} >= set(weak)
    assert list(CourseProgress(stack.profile).milestones) == ["exam"]


def test_help_in_the_exams_first_game_costs_the_whole_exam(monkeypatch):
    monkeypatch.setattr(Exam, "games", 2)
    stack = summit(CARDS)
    exam = start(stack, "The exam")
    do(stack, board_of(exam.match), "yes", "leave")
    assert sum(not position.discs for position, _ in play_it_all(stack)) == 2
    assert not CourseProgress(stack.profile).milestones


def test_the_exam_ends_when_the_win_goes_and_one_key_drills_that_line():
    stack = summit(CARDS[1:])
    start(stack, "The exam")
    do(stack, "5", "5", "5")
    assert "only draws" in said(stack) and "on disc 5, where it plays 4 or 6" in said(stack)
    assert not CourseProgress(stack.profile).milestones and not isinstance(
        do(stack, "d"), MilestoneGame
    )
    assert (at("5555"), True) in play_it_all(stack) and isinstance(stack.top, Summit)


def test_a_card_that_is_forgotten_in_the_exam_comes_back():
    stack = summit(CARDS)
    stack.profile.summit.keep_card(ShownCard(SECOND.position, DAY, Memory(0.5, 5, DAY), True))
    start(stack, "The exam")
    do(stack, "5", "5", "6", "6")
    assert stored(stack, FIRST).memory.last == DAY and not stored(stack, SECOND).known


def test_the_place_on_the_hill_rises_with_milestones_and_cards():
    places = [place([], 0), place([], 0.1), place(["medium"], 0.1), place(["perfect"], 0.1)]
    places += [place(["perfect"], 1), place(["exam"], 0.5)]
    assert places == sorted(set(places)) and (places[0], places[-1]) == (0, 1)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize(("width", "rows"), [(34, 6), (54, 6), (34, 8), (54, 8)])
def test_the_picture_always_has_the_player_and_every_milestone(width, rows, flat):
    for reached in [], ["medium"], ["hard"], ["perfect"], ["exam"]:
        for share in range(11):
            lines = picture(reached, share / 10, width, rows, flat)
            text = ["".join(run.text for run in line) for line in lines]
            assert {len(line) for line in text} == {width} and "".join(text).count("●") == 1
            names = re.findall(r"(\w+) ([✓▼])", "\n".join(text))
            assert len(names) == 4 and {"medium", "hard", "perfect", "exam"} == dict(names).keys()
            assert [name for name, mark in names if mark == "✓"] == reached


def reviewed(moves, **options):
    session = keep(moves, "medium", **options)
    session.resign()
    catch_up(session.profile, 600)
    session.profile.close()
    stack = begin(session)
    do(stack, "v", "end")
    return stack


def test_the_review_says_how_far_the_win_was_kept_and_where_the_course_was_left():
    assert "winning for the first 6 discs, your longest yet. " in said(reviewed("55556766"))
    stack = reviewed("555554")
    assert "the first 4 discs, and you have managed 6 before. " in said(stack)
    assert "left the Summit's course on disc 5, where it plays 4 or 6. " in said(stack)
    assert do(stack, "<d>").lesson is LESSON and isinstance(do(stack, "leave"), PracticeBoard)
    assert (at("5555"), True) in play_it_all(stack)


def test_only_a_game_that_you_opened_with_no_help_can_be_your_best():
    session = keep("55556776", "medium")
    session.ask_for_help()
    session.resign()
    session.profile.close()
    assert reviewed("55556776", opener=1).profile.summit.record().kept == 0
    assert reviewed("555567").profile.summit.record().kept == 6


def test_the_review_of_a_game_on_the_course_or_as_second_player_has_no_drill():
    stack = reviewed("555567")
    assert "You stayed on the Summit's course." in said(stack) and not is_taken(stack, "<d>")
    stack = reviewed("555554", opener=1)
    assert "Summit" not in said(stack) and not is_taken(stack, "<d>")


@pytest.mark.parametrize("card", CARDS[::6], ids=lambda card: card.position.moves)
def test_at_a_card_the_hint_stars_the_cards_column(card):
    for position in card.position, card.position.mirrored():
        stack = begin(window("hill", "medium"))
        game_in_play(stack).retry(Match(position, "medium"))
        do(stack, "h")
        if stack.pending_question:
            do(stack, "yes")
        [starred] = page(stack).marks.labels
        assert course().choice(position) == (card.columns_in(position), Why.CARD)
        assert starred in card.columns_in(position) and f"{starred}" in str(page(stack).coach[-1])
        assert "ounting" not in said(stack)


def test_inside_the_course_the_help_has_its_habit_alone():
    stack = summit()
    for label in "Light", "Chapter", "Beat", "The exam":
        tips = " ".join(start(stack, label).strategy(HILL))
        assert "light cell" in tips and "nothing is urgent" not in tips and not is_taken(stack, "a")
        do(stack, "leave")
    assert "The Summit" in " ".join(do(stack, "leave").strategy(HILL))


def test_the_cards_as_json():
    summit(CARDS[1:2])
    cards = [json.loads(line) for line in run("summit", "--json").stdout.splitlines()]
    assert cards[:2] == [
        {"moves": "5555", "column": 6, "chapter": 1, "known": False},
        {"moves": "555567", "column": 7, "chapter": 1, "known": True},
    ]
    assert len(cards) == 165 and cards[-1]["chapter"] == 31


def test_plain_mode_has_the_whole_course():
    lesson = [str(task.right[0]) for task in LESSON.tasks]
    typed = ["", *lesson, "", "5", "5", "5", "6", "leave", "6", "1", "drill", "leave", "leave", "b"]
    heard = run("summit", stdin="\n".join(typed) + "\n").stdout
    for line in (
        "Light cells: column 5 and 7.",
        "Next: Chapter 1 of 31.",
        "A new card: play 4 or 6.\nThe habit would play 5. Column 5 only draws.",
        "That lets the win go.\nColumn 5 only draws. Amber answers with 4.",
        "Amber plays column 7, row 1",
        "on disc 1, where it plays 5.\nType drill",
        "Summit, your game. Moves so far: none",
    ):
        assert line in heard
    assert heard.endswith("or leave.\n") and "Beat perfect" in run(stdin="summit\n").stdout


def test_a_line_that_is_open_past_midnight_is_dated_the_new_day(clock):
    stack = summit(CARDS[:2])
    at_the_turn(stack, "555567")
    clock.shift(timedelta(1))
    do(stack, "6")
    assert stored(stack, SECOND).memory.last == DAY + timedelta(1)
    assert stored(stack, SECOND).due == DAY + timedelta(2)


@pytest.mark.parametrize("days_ahead", [3, 20, 4000])
@pytest.mark.parametrize("was_asked", [False, True])
def test_a_card_that_a_clock_dated_ahead_is_due_now(clock, days_ahead, was_asked):
    stack = summit(CARDS[:6])
    card = CARDS[-1]
    clock.shift(timedelta(days_ahead))
    progress = CourseProgress(stack.profile)
    progress.show(card)
    if was_asked:
        progress.keep_try(card, recalled=True)
    clock.shift(timedelta(-days_ahead))
    assert len(CourseProgress(stack.profile).due_lines()) == 1
    CourseProgress(stack.profile).keep_try(card, recalled=True)
    assert not CourseProgress(stack.profile).due_lines()
    assert stored(stack, card).due < DAY + timedelta(5)
