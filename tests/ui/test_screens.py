"""The full screen through Textual's Pilot, with no terminal."""

import asyncio
import gc
import re
import threading

import pytest
from filelock import FileLock
from support import BLUE_WINS, CELL_ABOVE, eventually, piloted, play, saved, window
from textual import events

from hillfour.ai.limit import Limit
from hillfour.features.game.past_faults import catch_up
from hillfour.features.menu import Menu
from hillfour.features.progress.page import Progress
from hillfour.features.train.training import Training
from hillfour.features.your_games.your_games import YourGames
from hillfour.stack.boxes import Question
from hillfour.ui.tui.dialogs.dialog import Dialog
from hillfour.ui.tui.help import Help
from hillfour.ui.tui.terminal import internals


@pytest.fixture
def computer(monkeypatch):
    """Plays column 5 when it is told to, and like a search between polls it heeds no cancel."""
    go = threading.Event()

    def choose(*_, **__):
        assert go.wait(30)
        return 5

    monkeypatch.setattr("hillfour.ai.levels.choose", choose)
    monkeypatch.setattr(Limit, "rest", lambda *_: None)
    yield go
    go.set()


@pytest.mark.parametrize("keys", [["u"], ["m", "enter", "up", "enter"]])
async def test_an_abandoned_search_never_lands(computer, keys):
    session = window("hill", "hard")
    async with piloted(session) as pilot:
        await pilot.type("5", *keys)
        computer.set()
        await pilot.searches_ended()
        assert session.match.position.moves == ""


async def test_a_key_from_the_computers_turn_is_dropped_even_if_it_is_handled_later(computer):
    session = window("hill", "hard")
    async with piloted(session) as pilot:
        await pilot.type("5")
        late = events.Key("4", "4")  # it has the time at which it was made
        computer.set()
        await pilot.see("You to play")
        pilot.app.post_message(late)
        await pilot.type()
        assert session.match.position.moves == "55"
        await pilot.type("6")
        assert session.match.position.moves.startswith("556")


@pytest.mark.parametrize("keys", [["l"], ["m", "down", "down", "enter", "down", "enter"]])
async def test_the_computer_does_not_play_on_under_a_puzzle_or_a_lesson(computer, keys):
    session = window("hill", "hard")
    async with piloted(session) as pilot:
        await pilot.type("5", *keys)
        await pilot.see("Drop a disc" if keys == ["l"] else "to play and win")
        computer.set()
        await pilot.searches_ended()
        assert session.match.position.moves == "5"
        await pilot.type(*["escape"] * (1 if keys == ["l"] else 3))
        await pilot.see("You to play: column")


async def test_a_hint_does_not_disturb_the_computer(computer):
    session = window("hill", "hard")
    async with piloted(session) as pilot:
        await pilot.type("h", "h", "5", "h")
        computer.set()
        await pilot.searches_ended()
        assert session.match.position.moves == "55"


async def test_keys_typed_ahead_reach_the_screen_that_they_were_meant_for():
    session = window("hill", "two-player")
    async with piloted(session) as pilot:
        to_classic = ["m", "down", "enter", "down", "enter", "enter"]
        await pilot.type("5", "?", "9", "escape", "l", "5", "escape", *to_classic, "1", "7")
        assert (session.match.rules.name, session.match.position.moves) == ("classic", "17")


async def test_a_busy_screen_does_not_take_a_held_key_for_presses():
    session, start = window("hill", "two-player"), internals.now()
    async with piloted(session) as pilot:
        for count, after in enumerate([0, 0.3, 0.33, 0.36]):
            key = events.Key("5", "5")
            key.time = start + after
            pilot.app.post_message(key)
            if count == 1:  # the repeats behind this one are left waiting, past its timer
                pilot.app.call_later(asyncio.sleep, 0.5)
        await pilot.see("seemed to be held")
        assert session.match.position.moves == "5"


async def test_a_focused_input_gets_its_keys_in_order():
    session, answers = window("hill", "two-player"), []
    async with piloted(session) as pilot:
        stack = pilot.app.stack
        pilot.app.do(lambda: stack.open(Question(stack, "Title", "", answers.append)))
        await pilot.see("Title")
        await pilot.type("q", "x", "backspace", "m", *"5" * 9, "enter", "4")
        assert (answers, session.match.position.moves) == (["qm" + "5" * 9], "4")


async def test_the_footer_and_the_help_are_those_of_the_screen():
    async with piloted(window("hill", "two-player"), (80, 50)) as pilot:
        assert "1-9 drop" in pilot.text()
        await pilot.type(*BLUE_WINS)
        await pilot.type("a")
        assert "drop" not in pilot.text() and "←→ step" in pilot.text()
        await pilot.type("?")
        for line in "p play on", "b best play from here", "c copy":
            await pilot.see(line)
        assert "redo" not in pilot.text()


async def test_a_retry_from_the_first_disc_is_practice_to_its_end():
    async with piloted(play(window("hill", "two-player"), BLUE_WINS)) as pilot:
        await pilot.type("a", "home", "p", "enter", *BLUE_WINS)
        await pilot.see("Blue wins")
        assert "Practice" in pilot.text()


async def test_a_held_lock_holds_up_no_key_and_leaving_saves_everything(config, monkeypatch):
    session, acquire = window("hill", "two-player", warn=print), FileLock.acquire
    config.mkdir(parents=True)
    with FileLock(config / "record.json.lock") as lock:
        threads = set()

        def watched(*args, **options):
            threads.add(threading.current_thread())
            return acquire(*args, **options)

        monkeypatch.setattr(FileLock, "acquire", watched)
        async with piloted(session) as pilot:
            await pilot.type(*BLUE_WINS, "n", "5")
            await pilot.see("Blue 1 – 0")
            assert threads and threading.main_thread() not in threads
            assert not (config / "game.json").exists()
            lock.release()
    assert saved(config, "record.json")["hill"]["two-player"]["blue"] == 1
    assert saved(config)["moves"] == "5"


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.type()


@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=str)
async def test_the_analysis_board_branches_opens_games_and_plays_on(size):
    session = play(window("hill", "two-player"), "56")
    async with piloted(session, size) as pilot:
        await pilot.type("a", "left", "4", "3", "c")
        await pilot.see("Copied hill:543")
        assert session.match.position.moves == "56"
        await pilot.type("escape", "escape", "a", "tab", "c")
        await pilot.see("Copied hill:543")
        await pilot.type("x", "home")
        await pilot.see("Disc 1: Blue played 5")
        await paste(pilot, "[b]9")
        await pilot.see("is '[', not a column")
        await pilot.type("o", *"classic:yellow:445", "enter", "c")
        await pilot.see("Copied classic:yellow:445")
        await pilot.type("p", "down", "enter")
        match = session.match
        assert (match.opponent, match.practice, match.position.moves) == ("casual", True, "445")
        await pilot.type("n")
        assert session.match.position.moves == "56"


@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=str)
async def test_setting_up_a_position(size):
    async with piloted(window("hill", "two-player"), size) as pilot:
        await pilot.type("a", "s", "4", "6", "enter")
        await pilot.see("The counts are wrong")
        await pilot.type("tab", "5", "enter")
        await pilot.see("last: 4 or 6?")
        await pilot.type("4", "c")
        await pilot.see("Copied hill:654")
        await paste(pilot, "|. . . Y . . .|\n|. . . R . . .|")
        await pilot.see("Red to play")
        await pilot.type("c")
        await pilot.see("Copied classic:44")


async def test_a_click_in_the_moves_goes_to_that_disc_and_one_on_the_board_branches():
    async with piloted(play(window("hill", "two-player"), "4455667"), (120, 40)) as pilot:
        await pilot.type("a")
        await pilot.see("To practise")

        async def click(pattern, over):
            y, x = divmod(re.search(pattern, pilot.text()).start(), 121)
            await pilot.click(offset=(x + over, y))

        await click(r" 3\.  5", 5)
        await pilot.see("Disc 3: Blue played 5")
        await click(r"\[3\]", 1)
        await pilot.see("variation from disc 3")


async def test_words_that_do_not_fit_can_be_read_in_full():
    async with piloted(play(window("hill", "two-player"), "4455667"), (40, 15)) as pilot:
        await pilot.type("a")
        await pilot.see("w more")
        await pilot.type("w")
        await pilot.see("To practise:")


async def test_from_a_loss_to_its_rating_its_lesson_and_its_own_puzzle():
    session = play(window("classic", "casual"), CELL_ABOVE)
    async with piloted(session) as pilot:
        await pilot.see("Your rating is down 101, to 699.")
        await pilot.type("v")
        await pilot.see("Find a better")
        await pilot.type("end")
        await pilot.see("To practise: the cell above.")
        await pilot.type("t")
        await pilot.see("Look at the cell above")
        await pilot.searches_ended()
        catch_up(session.profile, 600)
        await pilot.type("m", "down", "down", "enter")
        await pilot.see("You went wrong")
        await pilot.type("enter")
        await pilot.see("You to play and do better")


async def test_hotseat_shows_the_score_of_this_sitting_unless_that_is_the_whole_score():
    async with piloted(play(window("hill", "two-player"), BLUE_WINS)) as pilot:
        assert "Blue 1 – 0" in pilot.text() and "sitting" not in pilot.text()
    async with piloted(window()) as pilot:
        assert "sitting" not in pilot.text()
        await pilot.type(*BLUE_WINS, "u", "4")
        await pilot.see("Blue 2 – 0 Amber ● unrated · this sitting 1 – 0")


async def test_closed_screens_are_let_go():
    def drawn_widgets():
        gc.collect()
        return sum(type(thing).__name__ == "StylesCache" for thing in gc.get_objects())

    async with piloted(window("hill", "two-player")) as pilot:
        counts = []
        for _ in range(6):
            await pilot.type("?")
            await pilot.type("escape")
            counts.append(drawn_widgets())
        assert counts[-1] <= counts[1]


@pytest.mark.parametrize(
    "dialog",
    [
        lambda app: Menu(app.stack, print, print),
        lambda app: Training(app.stack),
        lambda app: Progress(app.stack, app.stack.board.match.rules),
        lambda app: YourGames(app.stack),
        lambda app: Help(app.view),
    ],
    ids=["menu", "train", "progress", "your games", "help"],
)
async def test_a_dialog_that_opens_as_the_window_shrinks_is_whole_once_it_grows(dialog):
    async def opened_at(size):
        async with piloted(window(), size) as pilot:
            pilot.app.do(lambda: pilot.app.stack.open(dialog(pilot.app)))
            while not isinstance(pilot.app.screen, Dialog) and not pilot.app.crashed:
                await pilot.pause(0.02)
            await pilot.resize_terminal(40, 15)
            await pilot.see("Esc back")
            await pilot.pause()
            return pilot.text().splitlines()[1:]

    assert await opened_at((1, 1)) == await opened_at((40, 15))


async def test_a_change_that_is_made_in_a_box_is_saved_while_the_box_stays_open(config):
    async with piloted(window()) as pilot:
        await pilot.type("m")
        await pilot.choose("Settings")
        await pilot.choose("Animation")
        await pilot.see("Animation off")
        assert await asyncio.to_thread(eventually, lambda: saved(config, "settings.json"))


async def test_a_click_that_is_repeated_keeps_its_key_though_the_footer_shifts():
    session = play(window("hill", "two-player"), "556")
    async with piloted(session) as pilot:
        await pilot.type("u", "u")
        x = pilot.text().splitlines()[-1].index("r redo") + 5
        for _ in range(3):
            await pilot.click(offset=(x, 23))
            await pilot.pause(0.6)
        assert session.match.position.moves == "556"
