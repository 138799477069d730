"""Games as people write and share them."""

import re
from typing import NamedTuple

from hillfour.core.notation.fields import QUOTES, before_last_score, cuts_after_first_field
from hillfour.core.rules import CLASSIC, COLOUR_KEYS, GAMES, Rules
from hillfour.core.words import listed, quoted

MAX_LENGTH = 1000
"""The longest move string or line of input, in characters."""
TOO_LONG = f"it is longer than {MAX_LENGTH:,} characters"
EMPTY_BOARD = "-"
TAG = "(?a:[a-z]{6})"
"""The name of a game by message. It ends each of that game's lines, after a slash."""

# A dash separates discs only with a space on both sides or on neither, so that the score in
# `5645 -3` is never taken for a disc.
_BETWEEN = r"(?:\s*,\s*|-(?=\w)|\s+-\s+|\s*)"
_DIGIT = re.compile(rf"([0-9])(){_BETWEEN}")
_LETTER = re.compile(rf"([a-i])([0-9]?){_BETWEEN}", re.IGNORECASE | re.ASCII)
_SEPARATOR = re.compile(r"\s*,\s*|\s*-\s*|\s+")
_COLUMNS = re.compile("[1-9]+")
_NUMBER = re.compile(r"(?<![^\s,])([0-9]{1,2})[.)]+")
_MARK = re.compile(r"(?<=\w)(?:[!?]{1,2}(?![^\s,\]])|[#+]$)")
_RESULT = re.compile(
    r"[\s,;]\(?(?:1-0|0-1|1/2-1/2|½-½|\*|drawn?|"
    r"(?:blue|amber|red|yellow)\s+resigned|"
    rf"(?:(?:blue|amber|red|yellow) )?(?:wins?|won|loss|loses|lost))\)?(?=(?:/{TAG})?$)",
    re.IGNORECASE,
)
_RESIGNED = re.compile(r"(blue|amber|red|yellow)\s+resigned\)?$", re.IGNORECASE)
# A line of `hillfour games`: the date, the game, the opponent and the result, and the named game.
_LISTED = re.compile(r"(?:[0-9-]{10} [0-9:]{5}\s+)?(hill|classic)\s([\w\s,-]+)\s(\1:\S+)")
_NAMED = re.compile(
    rf"([a-z]+)\s*:\s*(?:([a-z]+)\s*:)?(.*?)(?:/({TAG}))?", re.IGNORECASE | re.DOTALL
)
# The look-ahead refuses a space at once, before the rest can try every way to match.
_ADDRESS = re.compile(r"(?=\S*\Z)\S*[?&]pos=([^&#\s]*)\S*")
_NO_QUOTES = str.maketrans("", "", QUOTES)


class IllegalMove(ValueError):
    """A disc that the rules do not allow, or text that is not a move string."""


class Written(NamedTuple):
    moves: str
    rules: Rules | None = None
    """The game that the text names or implies, if any."""
    opener: int | None = None
    rows: tuple[int, ...] = ()
    """The row of each disc, or 0 where the text does not say."""
    resigned: int | None = None
    """The seat that gave up."""
    tag: str | None = None


def read(text: str) -> Written:
    """Parses any written form of a game, without checking its columns against the rules."""
    field, numbers = split_line(text)
    game = _game(field)
    if game.tag:  # it ends the game, so what follows is neither a disc nor a resignation
        text = text.partition("/")[0]
    elif len(numbers) == 1:
        if len(game.moves) == len(numbers[0]) == 1:
            game = _game(without_result(text))  # `7 2` is two columns
        elif _COLUMNS.fullmatch(numbers[0]):
            raise _either(game.moves, numbers)
    return game._replace(resigned=_who_resigned(text.strip(), game.rules))


def _who_resigned(text: str, rules: Rules | None) -> int | None:
    if ending := _RESIGNED.search(text):
        if not rules:
            raise IllegalMove("a resigned game must be named, as in hill:565 amber resigned")
        return _seat(ending[1], rules.name)
    line = _LISTED.fullmatch(text)
    if not line or "resigned" not in line[2]:
        return None
    # Against the computer it is the first colour that resigns, and the line names neither.
    first, second = GAMES[line[1]].colours
    return 1 if f"{first} won" in line[2] or f"{second} resigned" in line[2] else 0


def split_line(text: str) -> tuple[str, list[str]]:
    """The part of the text that is the game, and the numbers that follow it, if any do."""
    if len(text) > MAX_LENGTH:
        raise IllegalMove(f"that is not a move string: {TOO_LONG}")
    text = without_result(text)
    if _COLUMNS.fullmatch(text):
        return text, []
    if len(text.splitlines()) > 1:
        return _unwrapped(text), []
    if line := _LISTED.fullmatch(text):
        return line[3], []
    text = ":".join(part.strip() for part in text.split(":"))
    fits_whole = _moves_in(text) is not None
    last_cut = before_last_score(text)
    if last_cut and not _moves_in(last_cut[0]):
        last_cut = None
    for field, numbers in cuts_after_first_field(text):
        moves = _moves_in(field)
        if moves is None or not field.strip() or field.endswith(":"):
            continue
        if len(numbers) > 1:
            if _starts_a_list(field, moves, numbers):
                continue
            all_columns = all(len(number) == 1 and number != "0" for number in numbers)
            if fits_whole or last_cut or all_columns:
                raise _either(moves, numbers)
        return field, numbers
    if last_cut and not fits_whole:
        return last_cut
    return text, []


def _starts_a_list(field: str, moves: str, numbers: list[str]) -> bool:
    """`4 4 5` and `1.4 4 2.5` are more discs. In `4 1 5213`, the third field is a count."""
    is_a_count = numbers[1].isdigit() and len(numbers[1]) > 2
    two_columns = len(moves) == len(numbers[0]) == 1
    return bool(_NUMBER.search(field)) or (two_columns and not is_a_count)


def without_result(text: str) -> str:
    """The text without the `1-0` or `Red wins` that ends it."""
    return _RESULT.sub("", text.strip()).rstrip().rstrip(",;")


def _moves_in(text: str) -> str | None:
    """None unless all of the text is one game."""
    try:
        return _game(text).moves
    except IllegalMove:
        return None


def _either(moves: str, numbers: list[str]) -> IllegalMove:
    return IllegalMove(
        f"that could be {moves or EMPTY_BOARD} with a score after it, or"
        f" {moves}{''.join(numbers)}: write the one that you mean, with nothing between its columns"
    )


def _unwrapped(text: str) -> str:
    """A game runs over several lines only if it is numbered, in brackets, or a disc to a line."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    joined = " ".join(lines)
    a_disc_each = all(len(_moves_in(line) or "") == 1 for line in lines)
    if a_disc_each or _NUMBER.search(joined) or joined.endswith("]"):
        return joined
    raise IllegalMove(
        f"those {len(lines)} lines could be one game, or a game each: give one game, on one line"
    )


def _game(text: str) -> Written:
    text = text.translate(_NO_QUOTES).strip()
    if address := _ADDRESS.fullmatch(text):
        return _discs(address[1])._replace(rules=CLASSIC)
    if not (named := _NAMED.fullmatch(text)):
        return _discs(text)
    game = named[1].lower()
    if game not in GAMES:
        raise IllegalMove(f"there is no game {quoted(game)}: try {listed(GAMES)}")
    opener = _seat(named[2], game) if named[2] else None
    tag = named[4].lower() if named[4] else None
    return _discs(named[3].strip())._replace(rules=GAMES[game], opener=opener, tag=tag)


def _seat(colour: str, game: str) -> int:
    colour, colours = colour.lower(), COLOUR_KEYS[game]
    if colour not in colours:
        raise IllegalMove(f"{game} has no colour {quoted(colour)}: try {listed(colours)}")
    return colours.index(colour)


def write(moves: str, rules: Rules, opener: int) -> str:
    """A move string that names its game, and its opener if that is the second colour."""
    discs = moves or EMPTY_BOARD
    if opener:
        return f"{rules.name}:{COLOUR_KEYS[rules.name][opener]}:{discs}"
    return f"{rules.name}:{discs}"


def in_common(moves: str, other_moves: str) -> int:
    """How many discs two move strings start with in common."""
    return next(at for at in range(len(moves), -1, -1) if other_moves.startswith(moves[:at]))


def check_rows(written: Written, rules: Rules) -> None:
    """Raises IllegalMove unless the written rows all count from the floor, or all from the top."""
    ways = [0, 1, 2]  # from the floor, the board's top, or the column's
    for disc, (column, row) in enumerate(zip(written.moves, written.rows, strict=False), 1):
        height = written.moves[:disc].count(column)
        tops = max(rules.heights), rules.heights[int(column) - 1]
        counted = height, *(top + 1 - height for top in tops)
        ways = [way for way in ways if row in (0, counted[way])]
        if not ways:
            raise IllegalMove(
                f"disc {disc} lands in row {height} from the floor, which does not fit row {row}:"
                " rows must all count from the floor, or all from the top"
            )


def _discs(text: str) -> Written:
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1].strip()
    text = _MARK.sub("", text)
    turns = _numbered_turns(text)
    if turns:
        text = " ".join(turns)
    if text == EMPTY_BOARD:
        return Written("")
    lettered = bool(_LETTER.match(text))
    moves, rows, at = "", [], 0
    while at < len(text):
        disc = (_LETTER if lettered else _DIGIT).match(text, at)
        if disc is None:
            kind = "letter" if lettered else "number"
            raise IllegalMove(f"disc {len(moves) + 1} is {quoted(text[at])}, not a column {kind}")
        if "0" in disc.groups():
            raise IllegalMove(
                f"disc {len(moves) + 1} cannot go in {'row' if lettered else 'column'} 0:"
                " columns and rows count from 1"
            )
        moves += str(ord(disc[1].lower()) - ord("a") + 1) if lettered else disc[1]
        rows.append(int(disc[2] or 0))
        at = disc.end()
    if turns:
        _check_groups(turns, moves)
    else:
        _check_separators(text, moves)
    return Written(moves, rows=tuple(rows) if any(rows) else ())


def _numbered_turns(text: str) -> list[str]:
    """What follows each move number. There are none unless the text starts with move 1."""
    if not text.startswith(("1.", "1)")):
        return []
    _, *parts = _NUMBER.split(text)
    for due, number in enumerate(parts[::2], 1):
        if int(number) != due:
            raise IllegalMove(f"the moves are numbered {due - 1} and then {number}")
    return [turn.strip() for turn in parts[1::2]]


def _check_separators(text: str, moves: str) -> None:
    """Digits that are parted unevenly are fields or cells, not one list of columns."""
    groups = _SEPARATOR.split(text.rstrip(","))
    if len(groups) < 2:
        return
    separators = {separator.strip() for separator in _SEPARATOR.findall(text.rstrip(","))}
    one_each = len(separators) == 1 and len(groups) == len(moves)
    only_spaces = separators == {""}
    if text[0].isdigit() and not one_each and not only_spaces:
        raise _uneven(moves)
    _check_groups(groups, moves)


def _check_groups(groups: list[str], moves: str) -> None:
    """Discs are written one at a time, or a pair at a time, when the last may stand alone."""
    disc = _LETTER if _LETTER.match(groups[0]) else _DIGIT
    sizes = [len(disc.findall(group)) for group in groups]
    in_pairs = set(sizes[:-1]) <= {2} and sizes[-1] in (1, 2)
    if set(sizes) != {1} and not in_pairs:
        raise _uneven(moves)


def _uneven(moves: str) -> IllegalMove:
    return IllegalMove(
        f"that could be the game {quoted(moves, 43)}, or several fields, as its columns are parted"
        " unevenly: write the game alone, with nothing between its columns"
    )
