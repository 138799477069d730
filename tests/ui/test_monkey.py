"""Random keys, clicks and resizes. MONKEY_SEEDS=200 runs more of them."""

import os
from random import Random

import pytest
from naive import Board
from support import piloted, window
from terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, Terminal
from textual import events

from hillfour.core.rules import GAMES
from hillfour.store.store import Store

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "3")))
SIZES = [(1, 1), (39, 15), (40, 15), (40, 15), (61, 19), (80, 24), (80, 24), (120, 40), (230, 70)]
LETTERS = "urrhhvvbcl?maaxspwg"


def check_the_store():
    """Every game is legal, and the record is the sum of the past games."""
    store = Store(pytest.fail)
    games = [game.match for game in store.past_games()]
    games = list({match.id: match for match in games}.values())  # the first ending counts
    for match in games:
        assert (
            match.resigned is not None or not Board(match.rules.name, match.position.moves).legal()
        )
    for (rules, opponent), tally in store.record().items():
        results = [m.result for m in games if (m.rules, m.opponent) == (rules, opponent)]
        assert (tally.wins, tally.losses, tally.draws) == tuple(
            map(results.count, ("win", "loss", "draw"))
        )
    assert store.last_match()
    return games


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_app_survives_and_counts_each_game_once(seed, monkeypatch):
    monkeypatch.setattr("hillfour.ui.tui.searches.PACE", 0)
    monkeypatch.setattr(Store, "reset_record", lambda _: None)  # it would spoil the sum
    rng, rules = Random(seed), list(GAMES.values())[seed % 2]
    session, finished = window(rules.name, rules.opponents[-(seed % 3 > 0)]), set()

    def watched(move):
        def watch(*column):
            owed, done = session.match.counts, move(*column)
            if owed and session.match.result:
                finished.add(session.match.id)
            return done

        return watch

    session.play, session.resign = watched(session.play), watched(session.resign)
    async with piloted(session) as pilot:
        app = pilot.app
        app.exit = lambda: None
        for _ in range(40):
            for _ in range(rng.randint(1, 25)):
                others = [*LETTERS, "up", "down", "down", "left", "right", "enter", "enter", "tab"]
                key = rng.choice("123456789" if rng.random() < 0.75 else [*others, "escape", "end"])
                if session.match.position.outcome and rng.random() < 0.1:
                    key = "n"
                app.post_message(events.Key(key.replace("?", "question_mark"), None))
            await pilot.type()
            if rng.random() < 0.15:
                await pilot.resize_terminal(*rng.choice(SIZES))
            elif rng.random() < 0.3:
                await pilot.click(offset=tuple(map(rng.randrange, app.size)))
            elif rng.random() < 0.3:
                await pilot.type("escape", "escape")
    assert {match.id for match in check_the_store()} == finished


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
    assert Store(pytest.fail).last_match()
