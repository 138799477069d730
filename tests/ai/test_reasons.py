"""What each card's sentence says, held to the naive rules."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from climbing import CARDS, COURSE
from naive import DIRECTIONS, Board
from support import at

from hillfour import CLASSIC, HILL
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.course import course_of
from hillfour.core.match import Match
from hillfour.page.coaching import cards
from hillfour.page.page import Marks


def course_with(card):
    return course_of(card.position.rules)


def why(card):
    return str(cards.why(card, course_with(card), Match.of_an_exercise(card.position)))


def drawn(card):
    return cards.with_its_reason(Marks(), card, course_with(card), card.position)


def landing(board, column):
    return column, board.moves.count(str(column)) + 1


def owners(board, four):
    """How many of a straight four's cells the opener has, and the other side."""
    steps = {(x - a, y - b) for (a, b), (x, y) in pairwise(four)}
    assert len(four) == 4 and len(steps) == 1 and steps <= set(DIRECTIONS)
    held = Counter(board.discs.get(cell) for cell in four)
    return held[0], held[1]


def safe(board):
    def loses(after):
        return any(after.after(column).won() for column in after.legal())

    return [column for column in board.legal() if not loses(board.after(column))]


def before_a_free_move(board):
    """The columns that are played in any game on the course, and who then gets that move."""
    if board.won():
        return set(), set()
    if all(abs(column - int(board.moves[-1])) > 1 for column in board.legal()):
        return set(), {"Amber" if len(board.moves) % 2 else "you"}
    columns = board.legal() if len(board.moves) % 2 else COURSE.choice(at(board.moves)).columns
    played, free = set(columns), set()
    for column in columns:
        later, who = before_a_free_move(board.after(column))
        played |= later
        free |= who
    return played, free


def check(card, deed, marks):
    board = Board(card.position.rules.name, card.position.moves)
    after = board.after(card.column)
    cell = landing(board, card.column)
    numbers = [int(digit) for digit in re.findall(r"\d", deed)]
    if deed == "blocks Amber's three":
        assert cell in marks.four and owners(board, marks.four) == (0, 3)
    elif deed.startswith("makes a three"):
        [(target, _)] = marks.threats
        assert {cell, target} <= set(marks.four) and owners(after, marks.four) == (3, 0)
        assert target not in after.discs
        if "has to block" in deed:
            assert safe(after) == [target[0]] and landing(after, target[0]) == target
        else:
            assert numbers == [target[0]]
    elif deed.startswith("shuts"):
        played, free = before_a_free_move(after)
        assert played <= set(range(numbers[0], numbers[-1] + 1)) == {c for c, _ in marks.spots}
        assert ("you win there" in deed) == (not free)
        assert ("free move is yours" in deed) == (free == {"you"})
    elif deed.startswith("sends"):
        assert numbers == safe(after) and marks.line[1] == landing(after, numbers[0])
        assert ("only one left" in deed) == (len(after.legal()) == 1)
    elif deed.startswith("opens"):
        target = landing(after, card.column)
        assert target == marks.line[1] and after.makes_four(target, 0)
        assert safe(after) == [card.column]
    elif deed.startswith("builds"):
        won = Board(board.game, card.game)
        assert cell in marks.four and frozenset(marks.four) in won.lines() and len(won.moves) % 2
    elif deed.startswith("lays"):
        answered = after.after(card.column)
        assert marks.line == tuple((cell[0], cell[1] + up) for up in range(3))
        assert card.column in safe(answered) and marks.line[2] in marks.four
        assert owners(answered.after(card.column), marks.four) == (3, 0)
    elif deed.startswith("takes"):
        assert str(card.column) in card.escapes
        assert "three" not in deed or (cell in marks.four and owners(board, marks.four) == (0, 2))
    elif deed.startswith("steers"):
        assert numbers == list(map(int, card.escapes)) == [column for column, _ in marks.spots]
        assert not set(numbers) & set(after.legal())
    else:
        assert deed == "leaves Amber only dark cells, so the light one on top is yours"
        above = {(column, landing(after, column)[1] + 1) for column in after.legal()}
        assert above == set(marks.spots) <= marks.light


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "with_a_reason"), [(HILL, 100), (CLASSIC, 168)], ids=repr)
def test_every_card_has_a_true_reason_that_is_drawn_or_else_only_its_line(rules, with_a_reason):
    course = course_of(rules)
    reasons = 0
    for card in (way for one in course.cards.values() for way in (one, one.mirrored())):
        marks = drawn(card)
        assert {*marks.line, *marks.spots, *marks.four} <= set(rules.cells)
        assert marks.line[0] == card.position.landing(card.column)
        if found := re.match(rf"Column {card.column} (.*?)\.", why(card)):
            check(card, found[1], marks)
            reasons += 1
        else:
            said = re.fullmatch(
                r"After column (\d), the game may go ([\d, ]*)(, and you .*)?\.", why(card)
            )
            moves = said[1] + said[2].replace(", ", "")
            end = Board(rules.name, card.position.moves + moves)
            assert not course.left_at(at(end.moves, rules.name))
            assert bool(end.won()) == bool(said[3])
            assert moves == "".join(str(column) for column, _ in marks.line)
    assert reasons == 2 * with_a_reason


@pytest.mark.slow
@pytest.mark.parametrize(
    "card", [card for card in CARDS if card.escapes][::2], ids=lambda c: c.number
)
def test_a_cards_escapes_are_the_replies_that_hold_after_the_habits_column(card):
    instead = card.position.play(COURSE.ruled_out(card.position)[0])
    with consult(HILL) as oracle:
        holding = [reply for reply in instead.legal_columns if oracle.achieves(instead, reply, 0)]
    assert holding == list(map(int, card.escapes))


def test_cards_with_one_idea_say_so():
    assert why(CARDS[3]).endswith("This idea comes again in card 16.")
    assert why(CARDS[15]).endswith("has to block it. Same idea as card 4.")
    for card in CARDS:
        if found := re.search(r"card (\d+)\.$", why(card)):
            other = CARDS[int(found[1]) - 1]
            ways = [why(one).split(".")[0] for one in (other, other.mirrored())]
            assert why(card).split()[:3] in [way.split()[:3] for way in ways]
