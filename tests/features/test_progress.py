import json
import shutil
from datetime import date, timedelta

import pytest
from support import BLUE_WINS, HILL_DRAW, TESTS, answer, keep, play, search_due, window

from hillfour import CLASSIC, HILL
from hillfour.ai.coach.ideas import Idea
from hillfour.core import scale
from hillfour.core.progress import Calendar
from hillfour.core.rating import Rating
from hillfour.features.game.board import game_in_play
from hillfour.features.game.past_faults import catch_up
from hillfour.features.joins import begin
from hillfour.features.progress.standing import standing
from hillfour.features.train.board import remark
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.own import OwnMoment, due
from hillfour.stack.jobs import finish

TODAY = date.today()


def test_elo_with_a_falling_k():
    assert [Rating().after(800, score).points for score in (1, 0.5, 0)] == [900, 800, 700]
    assert Rating(500).after(800, 1).points == 816 and Rating(500).after(1200, 0).points == 797
    assert Rating(9).provisional and not Rating(10).provisional
    assert Rating(0, (0,)).after(0, 0).points == 0


@pytest.mark.parametrize(
    ("moves", "opener", "assisted", "points"),
    [
        (BLUE_WINS, 0, False, 900),
        (BLUE_WINS, 0, True, 800),
        (BLUE_WINS, 1, True, 700),
    ],
)
def test_every_counted_game_moves_it_but_an_assisted_win(moves, opener, assisted, points):
    session = window("hill", "easy", opener=opener)
    play(session, moves[:2])
    if assisted:
        session.assist()
    play(session, moves[2:])
    assert [rating.points for rating in session.score.rating_change] == [800, points]
    session.undo()
    play(session, moves[-2:] if opener else moves[-1])
    assert (
        session.score.rating_change is None
        and window().profile.record.rating(HILL).points == points
    )
    assert window().profile.record.rating(CLASSIC) == Rating()


def test_an_assisted_draw_two_players_and_practice_leave_it():
    session = keep(HILL_DRAW[:2], "hard")
    session.assist()
    play(session, HILL_DRAW[2:])
    keep(BLUE_WINS, "two-player")
    play(window("hill", "hard", BLUE_WINS[:-1]), "4")
    assert window().profile.record.rating(HILL) == Rating()
    assert keep(HILL_DRAW, "hard").score.rating_change[1].points > 800


def test_the_first_formats_past_games_are_rated_once(config):
    shutil.copytree(TESTS / "samples" / "v1", config)
    expected = Rating().after(scale.LEVELS["hill"]["hard"], 1)
    assert window().profile.record.rating(HILL) == expected
    assert window().profile.record.rating(CLASSIC).points == 700
    keep(BLUE_WINS)
    assert window().profile.record.rating(HILL) == expected.after(800, 1)
    session = window()
    session.score.reset()
    session.profile.close()
    assert window().profile.record.rating(HILL) == Rating()


def test_the_rivals_strength_is_set_for_the_whole_game():
    session = keep("5", "rival")
    finish(search_due(session))
    session.profile.close()
    keep(BLUE_WINS, "hard")
    again = window()
    again.resume(again.others.waiting()[0].match)
    again.play(again.match.position.legal_columns[0])
    assert search_due(again) and again.match.strength == 800


def test_the_rival_is_suggested_once_after_three_in_a_row():
    def suggests(session):
        return session.score.suggests_the_rival(session.match)

    for opener in 0, 1:
        suggested = [suggests(keep(BLUE_WINS, opener=opener)) for _ in range(4)]
        assert suggested == [False, False, True, False]
    assert not any(suggests(keep(BLUE_WINS, "rival")) for _ in range(3))


def test_a_streak_lasts_until_a_day_is_missed():
    calendar = Calendar(frozenset(TODAY + timedelta(days) for days in (-9, -8, -7, 0, 1, 3650)))
    assert [calendar.streak(TODAY + timedelta(days)) for days in (-1, 1, 2, 3)] == [0, 2, 2, 0]
    assert calendar.longest == 3


@pytest.mark.slow
def test_a_blunder_becomes_a_puzzle_that_comes_back_until_it_is_learned():
    session = keep(BLUE_WINS[:-1] + "33", "medium")  # 4 would have won
    session.resign()
    profile = session.profile
    finish(session.going_over.job.work)
    catch_up(profile, 600)
    assert len(standing(profile, HILL).blunders) == 1
    waits = []
    for columns in "34", "4", "34", "4":
        (puzzle,) = (p for p in profile.progress.own_puzzles() if p.moves == BLUE_WINS[:-1])
        assert (puzzle in due(profile, HILL)) == (not waits)
        waits.append((puzzle.due - TODAY).days)
        attempt = OwnMoment(profile, puzzle)
        for column in columns:
            attempt.try_again()
            answer(attempt, int(column))
        assert attempt.finished and profile.close()
    assert waits == [0, 1, 1, 1]
    assert BLUE_WINS[:-1] not in [
        puzzle.moves for puzzle in window().profile.progress.own_puzzles()
    ]


def test_a_puzzle_of_version_2_may_be_to_save_the_game(config):
    shutil.copytree(TESTS / "samples" / "v2", config)
    profile = window().profile
    assert standing(profile, CLASSIC).missed == (Idea.CELL_ABOVE, 1)
    (own,) = due(profile, CLASSIC)
    attempt = OwnMoment(profile, own)
    answer(attempt, own.solutions[0])
    assert "you played column 4. You opened the cell above" in str(remark(attempt))
    assert isinstance(attempt.another(), DailyPuzzle)


@pytest.mark.parametrize("absurd", [-1, 1e300, "many", [], None, 10**12])
def test_absurd_stored_values_spoil_only_themselves(config, absurd):
    shutil.copytree(TESTS / "samples" / "v2", config)
    for name, spoil in {
        "record.json": lambda data: data["ratings"]["hill"]["history"].append(absurd),
        "puzzles.json": lambda data: data["daily"].update(days=absurd),
        "progress.json": lambda data: data["puzzles"][0].update(tries=absurd),
    }.items():
        data = json.loads((config / name).read_text())
        spoil(data)
        (config / name).write_text(json.dumps(data))
    said = []
    profile = window(warn=said.append).profile
    assert standing(profile, HILL).rating.points == 798 and not profile.progress.own_puzzles()
    assert len(said) == 3 and standing(profile, CLASSIC).rating.points == 700
    assert profile.puzzles.results(HILL).solved and standing(profile, CLASSIC).blunders == [1]


def test_a_reset_takes_the_last_games_change_of_rating_off_the_board():
    stack = begin(keep(BLUE_WINS))
    assert "Your rating is up 100, to 900." in map(str, stack.top.page().end_card.lines)
    game_in_play(stack).score.reset()
    assert len(stack.top.page().end_card.lines) == 1
