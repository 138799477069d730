"""A seeded random run through every activity, in both front ends. MONKEY_SEEDS runs more."""

import os
from random import Random

import pytest
from support import BLUE_WINS, keep, kinds_of_board, piloted
from textual import events

from hillfour.core.record import DatedGame
from hillfour.features.joins import begin
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.ui.plain.loop import PlainMode

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "2")))
WORDS = "undo redo new hint review yes no answer next back end start fault best other main note"
WORDS += " delete setup retry practise restart go train analysis summit alone drill"
WORDS += " cards"


class Watch:
    """Checks every command as the stack carries it out."""

    def __init__(self, monkeypatch):
        keep("45"), keep(BLUE_WINS)
        self.session, self.visited, self.covered = keep("5654"), set(), {}
        do, open_ = Stack.do, Stack.open

        def watched_open(stack, activity):
            if stack.activities and isinstance(activity, BoardActivity):
                self.covered[activity] = stack.board, self.state(stack.board)
            self.visited.add(type(activity).__name__)
            open_(stack, activity)

        def watched_do(stack, action):
            left, owed = stack.top, self.games()
            done = do(stack, action)
            if action == stack.leave and left in self.covered:
                assert (stack.board, self.state(stack.board)) == self.covered[left]
            assert owed <= self.games()
            return done

        monkeypatch.setattr(Stack, "open", watched_open)
        monkeypatch.setattr(Stack, "do", watched_do)

    def state(self, activity):
        return activity.match.rules, activity.match.position.bits

    def games(self):
        """The ids of the real games that can still be found."""
        profile = self.session.profile
        found = [game.match for game in [*profile.games.unfinished(), *profile.record.past_games()]]
        found += [item.match for _, item in profile.discarded() if isinstance(item, DatedGame)]
        return {match.id for match in found if not match.practice}

    def resigned(self):
        return [
            game
            for game in self.session.profile.record.past_games()
            if game.match.resigned is not None
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_plain_mode(seed, monkeypatch, capsys):
    rng, watch = Random(seed), Watch(monkeypatch)
    vocabulary = WORDS.split()
    others = [
        "",
        "games",
        "resume 1",
        "discard 1",
        "restore 1",
        "puzzle 3",
        "lesson 1",
        "open 44",
        "...xo....",
    ]
    tour = [
        "train",
        "leave",
        "lesson 1",
        "a",
        "setup",
        "leave",
        "leave",
        "puzzle 3",
        "leave",
        "leave",
    ]
    tour += ["summit", "2", "leave", "5", "leave", "4", "5", "leave", "card 9", "leave", "leave"]
    tour += ["play two-player", *BLUE_WINS, "v", "leave", "resume 1"]
    lines = rng.choices([*vocabulary, *others, *"34567", "leave", "leave"], k=150)
    PlainMode(begin(watch.session)).run([*tour, *lines, "q", "resign"])
    assert watch.visited >= kinds_of_board() and not watch.resigned()
    assert "Amber plays" in capsys.readouterr().out


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_full_screen(seed, monkeypatch):
    monkeypatch.setattr("hillfour.ui.tui.searches.PACE", 0)
    rng, watch = Random(seed), Watch(monkeypatch)
    keys = [*"34567dhvurnlatbpxsgom?", "up", "down", "left", "right", "tab", "enter", "escape"]
    async with piloted(watch.session) as pilot:
        app, leave = pilot.app, pilot.app.exit
        app.exit = lambda: None
        await pilot.type("m", "down", "down", "enter", "up", "enter", "down", "enter", "escape")
        await pilot.type("5", "escape", "end", "enter", "5", "escape", "down", "down")
        await pilot.type("enter", "enter", "down", "enter", *["escape"] * 6)
        await pilot.type("l", "a", "s", "m", "down", "down", "enter", "down", "enter")
        await pilot.type("m", "down", "down", "down", "down", "enter", "end", "enter")
        for _ in range(40):
            burst = rng.choices([*keys, "escape", "escape"], k=rng.randint(1, 6))
            await pilot.type(*burst)
        app.exit = leave
        for key in "enter", "question_mark", "ctrl+c":
            app.post_message(events.Key(key, None))
        while not app._exit:
            await pilot.pause(0.02)
    assert watch.visited >= kinds_of_board() and not watch.resigned()
