"""Random keys, clicks and resizes. MONKEY_SEEDS=200 runs more of them."""

import math
import os
import shutil
from random import Random

import pytest
from naive import Board
from support import piloted, window
from terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, Terminal
from textual import events

from hillfour.store.formats.record import StoredRecord
from hillfour.store.profile import Profile
from hillfour.ui.tui.terminal.presses import Presses

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "2")))
SIZES = [(1, 1), (39, 15), (40, 15), (40, 15), (61, 19), (80, 24), (80, 24), (120, 40), (230, 70)]
LETTERS = "urrhhvvbcl?maaxspwgkt"


def check_the_store():
    """Every game is legal, and the record is the sum of the past games."""
    profile = Profile(pytest.fail)
    games = [game.match for game in profile.record.past_games()]
    games = list({match.id: match for match in games}.values())  # the first ending counts
    for match in games:
        assert (
            match.resigned is not None or not Board(match.rules.name, match.position.moves).legal()
        )
    for (rules, opponent), tally in profile.record.tallies().items():
        results = [m.result for m in games if (m.rules, m.opponent) == (rules, opponent)]
        assert (tally.wins, tally.losses, tally.draws) == tuple(
            map(results.count, ("win", "loss", "draw"))
        )
    assert profile.games.last()
    return games


@pytest.fixture
def no_clock(monkeypatch):
    """Takes out all that goes by the clock, so that a seed repeats its run."""
    monkeypatch.setattr("hillfour.ui.tui.searches.PACE", 0)
    monkeypatch.setattr("hillfour.ui.tui.ordered_input.SECOND_ENTER", -math.inf)
    monkeypatch.setattr(Presses, "is_second_click", lambda *_: False)
    monkeypatch.setenv("TEXTUAL_ANIMATIONS", "none")

    def at_random(position, _, rng, limit):
        return rng.choice(position.legal_columns)

    monkeypatch.setattr("hillfour.ai.levels.choose", at_random)
    monkeypatch.setattr("hillfour.ai.levels.choose_as_rival", at_random)
    # Going over a game of random discs would take most of the run.
    monkeypatch.setattr("hillfour.features.game.past_faults.find_faults", lambda *_: iter(()))


async def monkey(seed):
    """The games that it finished, by id."""
    rng, finished = Random(seed), {}
    session = window("hill", "two-player" if seed % 2 else "easy", seed=seed)
    others = [*LETTERS, "up", "down", "down", "left", "right", "enter", "enter", "tab", "end"]

    def watched(move):
        def watch(*column):
            owed, done = session.match.counts, move(*column)
            if owed and session.match.result:
                finished[session.match.id] = session.match.position.moves
            return done

        return watch

    session.play, session.resign = watched(session.play), watched(session.resign)
    async with piloted(session) as pilot:
        app = pilot.app
        app.exit = lambda: None

        async def press(key):
            app.typed_ahead.put_nowait(events.Key(key.replace("?", "question_mark"), None))
            await app.typed_ahead.join()
            await pilot.searches_ended()

        for _ in range(5):
            for key in rng.choices([*"123456789", *others, "escape"], k=15):
                await press(key)
            await pilot.resize_terminal(*rng.choice(SIZES))
            await pilot.click(offset=tuple(map(rng.randrange, app.size)))
            await pilot.resize_terminal(80, 24)
            while len(app.stack.activities) > 1 or len(app.screen_stack) > 1:
                await press("escape")
            if session.match.rules.name != "hill" or not session.match.counts:
                await press("n")
            while not session.match.result:
                await press(str(rng.choice(session.match.position.legal_columns)))
            await press(rng.choice("unn"))
    return finished


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_app_survives_and_counts_each_game_once(seed, no_clock, monkeypatch):
    monkeypatch.setattr(StoredRecord, "reset", lambda _: None)  # it would spoil the sum
    finished = await monkey(seed)
    assert len(finished) >= 2 and {match.id for match in check_the_store()} == set(finished)


async def test_a_seed_repeats_its_run(no_clock, config):
    first = await monkey(0)
    shutil.rmtree(config)
    assert list((await monkey(0)).values()) == list(first.values())


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_real_program_survives(seed):
    rng = Random(seed)
    with Terminal("--two-player") as game:
        game.see("to play")
        for _ in range(400):
            roll = rng.random()
            if roll < 0.04:
                game.resize(*rng.choice(SIZES))
            elif roll < 0.07:
                os.write(game.child.child_fd, bytes(rng.randrange(128, 256) for _ in range(3)))
            elif roll < 0.12:
                game.click(rng.randrange(80), rng.randrange(8))  # clear of Quit, in menu and footer
            else:
                game.type(
                    rng.choice([*"123456789" * 4, *LETTERS, "n", UP + DOWN, LEFT, RIGHT, ENTER])
                )
            assert game.read(0.01), game.text
        game.resize(80, 24)
        game.send(ESCAPE.encode(), 0.3)  # in a note's prompt, q would be a letter
        assert game.finish() == 0
    assert Profile(pytest.fail).games.last()
