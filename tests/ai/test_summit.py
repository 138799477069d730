"""The Summit's cards, held to the naive rules: no solver has a say in whether they win."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given
from naive import DIRECTIONS, HEIGHTS, Board, boards
from support import at

from hillfour import HILL
from hillfour.ai.solver.book import DATA
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import shape
from hillfour.ai.summit.course import course_of, share_beaten
from hillfour.ai.summit.defenders import win_rate
from hillfour.ai.summit.strategy import Strategy, Why
from hillfour.core.progress import VARIED
from hillfour.core.verdict import best_columns

TOPS = dict(enumerate(HEIGHTS["hill"], 1))
CHAPTERS = json.loads((DATA / "hill.summit").read_text())["chapters"]
CARDS = [(card["moves"], int(card["line"][0])) for one in CHAPTERS for card in one["cards"]]
COURSE = course_of(HILL)


def mirror(moves):
    return "".join(str(10 - int(column)) for column in moves)


def position_of(board):
    return frozenset(board.discs.items()), tuple(board.legal())


def wins_now(board):
    return [column for column in board.legal() if board.after(column).won()]


def wins_soon(board):
    def wins_next(after):
        return after.legal() and all(wins_now(after.after(reply)) for reply in after.legal())

    return wins_now(board) or [c for c in board.legal() if wins_next(board.after(c))]


def open_lines(board, x, y):
    count = 0
    for right, up in DIRECTIONS:
        for start in range(-3, 1):
            cells = [(x + right * i, y + up * i) for i in range(start, start + 4)]
            if all(1 <= row <= TOPS.get(column, 0) for column, row in cells):
                count += len({board.discs[cell] for cell in cells if cell in board.discs}) < 2
    return count


def by_habit(board):
    def merit(column):
        row = board.moves.count(str(column)) + 1
        is_light, is_on_top = (TOPS[column] - row) % 2 == 0, board.moves.endswith(str(column))
        return is_light, open_lines(board, column, row), is_on_top, -abs(column - 5)

    safe = [c for c in board.legal() if not wins_now(board.after(c))] or board.legal()
    return [column for column in safe if merit(column) == max(map(merit, safe))]


class Pupil:
    def __init__(self, cards):
        self.cards, self.met, self._beats = {}, {}, {}
        for moves, column in cards:
            for way, played in (moves, column), (mirror(moves), 10 - column):
                self.cards.setdefault(position_of(Board("hill", way)), set()).add(played)

    def beats_every_defence(self, board):
        key = position_of(board), board.moves[-1]
        if key not in self._beats:
            self.met.setdefault(key[0], []).append(board)
            self._beats[key] = bool(wins_soon(board)) or self.wins_with(
                board, self.cards.get(key[0]) or by_habit(board)
            )
        return self._beats[key]

    def wins_with(self, board, columns):
        """A game that ends here is no win: the opener had no four to make."""
        return bool(columns) and all(
            after.legal() and all(self.beats_every_defence(after.after(r)) for r in after.legal())
            for after in map(board.after, columns)
        )


@cache
def pupil_who_knows_all():
    pupil = Pupil(CARDS)
    return pupil, pupil.wins_with(Board("hill"), [5])


@pytest.mark.slow
def test_every_defence_loses():
    pupil, wins = pupil_who_knows_all()
    assert wins and len(pupil.met) > 5000


@pytest.mark.slow
def test_with_any_one_card_taken_out_some_defence_holds():
    """A card cannot come up again below itself, so only its own position changes."""
    pupil, _ = pupil_who_knows_all()
    for moves, _ in CARDS:
        boards_there = pupil.met[position_of(Board("hill", moves))]
        assert not any(map(wins_soon, boards_there)), moves
        for board in boards_there:  # or there would be no column for a card to warn against
            assert set(by_habit(board)) - pupil.cards[position_of(board)], board.moves
        assert not all(pupil.wins_with(board, by_habit(board)) for board in boards_there), moves


@pytest.mark.slow
def test_the_game_plays_the_strategy_that_was_proved():
    pupil, _ = pupil_who_knows_all()
    for position, (board, *_) in list(pupil.met.items())[::3]:
        expected = wins_soon(board) or pupil.cards.get(position) or by_habit(board)
        assert list(COURSE.choice(at(board.moves)).columns) == sorted(expected), board.moves


@given(boards(["hill"], most=36))
def test_the_habit_in_any_position(board):
    assert list(COURSE.habit(at(board.moves)).columns) == (by_habit(board) if board.moves else [5])


def test_there_are_165_cards_and_none_twice():
    assert len(COURSE.cards) == len(CARDS) == 165


def test_a_card_is_its_position_in_either_mirror_and_by_any_moves():
    assert COURSE.choice(at("555567")) == ((7,), Why.CARD)
    assert COURSE.choice(at("555543")) == ((3,), Why.CARD)
    assert COURSE.choice(at("5555")) == ((4, 6), Why.CARD)
    assert shape(at("545655")) == shape(at("565455")) != shape(at("555456"))
    assert COURSE.card_at(at("5555", "classic")) is None


def test_each_cards_line_is_a_whole_win_and_the_way_to_it_uses_only_earlier_cards():
    for card in COURSE.cards.values():
        game = at(card.game)
        assert game.outcome.winner is not None and game.discs % 2 and not COURSE.left_at(game)
        for position in card.position.history()[:-1:2]:
            assert not COURSE.card_at(position) or COURSE.card_at(position).number < card.number
            # No tie leads away from a card.
            assert len({shape(position.play(c)) for c in COURSE.choice(position).columns}) == 1


def test_each_chapter_has_a_name_of_its_own_and_one_opening():
    assert len({chapter.name for chapter in COURSE.chapters}) == len(COURSE.chapters)
    for chapter in COURSE.chapters:
        assert chapter.opening.discs >= 3
        assert all(one.position.moves.startswith(chapter.opening.moves) for one in chapter.cards)


def test_a_game_may_rejoin_the_course_by_other_moves():
    position = at("54455655")
    on_from_there = at(position.moves + COURSE.card_at(position).facing(position).line[:4])
    assert COURSE.left_at(position) and COURSE.leads_to(position) and COURSE.leads_to(on_from_there)
    assert not any(COURSE.leads_to(at(moves)) for moves in ("44", "555", "544556"))


@pytest.mark.slow
@pytest.mark.parametrize("chapters", [1, 9])
def test_the_measured_share_is_what_a_pupil_wins(chapters):
    """Few games, so it catches only a measurement that is far out. The benchmark plays more."""
    cards = [card for chapter in COURSE.chapters[:chapters] for card in chapter.cards]
    pupil = Strategy(HILL, COURSE.habit, cards)
    wins = win_rate(VARIED, pupil, at(""), 60, Random(1))
    assert abs(wins - share_beaten(COURSE.losses[VARIED], {card.number for card in cards})) < 0.13


@pytest.mark.slow
def test_the_first_chapter_has_every_card_that_perfect_can_meet():
    met, positions = set(), [at("")]
    with consult(at("").rules) as oracle:
        while positions:
            position = positions.pop()
            if card := COURSE.card_at(position):
                met.add(card)
            for after in map(position.play, COURSE.choice(position).columns):
                if not after.outcome:
                    positions += map(after.play, best_columns(oracle.analyze(after)))
            positions = list({shape(one): one for one in positions}.values())
    assert len(met) == 6 and met == set(COURSE.chapters[0].cards)
