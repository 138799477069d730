"""What Progress says of a history, and where it leads."""

import re
from datetime import date
from random import Random

import pytest
import time_machine
from command import call
from hypothesis import given
from hypothesis import strategies as st
from support import BLUE_WINS, keep, piloted, window

from hillfour import CLASSIC, HILL
from hillfour.core.rating import Rating
from hillfour.core.record import Tally
from hillfour.features.game.opponents import strength
from hillfour.features.joins import begin
from hillfour.features.progress import panels
from hillfour.features.progress.chart import chart
from hillfour.features.progress.page import Progress
from hillfour.features.progress.report import report
from hillfour.features.progress.standing import Standing
from hillfour.features.progress.trends import streak, verdict
from hillfour.page.wrapping import width_of


def history(ratings=(800,), blunders=(), rules=HILL):
    return Standing(rules, Rating(len(ratings) - 1, tuple(ratings)), list(blunders), None, 0, 0, 9)


RISING, FALLING = range(800, 1210, 10), range(1200, 790, -10)
FEWER = [3] * 6 + [0] * 6


@pytest.mark.parametrize(
    ("ratings", "blunders", "start", "end"),
    [
        ([800], [], "Too few games", "play 10 more against the computer."),
        (RISING[:8], [0, 0, 0, 1, 1, 0, 1], "Too few games", "play 3 more against the computer."),
        ([800], [0] * 20, "No clear change", "chance gives."),
        ([800], [0] * 9 + [9], "No clear change", "chance gives."),
        ([800], [2] * 5 + [1] * 5, "No clear change", "chance gives."),
        (RISING[:21], [1] * 20, "No clear change", "chance gives."),
        (RISING, [1] * 20, "You are improving", ": your rating is up 200 in 20 games."),
        (FALLING, [], "You are slipping", ": your rating is down 200 in 20 games."),
        ([800], FEWER, "You are improving", "have fallen from 3.0 a game to 0.0."),
        ([800], FEWER[::-1], "You are slipping", "have risen from 0.0 a game to 3.0."),
        (
            FALLING,
            FEWER,
            "The signs are mixed",
            "but your blunders have fallen from 3.0 a game to 0.0.",
        ),
    ],
)
def test_the_opening_sentence(ratings, blunders, start, end):
    said = verdict(history(ratings, blunders))
    assert said.startswith(start) and said.endswith(end)


def trends_in_200_players(gain):
    """Each plays the rival 70 times, and gains this many points of strength a game."""
    rng, said = Random(1), []
    for _ in range(200):
        rating, strength = Rating(), rng.randrange(600, 1100)
        for _ in range(70):
            strength += gain
            wins = rng.random() < 1 / (1 + 10 ** ((rating.points - strength) / 400))
            rating = rating.after(rating.points, wins)
        blunders = rng.choices([0, 1, 2, 5], [8, 7, 4, 1], k=20)
        said.append(verdict(history(rating.history, blunders)))
    return sum(not sentence.startswith("No clear change") for sentence in said)


def test_noise_is_seldom_called_a_trend_and_a_real_gain_usually_is():
    assert trends_in_200_players(0) <= 10
    assert trends_in_200_players(6) >= 150


def drawn(*ratings, braille=False):
    return ["".join(run.text for run in row) for row in chart(ratings, 40, braille)]


@pytest.mark.parametrize(
    ("ratings", "axis"),
    [
        ([800], [1000, 900, 800, 700]),
        ([800, 751], [900, 800, 700, 600]),
        ([800, 643, 1041], [1200, 1000, 800, 600]),
        ([0, 0], [300, 200, 100, 0]),
        ([0, 4000], [6000, 4000, 2000, 0]),
    ],
)
def test_the_axis_has_round_numbers(ratings, axis):
    assert [int(row[:4]) for row in drawn(*ratings)[::2]] == axis


@given(st.lists(st.integers(0, 4000), min_size=1, max_size=201))
def test_the_line_is_unbroken_and_ends_at_the_present_rating(ratings):
    rows = drawn(*ratings)
    assert {len(row) for row in rows} == {40}
    columns = ["".join(row[x] for row in rows) for x in range(6, 40)]
    used = [column for column in columns if column.strip()]
    assert used == columns[: len(used)] and all(" " not in column.strip() for column in used)
    top, low = int(rows[0][:4]), int(rows[-1][:4])
    assert used[-1][int(0.5 + 6 * (top - ratings[-1]) / (top - low))] == "•"


def test_a_leap_is_drawn_through_every_row_between():
    assert all("•" in row for row in drawn(*[700] * 99, *[1000] * 99))


def test_a_steady_rating_is_a_level_line_beside_its_number():
    assert drawn(800, 800, 800, braille=True)[4].rstrip() == " 800 ┤⠤⠤⠤⠤⠤⠤⠤⠤⠄"


def test_an_opponents_bar_is_its_wins_then_its_draws_and_then_its_losses():
    tallies = window().profile.record.tallies() | {(HILL, "hard"): Tally(wins=2, draws=1, losses=7)}
    _, row, *_ = panels.record(tallies, history(), "easy", width=36)
    assert "".join(run.text for run in row) == "Hard     ■■─·······    2     1     7"


def test_perfect_has_words_in_place_of_a_rating():
    assert strength(HILL, "hard", Rating()) == "1527"
    assert strength(HILL, "perfect", Rating()) == "never errs"
    assert strength(CLASSIC, "perfect", Rating()) == "never errs"
    assert "perfect" not in " ".join(report(window().profile))


def test_the_longest_streak_outlasts_the_running_one():
    assert streak(0, 0) == "Solve today's puzzle to start a streak."
    assert streak(0, 4).endswith("start a streak. Longest streak: 4 days.")
    assert streak(1, 4) == "Daily puzzle: 1 day running. Longest streak: 4 days."


@time_machine.travel("2027-01-13 12:00")
async def test_the_page_is_of_the_game_in_play_and_tab_shows_the_other():
    keep(BLUE_WINS, "hard")
    session = keep("4455663", "two-player", game="classic")
    for day in 1, 11, 12:
        session.profile.puzzles.keep_daily(date(2027, 1, day))
    async with piloted(session) as pilot:
        await pilot.type("m")
        await pilot.choose("Progress")
        await pilot.see("Progress: Classic")
        assert "Red 1, Yellow 0" in pilot.text() and "0 of 240 cards" in pilot.text()
        await pilot.type("tab")
        await pilot.see("Tab classic · t train")
        text = " ".join(pilot.text().split())
        assert re.search(r"Hard ■+ 1 0 0", text) and "Medium" not in text and "scroll" not in text
        for part in "2 days running", "28 29 30 31 ● 2 3", "● ● 13", "0 of 165 cards":
            assert part in text
        assert all(name in text for name in ("medium ▼", "hard ✓", "perfect ▼", "exam ▼"))
        await pilot.type("t")
        await pilot.see("Train: Four on the Hill")
    assert " Medium " in call("stats").stdout


@pytest.mark.parametrize("room", [32, 50, 66, 67, 72])
@pytest.mark.parametrize("rules", [HILL, CLASSIC])
def test_no_line_of_the_page_is_wider_than_its_room(room, rules):
    for opponent in HILL.opponents:
        keep(BLUE_WINS, opponent)
    lines = Progress(begin(window()), rules).lines(room, flat=False)
    assert max(map(width_of, lines)) <= room


async def test_t_leads_to_train():
    async with piloted(window("hill", "easy"), (40, 15)) as pilot:
        await pilot.type("m")
        await pilot.see("Progress")
        await pilot.choose("Progress")
        await pilot.see("Too few games")
        await pilot.see("t train")
        await pilot.type("t")
        await pilot.see("Train: Four on the Hill")
        assert not isinstance(pilot.app.stack.activities[-2], Progress)
