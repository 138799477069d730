"""A friend's line may be typed on the board, though its first letters are keys."""

import pytest
from support import keep, piloted, play, saved, window


@pytest.mark.parametrize("opponent", ["easy", "friend", "two-player"])
@pytest.mark.parametrize("line", ["hill:4/kemuto", "classic:4/kemuto", "HILL:4/KEMUTO"])
async def test_typing_a_line_costs_nothing_and_takes_it_as_a_paste(config, opponent, line):
    session = keep("56", opponent)
    async with piloted(session) as pilot:
        for key in line:
            await pilot.type(key)
        await pilot.see(line[2:])
        assert not session.hints.asked and not saved(config)["assisted"]
        await pilot.type("enter")
        await pilot.see("y/n")
        await pilot.type("y")
    assert session.match.shared == line.lower()
    assert [game.match.assisted for game in session.others.waiting()] == [False]


async def test_nor_does_it_cost_a_game_that_waits_at_the_same_discs():
    keep("56")
    session = play(window("hill", "two-player"), "56")
    async with piloted(session) as pilot:
        await pilot.type(*"hill")
    assert [game.match.assisted for game in session.others.waiting()] == [False]


@pytest.mark.parametrize("yes", ["h", "y"])
async def test_a_hint_that_would_cost_something_says_so_first_and_only_once(yes):
    session = keep("56")
    async with piloted(session) as pilot:
        await pilot.type("h")
        await pilot.see("will not be rated. Show a hint? y/n")
        await pilot.type("n")
        assert not session.match.assisted and session.match.position.moves == "56"
        await pilot.type("h")
        await pilot.type(yes)
        assert session.match.assisted and session.hints.asked
        await pilot.type("right", "h")
        assert session.hints.overlay
