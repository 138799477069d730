"""Learning the Summit: its lesson, chapters, quick reviews, sparring and schedule."""

import json
import shutil
from datetime import date, timedelta
from random import Random

import pytest
from climbing import (
    CARDS,
    COURSE,
    DAY,
    FIRST,
    SECOND,
    WINS_TOO,
    at_the_turn,
    open_a_line,
    page,
    play_it_all,
    play_it_out,
    progress,
    right,
    said,
    start,
    stored,
    suggested,
    summit,
    up_to,
)
from command import call
from support import TESTS, at, board_of, do, is_taken, keep, saved, window

from hillfour import HILL
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.strategy import BY_HABIT, quick_win
from hillfour.core.progress import DoneToday
from hillfour.features.joins import begin
from hillfour.features.summit.lines import PracticeLine, one_position
from hillfour.features.summit.overview import Summit
from hillfour.features.train.next_up import suggest
from hillfour.stack.jobs import finish

pytestmark = pytest.mark.usefixtures("clock")


def test_it_is_the_first_row_of_train_in_both_games():
    stack = begin(window())
    assert isinstance(start(do(stack, "train").stack, "The Summit"), Summit)
    assert do(stack, "leave").rows()[0].label == "The Summit"
    in_classic = do(begin(window("classic")), "train").stack
    assert start(in_classic, "The Summit").title == "The Summit: Classic"


def test_the_lesson_is_the_strategy_with_each_part_of_the_habit():
    tasks = COURSE.teaching.lesson.tasks
    choices = [COURSE.choice(at(task.moves)) for task in tasks]
    assert [choice.columns for choice in choices] == [task.right for task in tasks]
    assert [choice.why.name for choice in choices] == [
        *("FIRST_DISC", "LIGHT", "OPEN_LINES", "OPEN_LINES", "ON_TOP", "SAFE", "WINS_NEXT")
    ]
    assert not any(COURSE.left_at(at(task.moves)) for task in tasks)


def test_the_lesson_comes_first_and_draws_the_colours():
    stack = begin(window())
    do(stack, "summit")
    assert start(stack).lesson is COURSE.teaching.lesson
    light = page(stack).marks.light
    assert {(5, 1), (5, 7), (4, 2)} <= light and len(light) == 24
    for task in COURSE.teaching.lesson.tasks:
        do(stack, str(task.right[0]), "<enter>")
    assert suggested(stack).label == "Chapter 1: Perfect's road"


def test_a_first_day_goes_from_the_chapter_to_sparring_to_perfect_and_on():
    stack = summit()
    labels = []
    for _ in range(4):
        labels.append(suggested(stack).label.partition(":")[0])
        start(stack)
        play_it_all(stack)
        if len(labels) == 1:
            assert (
                stack.top.introduction() == "You know 6 of the 165 cards: enough to beat perfect."
            )
    assert labels == ["Chapter 1", "Sparring", "Beat perfect", "Chapter 2"]
    assert suggested(stack).label.startswith("Chapter 3")


@pytest.mark.parametrize("chapter", COURSE.chapters, ids=lambda chapter: chapter.name)
def test_a_chapter_shows_each_card_once_asks_for_it_and_raises_the_share(chapter):
    stack = summit(up_to(chapter.number - 1))
    before = progress(stack).share()
    start(stack, f"Chapter {chapter.number}")
    turns = play_it_out(stack)
    for card in chapter.cards:
        first, *later = [shown for position, shown in turns if COURSE.card_at(position) == card]
        assert first and later and not any(later)
    assert sum(shown for _, shown in turns) == len(chapter.cards)
    assert any(not COURSE.card_at(position) for position, _ in turns)
    assert all(len(position.legal_columns) > 1 for position, _ in turns)
    assert not any(quick_win(position) for position, _ in turns)
    assert len(turns) <= 2 * sum(bool(COURSE.card_at(position)) for position, _ in turns)
    share = progress(stack).share()
    assert share > before and said(stack).startswith(f"Chapter {chapter.number} done")
    assert f"You now beat {share:g}% of varied defences, up from {before:g}%." in said(stack)


def test_a_new_card_says_what_its_column_does_and_draws_it():
    stack = summit(CARDS[:3])
    at_the_turn(stack, WINS_TOO.position.moves)
    assert said(stack) == (
        "A new card: play 7, not 6 Column 7 makes a three, and Amber has to block it."
        " This idea comes again in card 16."
    )
    marks = page(stack).marks
    assert {column: label.short for column, label in marks.labels.items()} == {6: "habit", 7: "★"}
    assert marks.four == ((7, 2), (7, 3), (7, 4), (7, 5)) and marks.line == ((7, 4),)
    assert not marks.counts


def test_a_card_does_not_warn_against_its_own_column():
    stack = summit([card for card in CARDS if card.position.moves != "54445655"])
    at_the_turn(stack, "54445655")
    assert COURSE.habit(at("54445655")).columns == (4, 6)
    assert said(stack).startswith("A new card: play 6, not 4 ")


def test_the_other_side_of_a_symmetrical_card_goes_on_in_the_mirror():
    stack = summit()
    at_the_turn(stack, "5555")
    assert do(stack, "4").match.position.moves == "555543" and "play 3" in said(stack)
    assert "After column 3, the game may go 4, 3, 4, 3." in said(stack)
    assert page(stack).marks.line == ((3, 2), (4, 2), (3, 3), (4, 3), (3, 4))


def test_a_chapter_that_is_left_goes_on_from_there_and_its_cards_are_due():
    stack = summit()
    start(stack)
    while stack.top.takes_drops:
        right(stack)
    stack.profile.close()
    stack = summit()
    assert suggested(stack)[:3:2] == ("Quick review", "4 cards due")
    assert start(stack, "Chapter 1").match.position.discs == 20
    assert sum(shown for _, shown in play_it_all(stack)) == 2


def test_lines_that_share_a_start_begin_where_they_part_once_it_is_known():
    assert start(summit(), "The map", "Forks in", "Take it now").match.position.moves == "5555"
    assert start(summit(up_to(3)), "Chapter 4").match.position.moves == "55556776"


def test_a_disc_with_one_legal_column_plays_itself():
    stack = summit(CARDS)
    open_a_line(stack, PracticeLine("55556776767765665543", 14))
    assert is_taken(stack, "6")
    statuses = []
    while jobs := stack.top.jobs():
        assert jobs[0].paced and not stack.top.takes_drops
        statuses.append(str(page(stack).status))
        finish(jobs[0].work)
    assert statuses[1::2] == ["Your only column is 5", "Your only column is 4"]
    assert stack.top.takes_drops and stack.top.match.position.moves == "55556776767765665543"


def test_a_line_ends_once_the_win_is_a_plain_tactic():
    stack = summit(CARDS)
    at_the_turn(stack, "55556776777899")
    do(stack, "9")
    assert stack.top.exercise.finished and stack.top.match.position.moves == "5555677677789998"
    assert said(stack).startswith("The rest is easy Column 8 gives you a win in 3 discs. After it")
    assert page(stack).marks.line == ((8, 3), (8, 4), (6, 3)) and (6, 3) in page(stack).marks.four


def test_the_counts_and_then_the_colours_fade_with_a_word_and_a_slip_brings_them_back():
    stack = summit(CARDS)
    seen = []
    for points in 38, 39, 78, 79:
        stack.profile.summits[HILL].keep_habit(points)
        at_the_turn(stack, "55")
        do(stack, "5")
        marks = page(stack).marks
        seen.append((bool(marks.counts), bool(marks.light), said(stack).partition("knack, ")[2]))
    assert seen == [
        (True, True, ""),
        (False, True, "so the counts are hidden now. Press\xa0h to see them."),
        (False, True, ""),
        (False, False, "so the light cells are hidden now. Press\xa0h to see them."),
    ]
    assert "knack" not in said(do(stack, "6").stack)
    at_the_turn(stack, "55")
    do(stack, "4", "<enter>")
    assert "The board will help you" in said(stack)
    at_the_turn(stack, "55")
    assert page(stack).marks.light and not page(stack).marks.counts


def test_a_hint_first_brings_back_what_has_faded_and_then_costs_the_card():
    stack = summit(CARDS[:2])
    stack.profile.summits[HILL].keep_habit(100)
    at_the_turn(stack, "555567")
    do(stack, "h")
    assert page(stack).marks.counts and not page(stack).marks.labels and stored(stack, SECOND).known
    do(stack, "h")
    assert "A card: play 7" in said(stack) and stack.top.cursor == 7
    do(stack, "7")
    assert not stored(stack, SECOND).known


def test_a_disc_that_loses_the_win_is_stopped_with_its_refutation():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "555567")
    do(stack, "6")
    assert said(stack) == "That lets the win go Column 6 loses against best play."
    assert not stack.top.takes_drops and do(stack, "<right>").match.position.moves == "55556766"
    assert do(stack, "<enter>").match.position.moves == "555567" and "play 7" in said(stack)
    assert stored(stack, SECOND)[1::2] == (DAY + timedelta(1), False)


def test_a_disc_that_only_draws_is_stopped_too():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "5555")
    do(stack, "5")
    assert said(stack) == "That lets the win go Column 5 only draws."
    do(stack, "<enter>", "6")
    assert "was right" not in said(stack)


def test_a_slip_from_the_habit_is_told_why():
    stack = summit(CARDS[:5])
    at_the_turn(stack, "55")
    do(stack, "4", "<enter>")
    assert "Play 5: the only light cell." in said(stack)


def test_looking_at_the_answers_costs_the_card():
    stack = summit(CARDS[:2])
    at_the_turn(stack, "555567")
    do(stack, board_of(stack.top.match), "yes", "leave")
    assert not stored(stack, SECOND).known and "play 7" in said(stack)


def ask(stack, card):
    open_a_line(stack, one_position(card.position, Random(1)))
    return str(COURSE.ruled_out(stack.top.match.position)[0])


def test_a_missed_card_comes_again_at_the_end_and_then_tomorrow():
    stack = summit(CARDS[:1], due_in=0)
    ask(stack, FIRST)
    for _ in range(2):
        do(stack, "5", "<enter>", "4", "<enter>")
        assert not stored(stack, FIRST).known
    do(stack, "4", "<enter>")
    assert "Tomorrow you get another look at 1 card." in said(stack)
    assert stored(stack, FIRST)[1::2] == (DAY + timedelta(1), True)


def test_a_card_that_is_missed_three_times_is_left_until_tomorrow():
    stack = summit(CARDS[:1], due_in=0)
    ask(stack, FIRST)
    for _ in range(3):
        do(stack, "5", "<enter>", "4", "<enter>")
    assert page(stack).end_card and stored(stack, FIRST)[1::2] == (DAY + timedelta(1), False)


def test_a_winning_disc_off_the_course_is_no_miss():
    stack = summit(CARDS, due_in=0)
    stack.profile.summits[HILL].keep_habit(50)
    before = stored(stack, WINS_TOO)
    do(stack, ask(stack, WINS_TOO))
    assert said(stack).startswith("That wins too It is no miss, but the course plays ")
    do(stack, "<enter>")
    assert len(play_it_all(stack)) == 2
    assert stored(stack, WINS_TOO) == before._replace(due=DAY + timedelta(1))
    at_the_turn(stack, "54")
    do(stack, "5")
    assert stack.top.exercise.is_off_the_course and progress(stack).habit == 50


def test_a_winning_disc_off_the_course_may_be_played_on():
    stack = summit(CARDS)
    at_the_turn(stack, WINS_TOO.position.moves)
    do(stack, "6", "alone")
    assert not page(stack).marks.light and not is_taken(stack, "h")
    while stack.top.takes_drops:
        position = stack.top.match.position
        with consult(HILL) as oracle:
            column = oracle.column_for(position, oracle.verdict(position).score)
        do(stack, str(column))
    assert stack.top.exercise.finished and stored(stack, WINS_TOO).known


def test_a_quick_review_asks_due_cards_as_positions_among_the_habits():
    stack = summit(CARDS[:40], due_in=0)
    assert suggested(stack)[:3:2] == ("Quick review", "40 cards due")
    start(stack)
    turns = play_it_out(stack)
    cards = [COURSE.card_at(position) for position, _ in turns]
    assert sorted(card.number for card in cards if card) == list(range(1, 13))
    assert len(turns) == 16 and not any(shown for _, shown in turns)
    assert all(COURSE.choice(one).why in BY_HABIT for one, _ in turns if not COURSE.card_at(one))
    assert cards[:12] != CARDS[:12] and None in cards[:12]
    is_turned = {one != card.position for (one, _), card in zip(turns, cards, strict=True) if card}
    assert is_turned == {False, True}
    assert said(stack) == "Quick review done You knew every card. Still due: 28 cards."


@pytest.mark.parametrize("cards", [6, 7, 10, 25, 27, 39, 57])
def test_sparring_is_a_whole_game_that_keeps_to_the_cards_taught(cards):
    taught = CARDS[:cards]
    games = set()
    for seed in range(3):
        stack = summit(taught, seed=seed)
        start(stack, "Sparring")
        turns = play_it_out(stack)
        game = stack.top.match
        met = {COURSE.card_at(position) for position in game.position.history()[::2]} - {None}
        assert game.result == "win" and turns[0][0] == at("") and met and met <= set(taught)
        games.add(game.position.moves)
    assert len(games) > 1 or cards == 6  # those have little more than one road


def test_sparring_waits_for_the_first_chapter():
    assert "Sparring" not in [one.label for one in summit(CARDS[:5]).top.rows()]


def rest_of_the_day(stack):
    keep("221212334")  # or else the rules' lesson would come first
    while "review" in (next_up := suggest(stack, HILL)).label:
        do(stack, lambda _: next_up.action())
        play_it_all(stack)
        yield next_up.note


def test_cards_come_back_by_the_scheduler_and_join_trains_five_minutes(clock):
    stack = summit()
    start(stack)
    play_it_all(stack)
    waits = []
    for day in range(1, 45):
        clock.shift(timedelta(1))
        if progress(stack).due:
            [note] = rest_of_the_day(stack)
            assert note.startswith("6 cards of the Summit are due.")
            waits.append(day)
    assert len(waits) == 3 and waits[0] < waits[1] - waits[0] < waits[2] - waits[1]


def test_a_review_counts_as_two_of_trains_minutes():
    stack = summit(CARDS[:40], due_in=0)
    stack.profile.puzzles.keep_daily(DAY)
    for puzzle in "123":
        stack.profile.puzzles.keep_exercise(DAY, DoneToday("puzzle", puzzle))
    keep("221212334")
    do(stack, lambda _: suggest(stack, HILL).action())
    play_it_all(stack)
    assert progress(stack).due and suggest(stack, HILL) is None


def test_train_suggests_no_cards_before_the_course_is_begun():
    assert list(rest_of_the_day(summit())) == []


def test_after_a_month_away_there_is_no_wall_of_work(clock):
    stack = summit(CARDS[:-1])
    for level in "perfect", "medium", "hard":
        stack.profile.summits[HILL].reach(level, DAY)
    clock.shift(timedelta(35))
    counts = []
    while suggested(stack).label == "Quick review":
        counts.append(suggested(stack).detail)
        start(stack)
        play_it_all(stack)
    assert counts == ["164 cards due", "152 cards due", "140 cards due"]
    assert suggested(stack).label.startswith("Chapter 25")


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
    stack = summit()
    clock.shift(timedelta(days_ahead))
    progress(stack).teach(FIRST)
    if was_asked:
        progress(stack).keep_try(FIRST, recalled=True)
    clock.shift(timedelta(-days_ahead))
    assert progress(stack).due == [FIRST] and progress(stack).due_on(FIRST) == DAY
    progress(stack).keep_try(FIRST, recalled=True)
    assert DAY < stored(stack, FIRST).due < DAY + timedelta(5) and not progress(stack).due


def test_progress_is_kept_by_position_whatever_moves_or_mirror_a_course_had(config):
    card = next(c for c in CARDS if c.position.moves.startswith("544344"))
    config.mkdir(parents=True)
    entries = [
        {"moves": moves, "due": "2027-01-09", "known": True}
        for moves in (HILL.mirror_moves(card.position.moves), "1122")
    ]
    (config / "summit.json").write_text(json.dumps({"version": 4, "cards": entries}))
    stack = summit()
    assert progress(stack).known == [card]
    progress(stack).keep_try(card, recalled=False)
    stack.profile.close()
    assert [one["known"] for one in saved(config, "summit.json")["cards"]] == [True, False]


def test_two_windows_keep_each_others_work_and_reset_keeps_it_all():
    first, second = summit(), summit()
    one, other = progress(first), progress(second)
    one.teach(FIRST)
    one.keep_try(FIRST, recalled=True)
    first.profile.summits[HILL].reach("hard", DAY)
    first.profile.close()
    other.teach(FIRST)
    other.teach(SECOND)
    second.profile.summits[HILL].reach("hard", DAY + timedelta(1))
    second.profile.close()
    session = window()
    session.score.reset()
    session.profile.close()
    now = progress(summit())
    assert (now.known, now.taught, now.milestones) == ([FIRST], [FIRST, SECOND], {"hard": DAY})


def test_the_sample_of_version_4_opens_whole(config):
    shutil.copytree(TESTS / "samples" / "v4", config)
    cards, *rest = window().profile.summits[HILL].record()
    assert [(card.position.moves, card.known) for card in cards] == [
        *(("5555", True), ("555567", False))
    ]
    assert cards[0].memory.last == DAY and rest == [{"medium": DAY}, 7, 12, 0, [], False, {}]


def test_the_sample_of_version_5_opens_whole(config):
    shutil.copytree(TESTS / "samples" / "v5", config)
    summit = window().profile.summits[HILL]
    record = summit.record()
    assert record[2:5] == (7, 12, 2) and record.invited
    assert record.notes == [(at("555543"), "Follow it down")]
    assert record.games == {"hard": ("hard", at("555543"), True, at("5555"), True, None)}
    [(_, abandoned)] = summit.discarded()
    assert [card.position.moves for card in abandoned.cards] == ["5554"] and abandoned.habit == 31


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
    assert progress(window(warn=warnings.append)).knows(FIRST) and cause in warnings[0]


def test_inside_the_course_the_help_has_its_habit_alone():
    stack = summit(CARDS[:6])
    for label in "Chapter", "Sparring", "Beat", "The exam":
        tips = " ".join(start(stack, label).strategy(HILL))
        assert "light cell" in tips and "nothing is urgent" not in tips and not is_taken(stack, "a")
        do(stack, "leave")
    assert "The Summit" in " ".join(do(stack, "leave").strategy(HILL))


def test_the_cards_as_json():
    summit(CARDS[1:2])
    cards = [json.loads(line) for line in call("summit", "--json").stdout.splitlines()]
    chapter = {"chapter": 1, "name": "Perfect's road"}
    first = {"moves": "5555", "column": 6, "known": False, "due": None}
    assert cards[0] == first | chapter | {"why": "Column 6 takes a cell that Amber needs."}
    assert cards[1]["known"] and date.fromisoformat(cards[1]["due"])
    assert len(cards) == 165 and cards[-1]["chapter"] == 25


def test_plain_mode_has_the_whole_course():
    lesson = [str(task.right[0]) for task in COURSE.teaching.lesson.tasks]
    typed = ["", *lesson, "", "5", "5", "6", "note Step down", "leave", "cards", "card 2"]
    typed += ["card 166", "next", "leave", "1", "5", "4", "leave", "7", "1", "drill"]
    heard = call("--seed=1", "summit", stdin="\n".join(typed) + "\n").stdout
    for line in (
        "Light cells: column 5 and 7.",
        "Next: Chapter 1: Perfect's road.",
        "A new card: play 4 or 6, not 5.\nColumn 6 takes a cell that Amber needs.",
        "1. Perfect's road, cards 1 to 6: 1 due and 5 unseen: 5555",
        "Card 2, Perfect's road, unseen. Moves so far: 5 5 5 5 6 7",
        "Play 7, not 6.\nAfter column 7, the game may go 6, 7, 6, 7.\nYour note: Step down",
        "There is no card '166'. Type card and a number from 1 to 165.",
        "Play 7, not 5.",
        "Summit, quick review, 1 of 2.",
        "on disc 1, where it plays 5. Type drill to drill it.",
        "Summit, drill. Moves so far: none",
    ):
        assert line in heard
    assert "Beat perfect" in call(stdin="summit\n").stdout


def test_a_line_that_starts_at_a_new_card_aims_at_its_column_and_offers_no_hint():
    stack = summit(up_to(4))
    start(stack, "Chapter 5")
    assert said(stack).startswith("A new card: play 6, not 5")
    assert stack.top.cursor == 6 and not is_taken(stack, "h")
