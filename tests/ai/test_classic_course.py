"""Classic's course: its habit is held to the naive rules, and its promise to the solver."""

from functools import cache
from random import Random

import pytest
from climbing import needs_speed
from hypothesis import given
from naive import DIRECTIONS, Board, boards
from support import at

from hillfour import CLASSIC, Side
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import shape
from hillfour.ai.summit.course import PERFECT, course_of, share_beaten, turns
from hillfour.ai.summit.defenders import examine, hold_out, spar, win_rate
from hillfour.ai.summit.strategy import Why
from hillfour.core.progress import VARIED
from hillfour.core.verdict import best_columns
from hillfour.page.coaching.cards import because

COURSE = course_of(CLASSIC)
CARDS = list(COURSE.cards.values())
PERFECTS = {way[-1] for way in COURSE.losses[PERFECT]}
EMPTY = at("", "classic")


def by_habit(board):
    def merit(column):
        row = board.moves.count(str(column)) + 1
        after = board.after(column)
        is_safe = after.won() or not any(after.after(reply).won() for reply in after.legal())
        is_beneath = row < 6 and board.makes_four((column, row + 1), len(board.moves) % 2)
        lines = 0
        for right, up in DIRECTIONS:
            for start in range(-3, 1):
                cells = [(column + right * i, row + up * i) for i in range(start, start + 4)]
                if all(1 <= x <= 7 and 1 <= y <= 6 for x, y in cells):
                    lines += len({board.discs[c] for c in cells if c in board.discs}) < 2
        return is_safe, not is_beneath, board.moves.endswith(str(column)), lines, -abs(column - 4)

    return [c for c in board.legal() if merit(c) == max(map(merit, board.legal()))]


@given(boards(["classic"], most=36))
def test_the_habit_in_any_position(board):
    assert list(COURSE.habit(at(board.moves, "classic")).columns) == by_habit(board)


@needs_speed
def test_every_longest_defence_loses_with_every_tie_in_the_habit():
    met = set()

    @cache
    def games_after(position):
        """All are played to their end, and must be won."""
        if position.outcome:
            assert position.outcome.winner is Side.FIRST, position.moves
            return 1
        games = 0
        for turn in map(position.play, best_columns(oracle.analyze(position))):
            assert not turn.outcome, turn.moves
            choice = COURSE.choice(turn)
            if choice.why is Why.CARD and COURSE.ruled_out(turn):
                met.add(COURSE.card_at(turn).number)
            games += sum(games_after(turn.play(column)) for column in choice.columns)
        return games

    with consult(CLASSIC) as oracle:
        assert games_after(EMPTY.play(4)) > 500_000
    assert met == PERFECTS and len(met) == 141


@needs_speed
def test_the_course_holds_on_every_cards_way_and_line():
    with consult(CLASSIC) as oracle:
        for card in CARDS:
            assert all(COURSE.holds_at(turn, oracle) for turn in turns(card.game, CLASSIC))
            instead = card.position.play(COURSE.ruled_out(card.position)[0])
            holding = [c for c in instead.legal_columns if oracle.achieves(instead, c, 0)]
            assert holding == list(map(int, card.escapes))
        assert not COURSE.holds_at(at("444444326556", "classic"), oracle)


@needs_speed
@pytest.mark.parametrize("defender", [VARIED, "ruthless"])
def test_all_the_cards_win_most_games_against_weaker_replies(defender):
    """The benchmark plays more games."""
    assert win_rate(defender, COURSE, EMPTY, 200, Random("a test")) >= 0.65


@needs_speed
def test_the_examiner_takes_only_longest_defences_and_can_reach_any_card_or_none():
    rng = Random(1)

    def game(weaknesses):
        position = EMPTY.play(4)
        while not position.outcome:
            reply = examine(COURSE, position, weaknesses, rng, Limit())
            with consult(CLASSIC) as oracle:
                assert reply in best_columns(oracle.analyze(position))
            position = position.play(reply)
            position = position.play(COURSE.choice(position).columns[0])
        return set(map(COURSE.card_at, turns(position.moves, CLASSIC)))

    unmet = {card: 9 for card in CARDS if card.number not in PERFECTS}
    for number in sorted(PERFECTS)[3::20]:
        card = CARDS[number - 1]
        assert any(card in game(unmet | {card: 1}) for _ in range(20)), number
    assert any(CARDS[0] not in game({CARDS[0]: 1}) for _ in range(30))


@needs_speed
@pytest.mark.parametrize("chapters", [1, 4, 32])
def test_a_sparring_partner_never_lets_the_course_run_out(chapters):
    taught = [card for chapter in COURSE.chapters[:chapters] for card in chapter.cards]
    rng = Random(chapters)
    for _ in range(8):
        weaknesses = {card: rng.random() for card in taught}
        turn = EMPTY
        while not (after := turn.play(rng.choice(COURSE.choice(turn).columns))).outcome:
            turn = after.play(spar(COURSE, after, weaknesses, rng, Limit()))
            with consult(CLASSIC) as oracle:
                assert COURSE.holds_at(turn, oracle), turn.moves
            assert COURSE.choice(turn).why is not Why.CARD or COURSE.card_at(turn) in taught


@needs_speed
def test_a_drills_defender_passes_over_a_longest_defence_that_would_end_the_course():
    passed_over = 0
    for card in CARDS:
        if card.number not in PERFECTS:
            after = card.position.play(card.column)
            reply = hold_out(COURSE, after, Limit())
            with consult(CLASSIC) as oracle:
                assert COURSE.holds_at(after.play(reply), oracle)
                passed_over += reply not in best_columns(oracle.analyze(after))
    assert passed_over


def test_each_cards_line_is_a_whole_win_and_the_way_to_it_uses_only_earlier_cards():
    assert len(CARDS) == sum(len(chapter.cards) for chapter in COURSE.chapters) == 240
    for card in CARDS:
        assert Board("classic", card.game).won() and len(card.game) % 2
        assert not COURSE.left_at(at(card.game, "classic")) and COURSE.ruled_out(card.position)
        for turn in turns(card.position.moves, CLASSIC):
            on_the_way = COURSE.ruled_out(turn) and COURSE.card_at(turn)
            assert not on_the_way or on_the_way.number < card.number


def test_the_chapters_have_names_of_their_own_and_the_first_week_gains_most():
    chapters = COURSE.chapters
    assert len({chapter.name for chapter in chapters}) == len(chapters) == 32
    assert all(5 <= len(chapter.cards) <= 12 for chapter in chapters)
    for losses in COURSE.losses.values():
        none, ten, every = (share_beaten(losses, range(1, n + 1)) for n in (0, 73, 240))
        assert chapters[9].cards[-1].number == 73 and ten - none > (every - none) / 2
    assert share_beaten(COURSE.losses[PERFECT], PERFECTS) == 1


def test_the_lesson_is_played_on_the_course_and_has_each_part_of_the_habit():
    reasons = []
    for task in COURSE.teaching.lesson.tasks:
        position = at(task.moves, "classic")
        assert not COURSE.left_at(position) and COURSE.choice(position).columns == task.right
        reasons.append(because(position, COURSE))
    assert reasons == [
        "every game of the course opens there",
        "it goes on top of their last disc",
        "column 4 is full, so count the open lines",
        "any other column loses at once",
        "a disc on top would spoil your winning cell, so count the open lines",
        "it wins with your next disc, whatever the reply",
    ]


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("422524444455522113", "a disc on top would lose at once, so count the open lines"),
        (
            "4444433336314663555555",
            "any other safe disc would go just under a winning cell of yours",
        ),
    ],
)
def test_the_habits_other_reasons(moves, said):
    assert COURSE.teaching.because(at(moves, "classic")) == said


def test_a_card_is_the_same_in_the_mirror():
    assert shape(at("43", "classic")) == shape(at("45", "classic"))
    assert COURSE.choice(at("45", "classic")) == ((1,), Why.CARD)
