import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress
from datetime import date
from pathlib import Path

import pytest
from command import call

from hillfour import Position
from hillfour.core.match import Match
from hillfour.core.rules import GAMES
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.features.game.opponents import play_on
from hillfour.features.joins import begin, offers
from hillfour.features.review.board import ReviewBoard
from hillfour.stack.activity import BoardActivity
from hillfour.stack.exercise import ExerciseBoard
from hillfour.stack.jobs import finish
from hillfour.stack.offers import offer_for_key, offer_for_word
from hillfour.store.profile import Profile
from hillfour.ui.plain.commands import phrase_command

TESTS = Path(__file__).parent
BLUE_WINS = "221212334"
HILL_DRAW = "3456667767765655543321112332298888994444557"
CELL_ABOVE = "232534633422"
"""Classic: Red, who was not losing, plays under Yellow's winning cell."""


def vectors(name):
    return [line.split() for line in (TESTS / "vectors" / name).read_text().splitlines()]


def at(moves, game="hill"):
    return Position.from_moves(moves, GAMES[game])


def stats():
    return json.loads(call("stats", "--json").stdout)


def listed():
    """The moves of each game, as `hillfour games` has them."""
    return [json.loads(line)["moves"] for line in call("games", "--json").stdout.splitlines()]


def saved(config, name="game.json"):
    return json.loads((config / name).read_text(encoding="utf-8"))


def played(moves, opponent="easy", opener=0, game="hill"):
    return Match(at(moves, game), opponent, opener)


def eventually(holds):
    """Saves follow the redraw, so the screen is a moment ahead of the files."""
    end = time.monotonic() + 20
    while time.monotonic() < end:
        with suppress(FileNotFoundError):
            if holds():
                return True
        time.sleep(0.02)
    return False


def window(game=None, opponent=None, moves=None, warn=pytest.fail, **more):
    """A sitting, as these flags would start it."""
    position = None if moves is None else at(moves, game)
    return GameInPlay(Profile(warn), Request(GAMES.get(game), opponent, position, **more))


def tally(session):
    return session.score.tally(session.match)


def search_due(session):
    """The computer's reply, or a hint, or None."""
    jobs = begin(session).board.jobs()
    return jobs[0].work if jobs else None


def analysed(match, **options):
    """Its analysis board, with no search run yet."""
    stack = begin(window())
    stack.open(ReviewBoard(stack, match, **options))
    return stack.top


def retry(session, discs):
    """From the analysis board, as `retry` does."""
    match = session.match
    play_on(begin(session), match.at(match.position.history()[discs]))


def play(session, moves):
    """Drops these discs, for both sides, and saves."""
    for column in moves:
        session.play(int(column))
    session.profile.close()
    return session


def settle(stack):
    """Runs the searches that the player would wait for."""
    while jobs := [job for job in stack.jobs().values() if not job.background]:
        finish(jobs[0].work)


def answer(exercise, columns):
    """Plays each of these columns in an exercise, and runs its searches."""
    for column in str(columns):
        exercise.play(int(column))
        searched(exercise)
    return exercise


def searched(exercise):
    while job := exercise.job():
        finish(job.work)
    return exercise


def is_taken(stack, command):
    """A command is a line of plain mode, a `<key>`, or a function of the stack."""
    if callable(command):
        return stack.do(lambda: command(stack))
    every = offers(stack.top)
    if command.startswith("<"):
        offer = offer_for_key(every, command[1:-1])
    else:
        offer = offer_for_word(every, command)
    if offer:
        return stack.take(offer)
    action = phrase_command(stack, command)
    return bool(action) and stack.do(action)


def do(stack, *commands):
    """Each must be taken, and its searches are run. Returns the top activity."""
    for command in commands:
        assert is_taken(stack, command), (command, str(stack.remark))
        settle(stack)
    return stack.top


def board_of(game, **options):
    """The command that opens this game to look back at."""
    return lambda stack: stack.open(ReviewBoard(stack, game, **options))


def pasting(text):
    return lambda stack: stack.paste(text)


def keep(moves, opponent="easy", opener=0, game="hill", warn=pytest.fail):
    """Plays a game in a sitting of its own."""
    return play(window(game, opponent, warn=warn, opener=opener), moves)


@asynccontextmanager
async def piloted(session, size=(80, 24), **options):
    """The full screen with no terminal. `pilot.type` sends keys all at once, and waits for them."""
    from textual import events

    from hillfour.ui.display.view import View
    from hillfour.ui.tui.app import Hillfour

    app = Hillfour(View(begin(session)), **options)
    app.look.hear("\x1b[?62;52c")  # a terminal that copies

    async def type_keys(*keys):
        for key in keys:
            app.post_message(
                events.Key({"?": "question_mark"}.get(key, key), key if len(key) == 1 else None)
            )
        await pilot.pause()
        while app._presses.wait:  # a repeated key waits to see if it is held
            await pilot.pause(0.02)
        await app.typed_ahead.join()
        await pilot.pause()

    def text():
        return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

    async def see(words):
        end = time.monotonic() + 60
        while words not in " ".join(text().split()):
            assert time.monotonic() < end, f"no {words!r} in\n{text()}"
            await pilot.pause(0.02)

    async def choose(label):
        for _ in range(40):
            if f"▸ {label}" in text():
                return await type_keys("enter")
            await type_keys("down")
        raise AssertionError(f"no {label!r} in\n{text()}")

    async def searches_ended():
        """One search may lead to another."""
        while any(not w.is_finished and "search" in w.name for w in app.workers):
            await asyncio.sleep(0.002)
            await pilot.pause(0)
        await pilot.pause(0)

    async with app.run_test(size=size) as pilot:
        pilot.type, pilot.text, pilot.see, pilot.choose = type_keys, text, see, choose
        pilot.searches_ended = searches_ended
        yield pilot
    session.profile.close()


def sentences(task):
    return [text for text in (task.ask, task.done, task.wrong) if text]


def daily_streak(profile):
    return profile.puzzles.calendar().streak(date.today())


def kinds_of_board():
    kinds = {*BoardActivity.__subclasses__(), *ExerciseBoard.__subclasses__()} - {ExerciseBoard}
    return {kind.__name__ for kind in kinds}


def hint_on(board):
    return board.proofs.hint(board.place)
