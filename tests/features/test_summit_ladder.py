"""The Summit's ladder: its milestones, the share of varied defences, and the exam."""

import re
from datetime import timedelta
from random import Random

import pytest
from climbing import (
    CARDS,
    COURSE,
    DAY,
    FIRST,
    SECOND,
    WINS_TOO,
    page,
    play_it_all,
    play_it_out,
    progress,
    right,
    row,
    said,
    start,
    stored,
    suggested,
    summit,
    up_to,
)
from support import at, board_of, do, is_taken, keep, window

from hillfour.ai.limit import Limit
from hillfour.ai.summit.defenders import examine
from hillfour.core.progress import Memory, ShownCard
from hillfour.core.rules import HILL
from hillfour.features.joins import begin
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.picture import picture, place

pytestmark = pytest.mark.usefixtures("clock")


def test_perfect_is_the_first_rung_and_the_share_stands_above_it():
    stack = summit(up_to(1))
    stack.profile.summits[HILL].reach("hard", DAY)
    assert [(one.label, one.detail, one.done) for one in stack.top.rows() if one.heading] == [
        ("Beat perfect", "always one road", False),
        ("Varied defences", "you beat 61.7%", False),
        ("Beat medium", "", False),
        ("Beat hard", "2027-01-02", True),
        ("The exam", "5 in a row", False),
    ]


def test_only_known_cards_count_and_only_all_of_them_beat_every_defence():
    stack = summit(CARDS)
    assert progress(stack).share() == 100
    progress(stack).keep_try(CARDS[-1], recalled=False)
    assert progress(stack).share() == 99.9
    progress(stack).keep_try(FIRST, recalled=False)
    assert progress(stack).share() < 60


@pytest.mark.parametrize(("chapters", "label"), [(8, "Chapter 9"), (9, "Beat medium")])
def test_a_level_is_suggested_once_the_cards_make_it_worth_a_try(chapters, label):
    stack = summit(up_to(chapters))
    stack.profile.summits[HILL].reach("perfect", DAY)
    assert suggested(stack).label.startswith(label)


def test_the_first_chapter_beats_perfect_off_the_record():
    stack = summit(CARDS[:6])
    assert not is_taken(start(stack, "Beat perfect").stack, "h")
    turns = play_it_out(stack)
    assert {COURSE.card_at(position) for position, _ in turns} <= {None, *CARDS[:6]}
    assert all(len(position.legal_columns) > 1 for position, _ in turns)
    assert said(stack).startswith("You beat Perfect The Summit's first rung! Perfect always takes")
    assert row(do(stack, "<enter>").stack, "Beat perfect").detail == "2027-01-02"
    assert not list(stack.profile.record.past_games())
    assert not any(tally.games for tally in stack.profile.record.tallies().values())


def test_a_win_against_a_varied_defence_is_no_milestone():
    stack = summit(CARDS)
    start(stack, "Varied")
    play_it_out(stack)
    assert said(stack) == "You beat Amber Well played." and not progress(stack).milestones


def test_looking_at_the_answers_costs_the_milestone():
    stack = summit(CARDS)
    game = start(stack, "Beat medium")
    do(stack, "5")
    do(stack, board_of(game.match))
    assert "count that as help" in said(stack)
    do(stack, "yes", "leave")
    play_it_out(stack)
    assert "does not count" in said(stack) and not progress(stack).milestones


@pytest.mark.parametrize("has_help", [False, True])
def test_a_milestones_game_counts_its_cards_as_recalled_only_with_no_help(has_help):
    stack = summit(CARDS)
    game = start(stack, "Beat perfect")
    if has_help:
        do(stack, board_of(game.match), "yes", "leave")
    play_it_out(stack)
    assert (stored(stack, FIRST).memory.last == DAY) != has_help


def lose(stack):
    while stack.top.takes_drops:
        do(stack, str(stack.top.match.position.legal_columns[0]))
    assert stack.top.exercise.missed


@pytest.mark.parametrize(("card", "is_a_miss"), [(SECOND, True), (WINS_TOO, False)])
def test_in_a_game_that_is_lost_only_a_disc_that_lost_the_win_misses_its_card(card, is_a_miss):
    stack = summit(CARDS)
    start(stack, "Beat perfect")
    while COURSE.card_at(position := stack.top.match.position) != card:
        right(stack)
    do(stack, str(COURSE.ruled_out(position)[0]))
    lose(stack)
    assert stored(stack, card)[1::2] == (DAY + timedelta(1), not is_a_miss)
    assert ("You left the course" in said(stack)) == is_a_miss != ("was fine" in said(stack))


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
    assert list(progress(stack).milestones) == reached
    card = page(stack).end_card
    assert bool(card and "Summit" in str(card.lines[0])) == bool(reached)


def test_a_milestone_is_marked_once_and_never_with_help():
    session = window("hill", "hard")
    for at_disc, column in enumerate("221212334"):
        if at_disc == 2:
            session.ask_for_help()
        session.play(int(column))
    assert not progress(session).milestones
    assert (
        keep("221212334", "hard").score.milestone and not keep("221212334", "hard").score.milestone
    )


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize(("width", "rows"), [(34, 6), (54, 6), (34, 8), (54, 8)])
def test_the_picture_always_has_the_player_and_every_milestone(width, rows, flat):
    for reached in [], ["medium"], ["hard"], ["perfect"], ["exam"]:
        for share in range(11):
            lines = picture(HILL, reached, share / 10, width, rows, flat)
            text = ["".join(run.text for run in line) for line in lines]
            assert {len(line) for line in text} == {width} and "".join(text).count("●") == 1
            names = re.findall(r"(\w+) ([✓▼])", "\n".join(text))
            assert len(names) == 4 and {"medium", "hard", "perfect", "exam"} == dict(names).keys()
            assert [name for name, mark in names if mark == "✓"] == reached


def test_the_examiner_can_steer_into_any_card():
    for card in CARDS:
        position = at("")
        while COURSE.card_at(position) != card:
            after = position.play(COURSE.choice(position).columns[0])
            position = after.play(examine(COURSE, after, {card: 1.0}, Random(1), Limit()))
            assert position.discs <= card.position.discs


@pytest.mark.slow
def test_the_exam_is_five_wins_against_the_weakest_cards_and_ends_on_the_top():
    stack = summit(CARDS)
    weak = [COURSE.chapters[number].cards[-1] for number in (5, 9, 14, 19, 24)]
    for card in weak:
        stack.profile.summits[HILL].keep_card(
            ShownCard(card.position, DAY, Memory(0.5, 5, DAY - timedelta(1)), True)
        )
    start(stack, "The exam")
    turns = []
    for won in range(1, 5):
        turns += play_it_out(stack)
        assert f"That is {won} of 5." in said(stack) and not progress(stack).milestones
        do(stack, "<enter>")
    turns += play_it_out(stack)
    assert {COURSE.card_at(position) for position, _ in turns} >= set(weak)
    assert "You have passed the exam!" in said(stack) and list(progress(stack).milestones) == [
        "exam"
    ]
    top = do(stack, "<enter>")
    assert top.paragraphs()[::2] == [
        *("You stand on the Summit.", "Your flag has flown here since 2 January 2027.")
    ]
    assert row(do(stack, "<enter>").stack, "The exam")[2:4] == ("2027-01-02", True)


def test_a_run_of_exam_wins_survives_a_restart():
    stack = summit(CARDS)
    start(stack, "The exam")
    play_it_all(stack)
    right(stack)
    stack.profile.close()
    stack = summit()
    assert row(stack, "The exam").detail == "1 of 5 won"
    assert page(start(stack, "The exam").stack).place == ["the exam, game 2 of 5"]


def test_help_in_the_exams_last_game_costs_the_run():
    stack = summit(CARDS)
    stack.profile.summits[HILL].keep_run(4)
    exam = start(stack, "The exam")
    do(stack, board_of(exam.match), "yes", "leave")
    play_it_out(stack)
    assert "the run starts again" in said(stack)
    assert not progress(stack).milestones and progress(stack).run == 0


def test_the_exam_ends_when_the_win_goes_and_offers_a_card_that_was_not_taught():
    stack = summit(CARDS[1:])
    stack.profile.summits[HILL].keep_run(4)
    start(stack, "The exam")
    do(stack, "5", "5", "5")
    assert "only draws. Disc 5 was a card that you have not met." in said(stack)
    assert not progress(stack).milestones and progress(stack).run == 0
    do(stack, "d")
    assert play_it_all(stack)[0] == (at("5555"), True) and isinstance(stack.top, Summit)
    assert progress(stack).knows(FIRST)


def test_a_card_that_is_forgotten_in_the_exam_comes_back():
    stack = summit(CARDS)
    stack.profile.summits[HILL].keep_card(
        ShownCard(SECOND.position, DAY, Memory(0.5, 5, DAY), True)
    )
    start(stack, "The exam")
    do(stack, "5", "5", "6", "6")
    assert stored(stack, FIRST).memory.last == DAY and not stored(stack, SECOND).known
    assert "You left the course on disc 7, where it plays 7." in said(stack)


def test_the_place_on_the_hill_rises_with_milestones_and_cards():
    places = [
        place(HILL, [], 0),
        place(HILL, [], 0.1),
        place(HILL, ["perfect"], 0.1),
        place(HILL, ["medium"], 0.1),
    ]
    places += [place(HILL, ["hard"], 1), place(HILL, ["exam"], 0.5)]
    assert places == sorted(set(places)) and (places[0], places[-1]) == (0, 1)
