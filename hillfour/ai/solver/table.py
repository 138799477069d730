"""The solver's transposition table: proved bounds only, in a fixed space. Compiled by mypyc."""

from typing import Final, final

from mypy_extensions import i64

from hillfour.ai.grid import zeros

# An entry, from its lowest bit: lower bound (6 bits), upper bound (6), best column (4), effort (5),
# then the key's high bits. The slot's number gives the rest of the key, so a match is certain.
_BIAS: Final = 32
UNKNOWN: Final = 63 << 6
"""The entry of a position that is not in the table: the widest bounds, and no column."""


def lower(entry: i64) -> i64:
    return (entry & 63) - _BIAS


def upper(entry: i64) -> i64:
    return (entry >> 6 & 63) - _BIAS


def favourite(entry: i64) -> i64:
    return entry >> 12 & 15


@final
class Table:
    """Pairs of slots: one keeps whatever cost the most to prove, and one the newest."""

    def __init__(self, bits: i64) -> None:
        """Holds 2**bits entries of 8 bytes, for keys below 2**56. `bits` is from 16 to 26."""
        self.entries = zeros(1 << bits)
        self.mask: i64 = (1 << bits) - 2

    def _slot(self, key: i64) -> i64:
        high = key >> 15
        mixed = (high ^ high >> 19) * 3_644_813
        return ((key & 32767) * 2 + (mixed >> 12 ^ mixed >> 31) * 2) & self.mask

    def touch(self, key: i64) -> i64:
        """Read a key's slot, so that it is in the processor's cache when `get` needs it."""
        slot = self._slot(key)
        return self.entries[slot]

    def get(self, key: i64) -> i64:
        slot = self._slot(key)
        other = slot + 1
        entry = self.entries[slot]
        if entry >> 21 == (key >> 15) + 1:
            return entry
        entry = self.entries[other]
        if entry >> 21 == (key >> 15) + 1:
            return entry
        return UNKNOWN

    def put(self, key: i64, low: i64, high: i64, column: i64, nodes: i64) -> None:
        effort: i64 = 0
        while nodes > 1 and effort < 31:
            nodes >>= 1
            effort += 1
        check = (key >> 15) + 1
        entry = check << 21 | effort << 16 | column << 12 | high + _BIAS << 6 | low + _BIAS
        slot = self._slot(key)
        kept = self.entries[slot]
        if kept >> 21 == check:
            self.entries[slot] = entry
        elif effort >= kept >> 16 & 31:
            self.entries[slot] = entry
            self.entries[slot + 1] = kept
        else:
            self.entries[slot + 1] = entry
