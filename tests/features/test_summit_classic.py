"""Classic's course on the Summit's screens, and what is said where it runs out."""

import json
import shutil

import pytest
from climbing import CARDS as HILLS
from climbing import (
    DAY,
    learn,
    needs_speed,
    page,
    play_it_all,
    play_it_out,
    progress,
    right,
    row,
    said,
    start,
    suggested,
    summit,
)
from command import call
from support import TESTS, at, do, is_taken, keep, saved, window

from hillfour import CLASSIC, HILL
from hillfour.ai.summit.course import course_of
from hillfour.core.match import Match
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin, mention_due_cards
from hillfour.features.summit.practice import PracticeBoard
from hillfour.page.coaching.cards import play_this

pytestmark = pytest.mark.usefixtures("clock")

COURSE = course_of(CLASSIC)
CARDS = list(COURSE.cards.values())
RUNS_OUT = "444444326556"
"""The habit would play 6, and only 5 and 7 win."""
ON_YOUR_OWN = "The course runs out here. You are still winning, and on your own."


def classic(known=(), **options):
    return summit(known, game="classic", **options)


def ladder(stack):
    return [(one.label, one.detail) for one in stack.top.rows() if one.heading]


def test_it_promises_perfect_play_and_no_more():
    stack = classic()
    assert stack.top.introduction().startswith("One habit and 240 cards beat perfect play.")
    assert "It does not beat every defence" in " ".join(stack.top.strategy(CLASSIC))
    assert ladder(classic(CARDS)) == [
        ("Beat sharp", ""),
        ("Varied defences", "you beat 74.2%"),
        ("Beat ruthless", ""),
        ("Beat perfect", "you beat 100%"),
        ("The exam", "5 in a row"),
    ]


def test_only_every_card_that_perfect_can_meet_is_enough():
    stack = classic(CARDS)
    assert stack.top.introduction().endswith("enough to beat perfect.")
    progress(stack, CLASSIC).keep_try(COURSE.card_at(at("43", "classic")), recalled=False)
    stack.profile.summits[CLASSIC].reach("perfect", DAY)
    assert row(stack, "Beat perfect").detail == "you beat 100%" and row(stack, "perfect").done
    progress(stack, CLASSIC).keep_try(CARDS[0], recalled=False)
    assert not progress(stack, CLASSIC).can_beat_perfect


@pytest.mark.parametrize(("chapters", "rung"), [(1, "sharp"), (5, "ruthless"), (11, "perfect")])
def test_each_level_is_suggested_once_it_is_worth_a_try(chapters, rung):
    def after(count):
        stack = classic([card for one in COURSE.chapters[:count] for card in one.cards])
        for level in CLASSIC.levels[1 : CLASSIC.levels.index(rung)]:
            stack.profile.summits[CLASSIC].reach(level, DAY)
        return suggested(stack).label

    assert after(chapters - 1).startswith("Chapter") and after(chapters) == f"Beat {rung}"


def test_a_chapter_is_kept_in_classics_own_file_and_says_what_it_gained(config):
    stack = classic()
    start(stack)
    assert play_it_out(stack)[0][0].discs == 0
    assert "You now beat 12% of perfect's defences, and 24.9% of varied ones." in said(stack)
    do(stack, "<enter>").profile.close()
    assert len(saved(config, "summit-classic.json")["cards"]) == 7
    assert not (config / "summit.json").exists()


def test_the_counts_show_only_where_the_habit_counts():
    stack = classic(CARDS)
    stack.profile.summits[CLASSIC].keep_habit(0)
    for moves, is_counted in ("4444", False), ("44444334", True):
        PracticeBoard.open_a_drill(stack, at(moves, "classic"))
        marks = page(stack).marks
        assert bool(marks.counts) == bool(marks.digits) == is_counted and not marks.light


def test_a_card_that_the_habit_agrees_with_warns_against_nothing():
    assert play_this(at("43", "classic"), COURSE) == "play 7, not 3"
    assert play_this(at("44", "classic"), COURSE) == "play 4"


def test_the_menu_leads_to_the_game_on_the_board_unless_only_the_other_has_cards_due():
    stack = classic(CARDS[:2])
    assert stack.top.title == "The Summit: Classic"
    assert do(stack, "<right>").title == "The Summit: Four on the Hill"
    assert do(stack, "classic").rules == CLASSIC and do(stack, "hill").rules == HILL
    assert page(do(stack, "card 1").stack).match.position == HILLS[0].position
    learn(stack.profile, HILLS[:3], due_in=0)
    stack = begin(window("classic"))
    mention_due_cards(stack)
    assert str(stack.remark).startswith("3 cards of the Summit are due")
    assert do(stack, "summit").rules == HILL
    learn(stack.profile, CARDS[2:3], due_in=0, rules=CLASSIC)
    assert do(begin(window("classic")), "summit").rules == CLASSIC


def test_starting_one_course_again_leaves_the_other_and_can_be_undone():
    stack = classic(CARDS[:2])
    learn(stack.profile, HILLS[:3])
    start(stack, "The map", "Start the course again")
    do(stack, "yes")
    assert not progress(stack, CLASSIC).taught and len(progress(stack, HILL).taught) == 3
    do(stack, "undo")
    assert progress(stack, CLASSIC).taught == CARDS[:2]


def test_the_command_lists_its_cards():
    printed = call("summit", "--game", "classic", "--json").stdout.splitlines()
    assert len(printed) == 240 and len(call("summit", "--json").stdout.splitlines()) == 165
    first = json.loads(printed[0])
    assert first.pop("why").startswith("Column 6 makes a three, and Yellow has to block it.")
    assert first == {
        "moves": "44444432",
        "column": 6,
        "chapter": 1,
        "known": False,
        "name": "The main road",
        "due": None,
    }
    heard = call("summit", "--game", "classic", "--plain", stdin="cards\ncard 7\n").stdout
    assert "1. The main road, cards 1 to 7" in heard and "Play 7, not 3" in heard


def test_the_sample_of_version_5_opens_whole(config):
    shutil.copytree(TESTS / "samples" / "v5", config)
    standing = progress(begin(window()), CLASSIC)
    assert standing.known == CARDS[:1] and standing.milestones == {"sharp": DAY}


def test_an_ordinary_win_over_perfect_is_a_milestone():
    stack = begin(keep("1212121", "perfect", game="classic"))
    assert list(progress(stack, CLASSIC).milestones) == ["perfect"]
    assert "You have beaten perfect play!" in said(stack)


def against_the_line(monkeypatch, moves):
    """A game on the ladder, whose defender plays along these moves and then in the first column."""

    def defend(defender, position, rng, limit):
        return int(moves[position.discs :][:1] or position.legal_columns[0])

    monkeypatch.setattr("hillfour.features.summit.milestones.defend", defend)
    stack = classic(CARDS)
    start(stack, "Beat sharp")
    while len(stack.top.match.position.moves) < len(moves):
        assert "own" not in said(stack)
        right(stack)
    return stack


@pytest.mark.slow
def test_the_ladder_says_where_the_course_runs_out_and_blames_nobody(monkeypatch):
    stack = against_the_line(monkeypatch, RUNS_OUT)
    assert ON_YOUR_OWN in said(stack)
    while stack.top.takes_drops:
        legal = stack.top.match.position.legal_columns
        do(stack, str(legal[-1 - stack.top.match.position.discs // 2 % 2]))
    assert "The course ran out at disc 13" in said(stack) and not is_taken(stack, "<d>")
    assert progress(stack, CLASSIC).known == CARDS


@pytest.mark.slow
def test_the_hint_is_the_courses_until_it_runs_out():
    stack = begin(window("classic", "sharp"))

    def hint(moves):
        game_in_play(stack).retry(Match(at(moves, "classic"), "sharp", opener=0))
        do(stack, "h")
        if stack.pending_question:
            do(stack, "yes")
        return " ".join(map(str, page(stack).coach))

    assert "course" not in hint(RUNS_OUT)
    learn(stack.profile, rules=CLASSIC)
    assert hint("444444326555") == "The course plays column 5: it goes on top of their last disc."
    assert hint(RUNS_OUT).startswith(ON_YOUR_OWN) and stack.top.cursor in (5, 7)
    assert "course" not in hint(RUNS_OUT + "65")  # the habit has let the win go


@needs_speed
@pytest.mark.parametrize(
    ("moves", "sentence", "has_a_drill"),
    [
        (RUNS_OUT + "61", "The course ran out at disc 13: you were still winning", False),
        (RUNS_OUT + "11", "The course ran out at disc 13: you were still winning", False),
        ("4444443221", "You left the course on disc 9, where it plays 6.", True),
        ("34", "Your first column cannot force a win, though column 4 can.", True),
    ],
)
def test_the_review_tells_leaving_the_course_from_its_running_out(moves, sentence, has_a_drill):
    session = keep(moves, "sharp", game="classic")
    learn(session.profile, CARDS, rules=CLASSIC)
    session.resign()
    stack = do(begin(session), "v", "<end>").stack
    assert sentence in said(stack) and is_taken(stack, "<d>") == has_a_drill


@needs_speed
def test_a_pupil_who_knows_the_cards_beats_perfect_spars_and_passes_the_exam():
    stack = classic(CARDS)
    for label in "Sparring", "Beat perfect":
        start(stack, label)
        play_it_all(stack)
    start(stack, "The exam")
    for _ in range(5):
        play_it_all(stack)
    assert set(progress(stack, CLASSIC).milestones) == {"perfect", "exam"}


@needs_speed
def test_the_reviews_stop_there_gives_no_column_of_the_courses():
    session = keep(RUNS_OUT + "65", "sharp", game="classic")
    learn(session.profile, CARDS, rules=CLASSIC)
    session.resign()
    stack = do(begin(session), "v").stack
    assert stack.top.match.position.moves == RUNS_OUT and ON_YOUR_OWN in said(stack)


@needs_speed
def test_a_drill_holds_out_to_the_end_and_never_runs_out():
    stack = classic(CARDS)
    PracticeBoard.open_a_drill(stack, at("4444", "classic"))
    assert play_it_out(stack)[-1][0].discs > 30


def test_once_the_marks_have_faded_a_nudge_says_the_habit():
    stack = classic(CARDS)
    stack.profile.summits[CLASSIC].keep_habit(100)
    PracticeBoard.open_a_drill(stack, at("4444", "classic"))
    assert "on top" not in said(stack) and "The habit: on top" in said(do(stack, "h").stack)
