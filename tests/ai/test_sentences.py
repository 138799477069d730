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
from hillfour.core.words import spelled
from hillfour.features.lessons import LESSONS
from hillfour.page.coaching import coach, topics

HINTS = [
    (
        "classic:5261",
        "Column 4 gives Red a win in 3 discs. After it, Yellow cannot stop both threats, in"
        " columns 3 and 7.",
    ),
    (
        "55",
        "Only column 5 keeps the win for Blue. Counting finds it: it is on ten open lines,"
        " where a four could still be made.",
    ),
    (
        "2",
        "Only column 2 holds the draw for Amber. The best cells tie on five open lines, and a"
        " tie goes on top.",
    ),
    (
        "556",
        "Only column 7 keeps the win for Amber. Column 5 looks better, on ten open lines, but"
        " it fails here.",
    ),
    (
        "333223",
        "Only column 4 keeps the win for Blue. The best cells tie on four open lines, so"
        " counting cannot tell you that.",
    ),
    (
        "5",
        "Amber loses this against best play. Column 5 sets a trap: two of Blue's three likely"
        " replies let the win go.",
    ),
    # Column 2 would set a trap, but loses so much sooner that the review would fault it.
    ("23223", "Amber loses this against best play. Try column 3, which is on eight open lines."),
    # So would column 8, which is on the most open lines.
    ("6767789", "Amber loses this against best play. Column 9 holds out longest."),
    # Only one reply in seven falls into the best trap.
    (
        "classic:431434",
        "Red loses this against best play. Try column 4, which is on twelve open lines.",
    ),
    (
        "32344433234",
        "Even after column 4, Blue wins within 4 discs. Column 5 opens the cell above, where"
        " Blue wins.",
    ),
    ("898787", "Column 8 gives Blue four in a row."),
    ("111", "Column 2 is the only legal one. It holds the draw for Amber."),
    ("44345", "Column 6 blocks Blue's three, and keeps the win for Amber."),
    (
        "55554344432123",
        "Blue loses this against best play. Column 3 at least blocks Amber's three.",
    ),
    ("classic:44553", "It is too late for Yellow. Even after a block in column 2, Red makes four."),
    (
        "454543332",
        "Amber is losing, but can fight on in column 2. Column 3 lets Blue reach column 4 and win.",
    ),
    (
        "5543223332321115",
        "Blue is losing, but can fight on in column 5. Column 4 opens the cell above, where"
        " Amber wins.",
    ),
    # The block in 7 loses as well, so 6 is not blamed for missing it.
    (
        "43445455656",
        "Even after column 5, Blue wins within 6 discs. Column 6 leaves Blue a win in column 7.",
    ),
    # Blue has threats in 3 and 7, but a disc in 5 dodges both, and loses to a third.
    (
        "656666654432343344",
        "Column 5 gives Blue a win in 3 discs. After it, Amber has no safe column.",
    ),
    # Blue's other threat, in 1, is out of reach after the only reply.
    (
        "2222334343",
        "Column 3 gives Blue a win in 3 discs. After it, Amber cannot keep Blue out of column 5.",
    ),
    # Amber's threats in 7 are stacked, but no block is legal.
    (
        "444445456556565",
        "Column 5 gives Amber a win in 3 discs. After it, Blue cannot keep Amber out of column 7.",
    ),
    # Both columns lose at once, so neither holds out longer.
    ("3343233", "It is too late for Amber. Amber cannot stop both threats, in columns 1 and 5."),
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
    match = played(moves, "two-player", game=game or "hill")
    assert str(coach.hint_sentence(hinted(match.position), match)) == sentence


def test_steering_is_not_the_idea_where_only_the_block_keeps_the_result():
    line = line_after(at("44345"), 5)
    assert line.tactic is None
    said = "Column 5 fails to block your three, which wins in column 6."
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


NAMES = re.compile(r"\b(you|your|Easy|Blue|Amber|Red|Yellow)\b", re.IGNORECASE)


def check_is_plain(text, most=3):
    sentences = re.split(r"(?<=[.?!]) ", text)
    assert len(sentences) <= most, text
    for sentence in sentences:
        assert len(sentence.split()) <= 25, text
        assert re.fullmatch(r"[A-Z{]\S*( \S+)*[.?!]", sentence), text
    assert not re.search(r"\brow \d|best line|by steering|\d moves?\b", text), text
    assert not re.search(r"\d open line|\b[Yy]ou (is|was|has|\w+[^s]s)\b|[Yy]ou's", text), text


@pytest.mark.slow
def test_hints_and_lines_are_short_and_plain():
    rng, hints = Random(3), 0
    while hints < 250:
        board = wander(rng.choice(["hill", "hill", "classic"]), rng, rng.randint(26, 38))
        match = played(board.moves, rng.choice(["easy", "friend", "two-player"]), game=board.game)
        if len(board.moves) < 26 or match.position.winning_columns():
            continue
        found, hints = hinted(match.position), hints + 1
        text = str(coach.hint_sentence(found, match))
        check_is_plain(text)
        assert NAMES.search(text), text
        if found.habit:  # its counts are drawn, and nothing else says what they are
            assert f"{spelled(found.habit.most)} open line" in text, text
        assert bool(re.search("loses? this|too late|can force a win|losing|Even after", text)) == (
            found.verdict.result < 0
        ), text
        if re.search(r"Column \d holds out longest", text):
            assert list(found.verdicts.values()).count(found.verdict) == 1, text
        for column, verdict in found.verdicts.items():
            if verdict.result:
                say = coach.winning if verdict.result > 0 else coach.losing
                text = str(say(line_after(match.position, column), match))
                check_is_plain(text, most=2)
                assert text.startswith(f"Column {column} ") and NAMES.search(text), text


def test_lessons_and_tips_are_short_and_plain():
    for task in (task for lesson in LESSONS for task in lesson.tasks):
        for text in sentences(task):
            check_is_plain(re.sub(r"row \d", "that row", text) if task.odd_rows else text)
    for tip in topics.TIPS.values():
        check_is_plain(tip, most=1)
