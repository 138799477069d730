import pytest

from hillfour.ui.tui.terminal.presses import Presses


def meant(keys, gaps):
    presses, time, played = Presses(), 100.0, []
    for key, gap in zip(keys, [0, *gaps], strict=True):
        time += gap
        played += presses.add(key, time, key)
    return "".join(played + presses.release(time))


@pytest.mark.parametrize("delay", [0.2, 0.25, 0.5, 0.66])
@pytest.mark.parametrize("gap", [0.015, 0.033, 0.09])
@pytest.mark.parametrize("repeats", [2, 5, 60])
def test_a_held_key_plays_once(delay, gap, repeats):
    assert meant("5" * (repeats + 1) + "6", [delay, *[gap] * repeats]) == "56"


def test_a_held_key_whose_repeats_arrive_together_plays_once():
    assert meant("5" * 30, [0] * 29) == "5"


@pytest.mark.parametrize("gap", [0.133, 0.25])
def test_a_held_key_whose_repeats_arrive_in_bursts_plays_once(gap):
    assert meant("5" * 16, ([0, 0, 0, gap] * 4)[:-1]) == "5"


def test_the_same_key_plays_again_after_it_was_let_go():
    assert meant("55555", [0.5, 0.03, 0.03, 0.3]) == "55"


@pytest.mark.parametrize("gap", [0, 0.01, 0.05, 0.1, 0.15, 0.3, 2])
def test_a_typist_loses_nothing(gap):
    game = "45555555667u7uu77"
    assert meant(game, [gap] * (len(game) - 1)) == game
