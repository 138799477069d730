"""What Progress says of a history, and where it leads."""

from random import Random

import pytest
from support import BLUE_WINS, keep, piloted, run, window

from hillfour import CLASSIC, HILL
from hillfour.core.progress import Calendar
from hillfour.core.rating import Rating
from hillfour.features.game.opponents import strength
from hillfour.features.progress.chart import chart, progress_page
from hillfour.features.progress.record_table import record_table
from hillfour.features.progress.standing import Standing
from hillfour.features.progress.summary_page import Progress
from hillfour.features.progress.trends import details, streak, verdict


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
    said = progress_page([history(ratings, blunders)], Calendar(), 60)[0][0].text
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


def test_a_small_change_is_drawn_nearly_flat_and_a_large_one_fills_the_chart():
    def drawn(*ratings):
        return ["".join(run.text for run in row) for row in chart(ratings, 40, solid=True)]

    assert drawn(800, 797)[2:] == ["     |########", " 699 |########"]
    assert drawn(800, 400)[::3] == [" 800 |####    ", " 400 |####...."]
    assert drawn(0, 0)[::3] == [" 200 |        ", "   0 |........"]


def test_perfect_has_words_in_place_of_a_rating():
    assert strength(HILL, "hard", Rating()) == "1527"
    assert strength(HILL, "perfect", Rating()) == "never errs"
    assert strength(CLASSIC, "perfect", Rating()) == "never errs"
    assert "perfect" not in " ".join(details(history()))


def test_the_longest_streak_outlasts_the_running_one():
    assert streak(0, 0) == "Solve today's puzzle to start a streak."
    assert streak(0, 4).endswith("start a streak. Longest streak: 4 days.")
    assert streak(1, 4) == "Daily puzzle: 1 day running. Longest streak: 4 days."


def test_the_record_has_a_row_only_for_an_opponent_that_has_been_played():
    def first_words():
        tables = record_table(window().profile.record.tallies())
        return [[line.split()[0] for line in table] for table in tables]

    assert first_words() == []
    keep(BLUE_WINS, "hard")
    keep("4455663", "two-player", game="classic")
    assert first_words() == [["Hill", "Hard"], ["Classic", "Two"]]
    assert " Medium " in run("stats").stdout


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
