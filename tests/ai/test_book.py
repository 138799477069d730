import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from bitbully_databases import BitBullyDatabases
from hypothesis import given
from hypothesis import strategies as st
from naive import wander
from support import TESTS, at

from hillfour import CLASSIC, HILL, Verdict
from hillfour.ai.grid import COMPILED
from hillfour.ai.solver import book
from hillfour.ai.solver.book import DamagedBook, OwnBook, books, own_path, twelve_disc_book
from hillfour.ai.solver.exact import Solver, key_of
from hillfour.ai.solver.oracle import Oracle

SMALL = OwnBook.pack(HILL, 2, {5: -21, 2**55: 21, 77: 0})


def looked_up(source, position):
    return source.score(key_of(position), position.bits[position.turn.value], sum(position.bits))


def check_agrees(source, solver, positions):
    """A book may leave out only a position that ends quickly."""
    found = [looked_up(source, position) for position in positions]
    assert set(found) - {None}
    for position, stored in zip(positions, found, strict=True):
        score = solver.score(position)
        if stored is None:
            assert 0 < Verdict.of(position, score).moves <= 4, position
        else:
            assert stored == score, position


def openings(game, discs, count):
    rng = Random(1)
    positions = (at(wander(game, rng, discs).moves, game) for _ in range(count))
    return [position for position in positions if not position.winning_columns()]


@pytest.fixture
def fresh_books():
    books.cache_clear()
    yield
    books.cache_clear()


@pytest.mark.slow
def test_the_hill_book_is_small_and_agrees_with_a_search():
    assert own_path(HILL).stat().st_size <= 2_000_000
    (own,), solver = books(HILL), Solver(HILL, 20, [])
    check_agrees(own, solver, openings("hill", max(own.discs), 500 if COMPILED else 5))


def test_the_twelve_disc_book_is_read_rightly():
    source, solver = twelve_disc_book(), Solver(CLASSIC, 20, [])
    positions = openings("classic", 12, 150)
    if not COMPILED:
        positions = [position for position in positions if abs(looked_up(source, position)) > 11]
    scores = [solver.score(position) for position in positions]
    assert [looked_up(source, position) for position in positions] == scores
    assert min(scores) < 0 < max(scores)


def test_the_classic_book_agrees_with_a_search_down_to_twelve_discs():
    own, deeper = books(CLASSIC)
    solver = Solver(CLASSIC, 20, [deeper])
    check_agrees(own, solver, openings("classic", max(own.discs), 40 if COMPILED else 3))


def test_a_book_gives_back_what_was_packed():
    scores = [OwnBook(HILL, SMALL).score(key, 0, 0) for key in (5, 77, 2**55, 0, 6, 2**55 + 1)]
    assert scores == [-21, 0, 21, None, None, None]
    with pytest.raises(DamagedBook, match="not a version 1 book for classic"):
        OwnBook(CLASSIC, SMALL)


@given(st.integers(0, len(SMALL)), st.integers(0, 60), st.binary(max_size=4))
def test_any_damage_to_a_book_is_noticed(start, length, junk):
    damaged = SMALL[:start] + junk + SMALL[start + length :]
    if damaged != SMALL:
        with pytest.raises(DamagedBook):
            OwnBook(HILL, damaged)


@pytest.mark.parametrize("missing", [True, False])
def test_without_its_book_the_hill_warns_and_is_still_right(
    fresh_books, monkeypatch, tmp_path, missing
):
    position = at("5665445566")
    assert looked_up(books(HILL)[0], position) == 6
    if not missing:
        raw = own_path(HILL).read_bytes()
        (tmp_path / "hill.book").write_bytes(raw[:1000] + bytes(b ^ 1 for b in raw[1000:]))
    monkeypatch.setattr(book, "DATA", tmp_path)
    books.cache_clear()
    with pytest.warns(RuntimeWarning, match="hill.book is not used: (No such file|its checksum)"):
        assert Oracle(HILL).verdict(position).score == 6


def test_a_damaged_twelve_disc_book_is_not_used(fresh_books, monkeypatch, tmp_path):
    raw = bytearray(Path(BitBullyDatabases.get_database_path("12-ply-dist")).read_bytes())
    raw[9_000_004] ^= 2
    (tmp_path / "book").write_bytes(raw)
    monkeypatch.setattr(BitBullyDatabases, "get_database_path", lambda _: tmp_path / "book")
    with pytest.warns(RuntimeWarning, match="bitbully-databases is not used: its checksum"):
        assert [type(sound) for sound in books(CLASSIC)] == [OwnBook]


@pytest.mark.skipif(not COMPILED, reason="it solves the opening with no book")
def test_the_generator_resumes_and_agrees_with_the_shipped_book(tmp_path):
    journal, out = tmp_path / "journal", tmp_path / "book"
    command = [sys.executable, TESTS.parent / "tools" / "build_book.py", "hill", "--discs", "2"]
    command += ["--journal", journal, "--out", out]
    subprocess.run(command, check=True)
    whole = out.read_bytes()
    journal.write_text(journal.read_text()[:-9])
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert "2 discs: 0 of 13" in said and "0 discs: 1 of 1" in said
    assert out.read_bytes() == whole
    for position in at("45").history():
        assert looked_up(OwnBook(HILL, whole), position) == looked_up(books(HILL)[0], position)
