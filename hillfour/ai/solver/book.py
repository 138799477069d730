"""Opening books: exact scores of early positions, looked up instead of searched."""

import mmap
import struct
import sys
import warnings
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Protocol

from hillfour.core.rules import CLASSIC, GAMES, STRIDE, Rules
from hillfour.core.verdict import win_score

DATA = Path(__file__).parent.with_name("data")


class Book(Protocol):
    @property
    def discs(self) -> Iterable[int]:
        """The positions that it may hold have one of these numbers of discs."""

    def score(self, key: int, mine: int, filled: int) -> int | None:
        """The position's score, or None if the book does not hold it.

        A book looks it up either by the solver's `key`, or by the cells of the side to move
        (`mine`) and of both sides (`filled`).
        """


class DamagedBook(ValueError):
    pass


class OwnBook:
    """A header, sorted little-endian 64-bit entries of `key << 6 | score + 32`, and a CRC-32."""

    HEADER = struct.Struct("<8sB7sB3xI")  # magic, version, game, most discs, number of entries
    MAGIC, VERSION = b"hillfour", 1

    def __init__(self, rules: Rules, raw: bytes) -> None:
        if len(raw) < self.HEADER.size + 4:
            raise DamagedBook("it is cut short")
        magic, version, game, most_discs, entries = self.HEADER.unpack_from(raw)
        if (magic, version, game.rstrip(b"\0")) != (self.MAGIC, self.VERSION, rules.name.encode()):
            raise DamagedBook(f"it is not a version {self.VERSION} book for {rules.name}")
        if len(raw) != self.HEADER.size + 8 * entries + 4 or most_discs >= len(rules.cells):
            raise DamagedBook("its header does not match its size")
        if zlib.crc32(raw[:-4]) != int.from_bytes(raw[-4:], "little"):
            raise DamagedBook("its checksum is wrong")
        self.discs = range(most_discs + 1)
        self._entries = array("Q", raw[self.HEADER.size : -4])
        if sys.byteorder == "big":
            self._entries.byteswap()

    @classmethod
    def pack(cls, rules: Rules, most_discs: int, scores: Mapping[int, int]) -> bytes:
        entries = sorted(key << 6 | score + 32 for key, score in scores.items())
        raw = cls.HEADER.pack(cls.MAGIC, cls.VERSION, rules.name.encode(), most_discs, len(entries))
        raw += struct.pack(f"<{len(entries)}Q", *entries)
        return raw + zlib.crc32(raw).to_bytes(4, "little")

    def score(self, key: int, mine: int, filled: int) -> int | None:
        at = bisect_left(self._entries, key << 6)
        if at < len(self._entries) and self._entries[at] >> 6 == key:
            return (self._entries[at] & 63) - 32
        return None


class TwelveDiscBook:
    """Markus Thill's classic positions of 12 discs, from the `bitbully-databases` package.

    The sorted entries are a signed big-endian 32-bit code and a signed byte. The code spells each
    column from the floor (10 for the opener's disc, 11 for the other's, then 0) and ends with a
    spare 0. The byte is 0 for a draw, else 100 less the plies left in the game, positive if
    the opener wins. Only one of a position and its mirror image is there.
    """

    ENTRY = struct.Struct(">ib")
    ENTRIES, CHECKSUM = 4_200_899, 0xC477AA77
    discs = (12,)

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            checksum = 0
            while chunk := file.read(1 << 20):  # not through the map, which would keep it resident
                checksum = zlib.crc32(chunk, checksum)
            if (file.tell(), checksum) != (self.ENTRIES * self.ENTRY.size, self.CHECKSUM):
                raise DamagedBook("its checksum is wrong")
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def score(self, key: int, mine: int, filled: int) -> int | None:
        shifts = range(0, len(CLASSIC.columns) * STRIDE, STRIDE)
        columns = [_spelled(mine >> shift & 63, filled >> shift & 63) for shift in shifts]
        for order in columns, columns[::-1]:
            code = int("".join(order) + "0", 2)
            code -= code >> 31 << 32
            at = bisect_left(range(self.ENTRIES - 1), (code, -128), key=self._entry)
            found, value = self._entry(at)
            if found == code:
                if value == 0:
                    return 0
                winning_disc = 12 + 100 - abs(value)
                score = win_score(CLASSIC, winning_disc)
                return score if value > 0 else -score
        return None

    def _entry(self, index: int) -> tuple[int, int]:
        return self.ENTRY.unpack_from(self._map, index * self.ENTRY.size)


@cache
def _spelled(openers: int, filled: int) -> str:
    return "".join("10" if openers >> row & 1 else "11" for row in range(filled.bit_length())) + "0"


def own_path(rules: Rules) -> Path:
    return DATA / f"{rules.name}.book"


def twelve_disc_book() -> Book:
    from bitbully_databases import BitBullyDatabases

    return TwelveDiscBook(Path(BitBullyDatabases.get_database_path("12-ply-dist")))


@cache
def books(rules: Rules) -> list[Book]:
    """The books of this game. One that is damaged or missing is left out, with a warning."""
    openers: dict[str, Callable[[], Book]] = {}
    if rules in GAMES.values():
        openers[str(own_path(rules))] = lambda: OwnBook(rules, own_path(rules).read_bytes())
    if rules == CLASSIC:
        openers["of bitbully-databases"] = twelve_disc_book
    sound = []
    for name, open_book in openers.items():
        try:
            sound.append(open_book())
        except (DamagedBook, ImportError, OSError) as error:
            cause = getattr(error, "strerror", error)
            message = f"The opening book {name} is not used: {cause}. Answers will be slower."
            warnings.warn(message, RuntimeWarning, stacklevel=1)
    return sound
