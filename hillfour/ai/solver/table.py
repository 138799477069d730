"""The solver's transposition table: proved bounds only, in a fixed space. Compiled by mypyc."""

from typing import Final, final

from mypy_extensions import i64

from hillfour.ai.grid import zeros

# An entry, from its lowest bit: lower bound (6 bits), upper bound (6), then the key's high bits.
# The slot's number gives the rest of the key, so a match is certain.
_BIAS: Final = 32
UNKNOWN: Final = 63 << 6
"""The entry of a position that is not in the table: the widest bounds."""


def lower(entry: i64) -> i64:
    return (entry & 63) - _BIAS


def upper(entry: i64) -> i64:
    return (entry >> 6 & 63) - _BIAS


@final
class Table:
    """Each key has one slot, and the newest entry takes it."""

    def __init__(self, bits: i64) -> None:
        """Holds 2**bits entries of 8 bytes, for keys below 2**56. `bits` is from 16 to 26."""
        self.entries: Final = zeros(1 << bits)
        self.mask: i64 = (1 << bits) - 1

    def _slot(self, key: i64) -> i64:
        high = key >> 15
        mixed = (high ^ high >> 19) * 3_644_813
        return ((key & 32767) + (mixed >> 12 ^ mixed >> 31)) & self.mask

    def get(self, key: i64) -> i64:
        slot = self._slot(key)
        entry = self.entries[slot]
        return entry if entry >> 12 == (key >> 15) + 1 else UNKNOWN

    def put(self, key: i64, low: i64, high: i64) -> None:
        slot = self._slot(key)
        self.entries[slot] = (key >> 15) + 1 << 12 | high + _BIAS << 6 | low + _BIAS
