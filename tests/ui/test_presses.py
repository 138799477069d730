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


def reported(story):
    """Each event is the milliseconds before it, and P, R or U: a press, a repeat or a release."""
    presses, time, played = Presses(), 100.0, []
    for event in story.split():
        time += int(event[:-1]) / 1000
        if event[-1] == "U":
            presses.let_go("5", time)
        else:
            played += presses.add("5", time, "5", is_repeat=event[-1] == "R")
            last = time
    return len(played), len(presses.release(last))


@pytest.mark.parametrize(
    "story",
    [
        "0P 660R 40R 40R 10U",
        "0P 648U 0R 40U 0P 80U 0R 16U 0R 40U 8P 12U",
        "0P 664U 1P 44U 0P 40U 90P 0U 0P 23U",
        "0P 1500U 0R 40U 0P 5U",
        "0P" + " 0U 0P" * 20,
    ],
)
def test_a_reported_key_that_is_held_plays_once_whatever_its_labels(story):
    assert reported(story) == (1, 0)


def test_reported_taps_play_at_once_and_those_that_arrive_together_a_moment_later():
    assert reported("0P 80U 200P 50U 40P 50U") == (3, 0)
    assert reported("0P 660R 40R 10U 150P 80U") == (2, 0)
    assert reported("0P 0U 0P 0U") == (1, 1)
    assert reported("0P 0U 0P 200U 50P") == (3, 0)


def test_a_key_repeats_only_if_it_might_when_it_went_down():
    def typed(at_first):
        presses = Presses()
        played = presses.add("n", 100, "n", may_repeat=at_first)
        for repeat in range(9):
            played += presses.add("n", 100.5 + repeat / 30, "n", may_repeat=True)
        return len(played + presses.release(100.5 + repeat / 30))

    assert (typed(True), typed(False)) == (10, 1)
