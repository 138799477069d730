"""The named games inside other text, as lines arrive from a chat."""

import re
import unicodedata
from collections.abc import Sequence

from hillfour.core.notation import TAG, IllegalMove, read
from hillfour.core.words import quoted

LONGEST_MESSAGE = 20_000
"""In characters. That is room for the conversation of a whole game."""
MESSAGE_TOO_LONG = f"that message is longer than {LONGEST_MESSAGE:,} characters"

# These are compiled when a message is first read, since every command imports this file.
_NAME = r"(?<![a-z])(?:hill|classic):"
_RESIGNED = r"(?:[\W_]++((?:blue|amber|red|yellow)\s+resigned)(?![a-z]))?"
_GAME = rf"(?i)({_NAME}(?:[a-z]+:)?(?:[0-9]++|-))(?![a-z]){_RESIGNED}"
# The tag says where the discs end, so they may have been wrapped on to a second line.
_TAGGED = rf"(?i)({_NAME}(?:[a-z]+:)?(?:[0-9]++(?:\s*\n[ >]*[0-9]++)?|-)){_RESIGNED}/([a-z]+)"
# `hill: 565` and `hill:efe` are games by themselves, but among words their end is not clear.
_LOOSE_GAME = rf"(?i){_NAME}(?:\w|\s+(?:\w+:\s*)?\d)\S*"
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_REST_OF_A_DATE = rf"[:./]\d|-\d\d|\s*(?:[ap]m|{_MONTH})\b"
# Digits that touch the game, or a word of columns that is no time or date.
_MORE_DISCS = rf"(?i)(?:[^\w\s]|_)*+(\d+)|[\s,*_-]++([1-9]++)(?!\w|{_REST_OF_A_DATE})"


def names_a_game(text: str) -> bool:
    """As every copied line does, and no slip of the fingers."""
    return bool(re.search(_GAME, _visible(text[:LONGEST_MESSAGE])))


def stands_alone(text: str) -> bool:
    """Whether all of the text is one game, in one of the written forms."""
    try:
        read(text)
    except IllegalMove:
        return False
    return True


def game_in_message(text: str) -> str:
    """The one game that the text means."""
    first, *others = games_in_message(text)
    for other in others:
        if read(other).tag:
            raise _two_games(first, other)
    return others[-1] if others else first


def games_in_message(text: str) -> list[str]:
    """The line that is meant for each tag, and then any untagged answer to one of them.

    Text with no tag means one game: all of it, or the named game inside it.
    """
    if len(text) > LONGEST_MESSAGE:
        raise IllegalMove(MESSAGE_TOO_LONG)
    if not names_a_game(text):
        read(text)  # it says what is wrong, if anything is
        return [text]
    if stands_alone(text):
        return [text]
    text = "\n".join(_visible(text).splitlines())
    tagged = [_meant(lines) for lines in _lines_by_tag(text).values()]
    if not tagged:
        return [_untagged_game(text)]
    try:
        answer = _untagged_game(re.sub(_TAGGED, "|", text))
    except IllegalMove:  # beside a tagged line, doubtful text is only talk
        return tagged
    # An earlier release sends no tag, and its answer may quote the line that had one.
    if any(_extends(answer, line) and not _extends(line, answer) for line in tagged):
        return [*tagged, answer]
    return tagged


def _lines_by_tag(text: str) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    for game, resignation, tag in re.findall(_TAGGED, text):
        if not re.fullmatch(TAG, tag.lower()):
            raise IllegalMove(f"a tag has six letters, and {quoted(tag)} does not")
        line = _line(re.sub(r"[\s>]", "", game), resignation)
        lines.setdefault(tag.lower(), []).append(f"{line}/{tag}")
    return lines


def _untagged_game(text: str) -> str:
    lines = []
    for found in re.finditer(_GAME, text):
        game, resignation = found.groups()
        more = re.compile(_MORE_DISCS).match(text, found.end())
        if more and not resignation:
            raise IllegalMove(
                f"{_shown(game)} may go on with {quoted(more[1] or more[2])}: paste the game"
                " alone, with nothing between its columns"
            )
        lines.append(_line(game, resignation))
    if not lines:
        raise IllegalMove("it names no game")
    if loose := re.search(_LOOSE_GAME, re.sub(_GAME, " ", text)):
        raise _two_games(lines[-1], loose[0])
    longest = max(lines, key=_length)
    if strays := _not_leading_to(longest, lines):
        raise _two_games(*sorted([longest, strays[0]], key=lines.index))
    return longest


def _line(game: str, resignation: str | None) -> str:
    if resignation:
        return " ".join([game, *resignation.split()])
    return game


def _visible(text: str) -> str:
    """Without the direction marks and the joiners that chat programs add."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def _meant(lines: Sequence[str]) -> str:
    """Of one tag's lines, the longest if all the others lead to it, and otherwise the last."""
    longest = max(lines, key=_length)
    return lines[-1] if _not_leading_to(longest, lines) else longest


def _not_leading_to(longest: str, lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not _extends(longest, line)]


def _length(line: str) -> int:
    """A resignation counts as one more disc."""
    game = read(line)
    return len(game.moves) + (game.resigned is not None)


def _extends(later_line: str, earlier_line: str) -> bool:
    later, earlier = read(later_line), read(earlier_line)
    if (later.rules, later.opener or 0) != (earlier.rules, earlier.opener or 0):
        return False
    if earlier.resigned is not None:
        return (later.moves, later.resigned) == (earlier.moves, earlier.resigned)
    return later.moves.startswith(earlier.moves)


def _two_games(one: str, other: str) -> IllegalMove:
    return IllegalMove(f"it has both {_shown(one)} and {_shown(other)}: paste the one you mean")


def _shown(game: str) -> str:
    return quoted(game, 85)  # long enough for any whole game
