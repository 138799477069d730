"""The rest of the game agrees with the course: the hint, the review, and what is due."""

import re

import pytest
from climbing import (
    CARDS,
    COURSE,
    learn,
    page,
    play_it_all,
    progress,
    row,
    said,
    summit,
    up_to,
)
from command import call
from support import at, board_of, do, is_taken, keep, window

from hillfour import HILL
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.course import turns
from hillfour.core.match import Match
from hillfour.features.game.board import game_in_play
from hillfour.features.game.past_faults import catch_up
from hillfour.features.joins import begin
from hillfour.features.menu import Menu
from hillfour.features.summit.hint import course_hint
from hillfour.features.summit.practice import PracticeBoard
from hillfour.page.page import STAR
from hillfour.stack.offers import do_nothing

pytestmark = pytest.mark.usefixtures("clock")


def hinted(stack, position):
    game_in_play(stack).retry(Match(position, "medium", opener=0))
    do(stack, "h")
    if stack.pending_question:
        do(stack, "yes")
    return str(page(stack).coach[-1]), sorted(
        c for c, one in page(stack).marks.labels.items() if one == STAR
    )


def begun(known=()):
    stack = begin(window("hill", "medium"))
    learn(stack.profile, known)
    return stack


@pytest.mark.parametrize("card", CARDS[::12], ids=lambda card: card.position.moves)
def test_on_the_course_the_hint_is_the_courses_column(card):
    stack = begun(CARDS[:6])
    for position in turns(card.game, HILL)[card.position.discs // 2 - 1 :][:4]:
        for way_round in position, position.mirrored():
            sentence, starred = hinted(stack, way_round)
            columns = list(COURSE.choice(way_round).columns)
            assert sentence.startswith(f"The course plays column {columns[0]}")
            assert starred == columns and stack.top.cursor in columns


def test_the_hint_gives_the_habits_reason_or_the_cards():
    stack = begun(CARDS[:1])
    assert hinted(stack, at("544545")) == ("The course plays column 4: the only light cell.", [4])
    assert page(stack).marks.light and page(stack).marks.counts
    assert hinted(stack, at("5555"))[0] == (
        "The course plays column 4 or 6: it is one of your cards."
        " Column 6 takes a cell that Medium needs."
    )
    assert "column 7: it is a card that you have not met." in hinted(stack, at("555567"))[0]


def test_the_analysis_boards_hint_is_the_courses_too():
    stack = begun()
    do(stack, board_of(Match(at("544545"), "two-player")), "end")
    assert "The course plays column 4: the only light cell." in said(stack)


def test_the_course_never_hints_a_column_that_the_solver_says_does_not_win():
    profile = begun().profile
    match = Match(at("55"), "medium")
    with consult(HILL) as oracle:
        verdicts = oracle.analyze(match.position)
    assert course_hint(profile, match, verdicts).columns == (5,)
    assert course_hint(profile, match, verdicts | {5: verdicts[4]}) is None


def test_the_hint_follows_a_game_that_rejoins_the_course_and_not_one_that_has_left():
    stack = begun()
    assert COURSE.left_at(at("54455655"))
    assert hinted(stack, at("54455655"))[0].startswith("The course plays column ")
    for moves in "44", "555554", "555567767666":
        assert "course" not in hinted(stack, at(moves))[0]


@pytest.mark.parametrize("moves", ["", "5555", "544545", "555567"])
def test_a_player_who_has_not_begun_hears_nothing_of_it_in_a_hint(moves):
    assert not re.search("card|course|Summit", hinted(begin(window()), at(moves))[0])


def reviewed(moves, known=None, **options):
    session = keep(moves, "medium", **options)
    if known is not None:
        learn(session.profile, known)
    if not session.match.result:
        session.resign()
    catch_up(session.profile, 600)
    session.profile.close()
    return do(begin(session), "v").stack


def summary(stack):
    do(stack, "end")
    stack.profile.close()
    return said(stack).replace("\xa0", " ")


def test_a_player_who_has_not_begun_is_invited_once():
    unread = reviewed("55556766")
    assert not re.search("card|course|Summit", said(unread))
    unread.profile.close()
    stack = reviewed("55556766")
    first = summary(stack)
    assert "the first 6 discs, your longest yet. The Summit, in the menu, teaches" in first
    assert not re.search("card|course", first) and not is_taken(stack, "<d>")
    assert summary(reviewed("555554")).endswith("first 4 discs, and you have managed 6 before.")


def test_the_review_offers_to_teach_a_card_that_was_not_taught():
    stack = reviewed("56656655", up_to(1))
    assert COURSE.left_at(stack.top.game.position) == at("566566")
    assert "Disc 7 was a card that you have not met. Press d to learn it now." in summary(stack)
    assert "left" not in summary(stack)
    do(stack, "<d>")
    assert (at("566566"), True) in play_it_all(stack)
    assert "not met" not in summary(stack)


def test_so_does_the_moment_at_which_that_card_was_missed():
    stack = reviewed("55556766", CARDS[:1])
    assert "That is a card that you have not met." in said(stack) and is_taken(stack, "<d>")


def test_the_review_says_where_a_taught_card_was_missed_and_drills_it():
    stack = reviewed("55556766", CARDS[:2])
    assert "course" not in said(stack)
    assert "The course plays 7 here." in said(do(stack, "h").stack)
    assert "You left the course on disc 7, where it plays 7." in summary(stack)
    assert isinstance(do(stack, "<d>"), PracticeBoard)
    assert play_it_all(stack)[0] == (at("555567"), False)


def test_the_review_does_not_blame_a_winning_disc_off_the_course():
    said_of_it = summary(reviewed("555567767666", CARDS))
    assert "Disc 11 was fine, though the course plays 7 there." in said_of_it
    assert "left" not in said_of_it


def test_only_a_game_that_you_opened_with_no_help_can_be_your_best():
    session = keep("55556776", "medium")
    session.ask_for_help()
    session.resign()
    session.profile.close()
    assert reviewed("55556776", opener=1).profile.summits[HILL].record().kept == 0
    assert reviewed("555567").profile.summits[HILL].record().kept == 6


def test_there_is_no_drill_after_a_game_on_the_course_a_win_or_playing_second():
    stack = reviewed("555567", CARDS)
    assert "You stayed on the course." in summary(stack) and not is_taken(stack, "<d>")
    for stack in reviewed("555554", CARDS, opener=1), reviewed("221212334", CARDS):
        assert "course" not in summary(stack) and not is_taken(stack, "<d>")


def test_due_cards_are_mentioned_in_the_menu_and_in_train():
    stack = summit(CARDS[:30], due_in=0)
    assert do(stack, "train").rows()[0][:3:2] == ("The Summit", "30 cards due")
    stack.open(Menu(stack, None, do_nothing))
    assert row(stack, "The Summit").detail == "30 cards due"


def test_due_cards_are_mentioned_at_the_start_and_in_the_stats(config):
    due = "30 cards of the Summit are due."
    assert "Summit" not in call("stats").stdout + call("--plain").stdout
    stack = summit(CARDS[:30], due_in=-4000)
    assert f"{due} Type summit for a quick review." in call("--plain").stdout
    known = f"30 of 165 cards known, which beat {progress(stack).share():g}% of varied defences."
    assert f"The Summit: {known}\n{due}" in call("stats").stdout
