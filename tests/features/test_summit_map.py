"""The Summit's map, its cards, the player's notes, and starting again."""

import pytest
from climbing import (
    CARDS,
    COURSE,
    DAY,
    FIRST,
    SECOND,
    at_the_turn,
    learn,
    page,
    play_it_all,
    progress,
    row,
    said,
    start,
    summit,
    up_to,
)
from support import do, is_taken, saved

from hillfour.core.progress import AbandonedCourse
from hillfour.core.rules import HILL
from hillfour.features.summit.map import ChapterCards
from hillfour.features.your_games.your_games import YourGames

pytestmark = pytest.mark.usefixtures("clock")


def dots(one):
    return "".join(run.text for run in one.dots)


def test_the_map_shows_what_is_known_due_and_unseen():
    stack = summit(CARDS[:2])
    learn(stack.profile, CARDS[2:4], due_in=0)
    progress(stack).keep_try(SECOND, recalled=False)
    first, second, *_ = start(stack, "The map").rows()
    assert (first.label, first.detail, dots(first)) == (" 1 Perfect's road", " 61.7% ", "●○!!··")
    assert first.in_full.endswith("1 known, 1 learning, 2 due and 2 unseen")
    assert dots(second) == "····" and row(stack, "25 ").detail == "100.0% "
    details = [one.detail for one in start(stack, "Perfect's road").rows()[1:]]
    assert details == ["known, due 7 Jan", "learning", "due", "due", "unseen", "unseen"]


def test_any_card_can_be_looked_at_and_that_changes_nothing():
    stack = summit()
    start(stack, "The map", "The staircase", "Card 165")
    assert page(stack).heading == "Card 165" and stack.top.match.position == CARDS[-1].position
    assert page(do(stack, "<right>").stack).heading == "Card 1"
    assert said(stack) == "Play 4 or 6, not 5 Column 6 takes a cell that Amber needs."
    assert not progress(stack).taught and isinstance(do(stack, "<enter>"), ChapterCards)


def test_a_chapter_that_is_taken_early_teaches_the_cards_on_its_way():
    stack = summit()
    chapter = next(one for one in COURSE.chapters if one.name == "The wall")
    start(stack, "The map", "The wall", "Take it now")
    play_it_all(stack)
    assert progress(stack).taught == [FIRST, SECOND, *chapter.cards]
    assert progress(stack).chapter.number == 1 and row(stack, "Replay it")


def test_a_replay_asks_for_the_chapters_cards_in_their_games():
    stack = summit(up_to(2))
    start(stack, "The map", "Amber on top", "Replay it")
    turns = play_it_all(stack)
    assert {COURSE.card_at(position) for position, _ in turns} >= set(COURSE.chapters[1].cards)
    assert not any(shown for _, shown in turns)


def test_a_card_that_is_open_in_the_exam_is_not_given_away():
    stack = summit(CARDS[1:])
    stack.profile.summits[HILL].keep_run(3)
    start(stack, "The exam")
    do(stack, "5", "5", "card 1")
    assert "count that as help" in said(stack) and not page(stack).marks.labels
    do(stack, "yes")
    assert "Play 4 or 6" in said(stack) and progress(stack).run == 0


def test_a_note_is_seen_after_a_miss_and_not_before():
    stack = summit(CARDS[:2])
    do(stack, "card 2", "<e>")
    do(stack, lambda _: stack.top.submit(" Go [b]down[/b] \x1b[2J "))
    note = "Your note: Go [b]down[/b] \\x1b[2J"
    assert note in said(stack)
    stack.profile.close()
    stack = summit()
    at_the_turn(stack, "555567")
    assert "note" not in said(stack) and not is_taken(stack, "<e>")
    assert not is_taken(stack, "note too soon")
    assert note in said(do(stack, "6").stack) and note in said(do(stack, "<enter>").stack)


def test_a_note_says_when_the_card_is_the_other_way_round_and_can_be_replaced(config):
    stack = summit(CARDS[:2])
    do(stack, "card 2", "note Play 7")
    at_the_turn(stack, "555543")
    do(stack, "4")
    assert "Your note, from the mirror image: Play 7" in said(stack)
    assert "Your note: Follow it" in said(do(stack, "note Follow it").stack)
    stack.profile.close()
    assert saved(config, "summit.json")["notes"] == [{"moves": "555543", "text": "Follow it"}]
    assert "Your note" not in said(do(stack, "delete note").stack)


def test_a_note_that_is_too_long_is_refused_and_a_bare_word_erases_nothing():
    stack = summit()
    do(stack, "card 1", "note Step off")
    assert not is_taken(stack, "note " + "x" * 201) and "200 characters" in str(stack.remark)
    assert "Step off" in str(do(stack, "note").stack.remark) and "Step off" in said(stack)


def restarted(known):
    stack = summit(known)
    stack.profile.summits[HILL].reach("perfect", DAY)
    stack.profile.summits[HILL].keep_habit(70)
    stack.profile.summits[HILL].keep_run(2)
    do(stack, "card 1", "note Step off", "leave")
    before = stack.profile.summits[HILL].record()
    start(stack, "The map", "Start the course again")
    assert do(stack, "no").stack.profile.summits[HILL].record() == before
    do(start(stack, "Start the course again").stack, "yes")
    return stack, before


def test_starting_again_keeps_the_milestones_and_notes_and_can_be_undone():
    stack, before = restarted(CARDS[:20])
    assert stack.profile.summits[HILL].record() == before._replace(cards=[], habit=0, run=0)
    assert row(stack, "Bring your cards back")
    do(stack, "<u>")
    assert stack.profile.summits[HILL].record() == before and not stack.profile.discarded()


def test_a_course_that_was_started_again_is_among_the_discarded():
    stack, before = restarted(CARDS[:20])
    stack.profile.close()
    assert "1. 2027-01-02 Your hill Summit, with 20 cards" in str(
        do(stack, "discarded").stack.remark
    )
    stack = summit()
    stack.open(YourGames(stack))
    start(stack, "Your hill Summit")
    assert stack.profile.summits[HILL].record() == before and "Summit" not in str(stack.top.rows())


def test_undoing_it_later_keeps_what_was_learned_since():
    stack, _ = restarted(CARDS[:20])
    now = progress(stack)
    for card in FIRST, SECOND, CARDS[30]:
        now.teach(card)
    now.keep_try(FIRST, recalled=False)
    do(stack, "restore 1")
    assert progress(stack).known == CARDS[1:20] and progress(stack).was_taught(CARDS[30])


def test_however_often_it_is_started_again_the_file_stays_within_its_limit(config, clock):
    stack = summit()
    for _ in range(12):
        learn(stack.profile, CARDS)
        stack.discard(AbandonedCourse(HILL, [], 0, 0))
    assert stack.profile.close() and len(summit().profile.discarded()) == 10
    assert (config / "summit.json").stat().st_size < 500_000
