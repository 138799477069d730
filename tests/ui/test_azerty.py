"""AZERTY's top row stands for digits on that keyboard, and on no other."""

import pytest

from hillfour.ui.keyboard import Keyboard
from hillfour.ui.tui.terminal.reader import Reader
from hillfour.ui.tui.terminal.reports import AzertyKeyboard, KeyRepeated

PUNCTUATION = "&\"'(-§_!"
ITS_DIGITS = "13456688"


def typed(keyboard, text):
    return "".join(keyboard.digit(character) for character in text)


@pytest.mark.parametrize(
    "environ",
    [
        {},
        {"LANG": "C.UTF-8"},
        {"LANG": "en_US.UTF-8"},
        {"LANG": "fr_CA.UTF-8"},
        {"LANG": "fr_CH.UTF-8"},
        {"LANG": "fr_LU"},
        {"LANG": "be_BY.UTF-8"},
        {"LANG": "fr_FR.UTF-8", "LC_ALL": "en_GB.UTF-8"},
    ],
    ids=str,
)
def test_punctuation_is_not_a_digit_on_other_keyboards(environ):
    assert typed(Keyboard(environ), PUNCTUATION * 2) == PUNCTUATION * 2


@pytest.mark.parametrize(
    "environ",
    [
        {"LANG": "fr"},
        {"LANG": "fr_FR@euro"},
        {"LANG": "fr_BE.UTF-8"},
        {"LANG": "nl_BE.UTF-8"},
        {"LANG": "en_US.UTF-8", "LC_ALL": "fr_FR.UTF-8"},
        {"LANG": "en_US.UTF-8", "LC_MESSAGES": "fr_FR.UTF-8"},
        {"LANG": "fr_FR.UTF-8", "LC_ALL": "", "LC_CTYPE": "C.UTF-8"},
    ],
    ids=str,
)
def test_a_french_or_belgian_locale_means_azerty(environ):
    assert typed(Keyboard(environ), PUNCTUATION) == ITS_DIGITS


@pytest.mark.parametrize(("letter", "digit"), ["é2", "è7", "ç9"])
def test_an_accented_letter_of_the_top_row_means_azerty_from_then_on(letter, digit):
    assert typed(Keyboard({}), "-" + letter + PUNCTUATION) == "-" + digit + ITS_DIGITS


@pytest.mark.parametrize("text", ["", "5", "q", "à", "enter", "éè", "open é", "--"])
def test_other_text_stays_text_and_shows_nothing(text):
    assert Keyboard({"LANG": "fr_FR"}).digit(text) == text
    keyboard = Keyboard({})
    assert keyboard.digit(text) == text
    assert not keyboard.azerty


@pytest.mark.parametrize(
    ("sequence", "character"),
    [
        (b"\x1b[38::49;;38u", "&"),
        (b"\x1b[45::54;1:1;45u", "-"),
        (b"\x1b[167::54;;167u", "§"),
        (b"\x1b[40:53:53;2;53u", "5"),
    ],
)
def test_the_terminal_tells_of_azerty_before_the_key(sequence, character):
    proof, key = Reader().feed(sequence, 0)
    if isinstance(key, KeyRepeated):
        key = key.key
    assert isinstance(proof, AzertyKeyboard)
    assert key.character == character


@pytest.mark.parametrize(
    ("sequence", "character"),
    [
        pytest.param(b"&", "&", id="no protocol"),
        pytest.param(b"\x1b[55:38;2;38u", "&", id="QWERTY's Shift+7"),
        pytest.param(b"\x1b[55:38:55;2;38u", "&", id="the same with its base"),
        pytest.param(b"\x1b[45;;45u", "-", id="QWERTY's hyphen"),
        pytest.param(b"\x1b[45::47;;45u", "-", id="QWERTZ's hyphen"),
        pytest.param(b"\x1b[45::56;;45u", "-", id="BEPO's hyphen, on the 8"),
    ],
)
def test_the_same_characters_from_other_keys_do_not(sequence, character):
    [key] = Reader().feed(sequence, 0)
    assert key.character == character
