"""The terminal's bytes, cut anywhere and delayed."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from hillfour.ui.tui.terminal.reader import Reader
from hillfour.ui.tui.terminal.reports import NotEscape, PasteCutShort

PASTE = b"\x1b[200~56q\x1b[A\r\x1b[201~"
MEANINGS = {
    **{key.encode(): [key] for key in "1459qnèç"},
    b"\r": ["enter"],
    b"\x1b[A": ["up"],
    b"\x1bOD": ["left"],
    b"\x1b[Z": ["shift+tab"],
    b"\x1b[3~": ["delete"],
    b"\x1b[<35;71;15M": [("MouseMove", 70, 14)],
    b"\x1b[<0;5;6M\x1b[<0;5;6m": [("MouseDown", 4, 5), ("MouseUp", 4, 5)],
    b"\x1b[M \x855\x1b[M#\x855": [("MouseDown", 100, 20), ("MouseUp", 100, 20)],
    b"\x1b[MC\xc35": [("MouseMove", 162, 20)],
    PASTE: [("Paste", "56q\x1b[A\r")],
    b"\x1b[53;;53u\x1b[53;1:3u": ["5"],
    b"\x1b[40:53;2;53u": ["5"],
    b"\x1b[57404;129;53u": ["5"],
    b"\x1b[0;;53:52u": ["5", "4"],
    b"\x1b]11;rgb:00/00/00\x1b5": ["5"],
    b"\x1b]11;rgb:00/00/00\x1b\x1b[A": ["up"],
    b"\x1b[97;65;65u": ["A"],
    b"\x1b[27u": ["escape"],
    b"\x1b[13u": ["enter"],
    b"\x1b[1;1:1C": ["right"],
    b"\x1b[1089::99;5u": ["ctrl+c"],
    **dict.fromkeys(
        [
            b"\x1bO5P",
            b"\x1bO2Q",
            b"\x1b[5$",
            b"\x1b[<128;40;12M\x1b[<128;40;12m",
            b"\x1b[[A",
            b"\x1b[?2048;2$y",
            b"\x1b[48;24;80;0;0t",
            b"\x1b[?1;2c",
            b"\x1b[12;40R",
            b"\x1b]10;rgb:11/22/33\x07",
            b"\x1bP1$r55q\x1b\\",
            b"\x1b[110;3;110u",
            b"\x1b[57441;2u",
            b"\x1b[65u",
            b"\x1b[" + b"5" * 400 + b"~",
        ],
        (),
    ),
}


def meant(reads):
    """`reads` are (time, bytes). Between them the reader hears of each silence that it asks to."""
    reader, heard = Reader(), []
    for time, data in [*reads, (1e9, b"")]:
        while (deadline := reader.tokenizer.deadline) is not None and deadline <= time:
            heard += reader.feed(b"", deadline)
        heard += reader.feed(data, time)
    meanings = []
    for message in heard:
        if isinstance(message, NotEscape):
            assert meanings.pop() == "escape"
        elif isinstance(message, PasteCutShort):
            meanings.append("cut short")
        elif isinstance(message, events.Paste):
            meanings.append(("Paste", message.text))
        elif isinstance(message, events.MouseEvent):
            meanings.append((type(message).__name__, message.x, message.y))
        elif (
            isinstance(message, events.Key) and not message.key.split("+")[-1][1:].isdigit()
        ):  # function keys do nothing
            meanings.append(message.key)
    return meanings


def cut(stream, draw):
    """A paste that came as slowly as typing would be given up."""
    longest = 0.3 if PASTE in stream else 1.0
    places = sorted(draw(st.sets(st.integers(0, len(stream)), max_size=40)))
    pieces = [stream[a:b] for a, b in zip([0, *places], [*places, None], strict=True)]
    pieces = list(filter(None, pieces))
    delays = [draw(st.sampled_from([0, 0.001, 0.06, 0.15, longest])) for _ in pieces]
    return list(zip(accumulate(delays), pieces, strict=True))


@settings(max_examples=400)
@given(st.lists(st.sampled_from(list(MEANINGS)), max_size=6), st.data())
def test_cuts_and_delays_change_nothing(sequences, data):
    expected = [meaning for sequence in sequences for meaning in MEANINGS[sequence]]
    stream = b"".join(sequences)
    assert meant([(0, stream)]) == meant(cut(stream, data.draw)) == expected


@pytest.mark.parametrize("sequence", MEANINGS, ids=range(len(MEANINGS)))
def test_a_byte_a_second_or_in_a_paste_three(sequence):
    gap = 1 / 3 if sequence == PASTE else 1
    reads = [(at * gap, bytes([byte])) for at, byte in enumerate(sequence)]
    assert meant(reads) == [*MEANINGS[sequence]]


@settings(max_examples=300)
@given(st.sampled_from(list(MEANINGS)), st.integers(0, 20), st.binary(max_size=6), st.booleans())
def test_ctrl_c_quits_from_any_state(sequence, length, junk, reported):
    state = sequence[:length] + junk
    if reported and b"\x1b[M" not in state:  # a terminal that reports keys has a modern mouse too
        assert meant([(0, state), (0.01, b"\x1b[99;5u")])[-1] == "ctrl+c"
    assert "ctrl+c" in meant([(0, state + b"\x03")])


@pytest.mark.parametrize("gap", [0.001, 0.03, 0.08, 0.5])
def test_escape_and_then_a_key_both_act_but_alt_does_nothing(gap):
    assert meant([(0, b"\x1b"), (gap, b"n")]) == ["escape", "n"]
    assert meant([(0, b"\x1b"), (gap, b"\x1b")]) == ["escape", "escape"]
    assert meant([(0, b"\x1bn\x1bq\x1b5"), (gap, b"4")]) == ["4"]


def test_a_sequence_or_a_paste_that_never_ends_is_given_up():
    assert meant([(0, b"\x1b["), (2, b"5")]) == ["5"]
    assert meant([(0, b"\x1b[200~4"), (6, b"5")]) == ["cut short", "5"]


@pytest.mark.parametrize("key", [b"5", b"\x1b[53;;53u\x1b[<35;71;15M" * 4])
def test_keys_do_not_keep_such_a_paste_waiting(key):
    heard = meant([(0, b"\x1b[200~4"), *((at / 30, key) for at in range(1, 180))])
    assert heard[:2] == ["cut short", "5"]


def test_a_long_paste_comes_whole_over_a_slow_link():
    text = "😀" * 20_000
    stream = f"\x1b[200~{text}\x1b[201~".encode()
    reads = [(at / 960, stream[at : at + 8]) for at in range(0, len(stream), 8)]
    assert meant(reads) == [("Paste", text)]


def test_a_message_is_one_paste_even_if_the_terminal_does_not_say_so():
    message = "⚪🟦⚪\r4️⃣5️⃣6️⃣\rhill:5/kemuto"
    assert meant([(0, message.encode())]) == [("Paste", message)]
    assert meant([(0, b"5\r6\r")]) == ["5", "enter", "6", "enter"]


def test_whatever_one_read_holds_has_the_time_of_that_read():
    heard = Reader().feed(b"55\x1b[<0;5;6m\x1b[53;1:2;53u", 7.0)
    assert [message.time for message in heard] == [7.0] * 4
