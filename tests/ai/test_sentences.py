"""What the coach says of hints and lines."""

import re
from random import Random

import pytest
from naive import wander
from support import at, played, sentences

from hillfour.ai.coach.hint import hint
from hillfour.ai.coach.line import Line
from hillfour.ai.solver.oracle import consult
from hillfour.core.verdict import Verdict
from hillfour.features.lessons import LESSONS
from hillfour.page.coaching import coach, topics

LOST = "is lost against perfect play"
HINTS = [
    (
        "classic:5261",
        "Column 4 wins in 3 discs. After it, Yellow cannot stop both threats, in columns 3 and 7.",
    ),
    (
        "55",
        "Only column 5 keeps the win. Counting finds it: it is on 10 open lines, where a four could"
        " still be made.",
    ),
    ("2", "Only column 2 holds the draw. The open lines tie at 5, and a tie goes on top."),
    (
        "556",
        "Only column 7 keeps the win. With 10 open lines, 5 is a good guess, but this is an"
        " exception.",
    ),
    (
        "333223",
        "Only column 4 keeps the win. The open lines tie at 4, so counting does not settle this"
        " one.",
    ),
    (
        "5",
        f"The game {LOST}. Column 5 sets a trap: two of Blue's three likely replies let the win"
        " go.",
    ),
    # Column 2 would set a trap, but loses so much sooner that the review would fault it.
    ("23223", f"The game {LOST}. Try column 3, which is on 8 open lines."),
    # So would column 8, which is on the most open lines.
    ("6767789", f"The game {LOST}. Column 9 holds out longest."),
    # Only one reply in seven falls into the best trap.
    ("classic:431434", f"The game {LOST}. Try column 4, which is on 12 open lines."),
    (
        "32344433234",
        "The game is lost within 4 discs, even after 4. Column 5 opens the cell above, where Blue"
        " wins.",
    ),
    ("898787", "Column 8 wins now."),
    ("111", "Column 2 is the only legal one. It holds the draw."),
    ("44345", "Column 6 blocks Blue's three, and keeps the win."),
    ("55554344432123", f"Blue {LOST}. Column 3 at least blocks Amber's three."),
    ("classic:44553", "The game is lost. Even after a block in column 2, Red makes four."),
    (
        "454543332",
        f"Amber {LOST}, but can fight on with 2. Column 3 lets Blue reach column 4 and win.",
    ),
    (
        "5543223332321115",
        f"Blue {LOST}, but can fight on with 5. Column 4 opens the cell above, where Amber wins.",
    ),
    # The block in 7 loses as well, so 6 is not blamed for missing it.
    (
        "43445455656",
        "The game is lost within 6 discs, even after 5. Column 6 leaves Blue a win in column 7.",
    ),
    # Blue has threats in 3 and 7, but a disc in 5 dodges both, and loses to a third.
    ("656666654432343344", "Column 5 wins in 3 discs. After it, Amber has no safe column."),
    # Blue's other threat, in 1, is out of reach after the only reply.
    ("2222334343", "Column 3 wins in 3 discs. After it, Amber cannot keep Blue out of column 5."),
    # Amber's threats in 7 are stacked, but no block is legal.
    (
        "444445456556565",
        "Column 5 wins in 3 discs. After it, Blue cannot keep Amber out of column 7.",
    ),
    # Both columns lose at once, so neither holds out longer.
    ("3343233", "The game is lost. Amber cannot stop both threats, in columns 1 and 5."),
]


def hinted(position):
    with consult(position.rules) as oracle:
        return hint(position, oracle.analyze(position), oracle)


def line_after(position, column):
    with consult(position.rules) as oracle:
        return Line.after(position, column, oracle.verdict_of(position, column), oracle)


@pytest.mark.parametrize(("written", "sentence"), HINTS)
def test_hints(written, sentence):
    game, _, moves = written.rpartition(":")
    match = played(moves, game=game or "hill")
    assert str(coach.hint_sentence(hinted(match.position), match)) == sentence


def test_steering_is_not_the_idea_where_only_the_block_keeps_the_result():
    line = line_after(at("44345"), 5)
    assert line.tactic is None
    said = "Column 5 fails to block Blue, who wins in column 6."
    assert str(coach.losing(line, played("44345"))) == said


@pytest.mark.parametrize(
    ("verdict", "phrase", "label"),
    [
        (Verdict(9, 1), "wins now", "W1"),
        (Verdict(9, 3), "wins in 5 discs", "W5"),
        (Verdict(-9, 2), "loses in 4 discs", "L4"),
        (Verdict(0, 0), "holds the draw", "D"),
    ],
)
def test_a_distance_counts_both_sides_discs(verdict, phrase, label):
    assert (coach.result(verdict), coach.labels(verdict)[0]) == (phrase, label)


def check_is_plain(text, most=3):
    sentences = re.split(r"(?<=[.?!]) ", text)
    assert len(sentences) <= most, text
    for sentence in sentences:
        assert len(sentence.split()) <= 25, text
        assert re.fullmatch(r"[A-Z{]\S*( \S+)*[.?!]", sentence), text
    assert not re.search(r"\brow \d|best line|by steering|\d moves?\b", text), text


@pytest.mark.slow
def test_hints_and_lines_are_short_and_plain():
    rng, hints = Random(3), 0
    while hints < 250:
        board = wander(rng.choice(["hill", "hill", "classic"]), rng, rng.randint(26, 38))
        match = played(board.moves, game=board.game)
        if len(board.moves) < 26 or match.position.winning_columns():
            continue
        found, hints = hinted(match.position), hints + 1
        text = str(coach.hint_sentence(found, match))
        check_is_plain(text)
        if found.habit:  # its counts are drawn, and nothing else says what they are
            assert re.search(rf"{found.habit.most} open line|tie at {found.habit.most}", text), text
        assert ("is lost" in text) == (found.verdict.result < 0), text
        if re.search(r"Column \d holds out longest", text):
            assert list(found.verdicts.values()).count(found.verdict) == 1, text
        for column, verdict in found.verdicts.items():
            if verdict.result:
                say = coach.winning if verdict.result > 0 else coach.losing
                text = str(say(line_after(match.position, column), match))
                check_is_plain(text, most=2)
                assert text.startswith(f"Column {column} ") and "you" not in text.lower()


def test_lessons_and_tips_are_short_and_plain():
    for task in (task for lesson in LESSONS for task in lesson.tasks):
        for text in sentences(task):
            check_is_plain(re.sub(r"row \d", "that row", text) if task.odd_rows else text)
    for tip in topics.TIPS.values():
        check_is_plain(tip, most=1)
