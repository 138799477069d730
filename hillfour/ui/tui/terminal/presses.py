"""Tells the presses that were meant from a key held down, or the second half of a double click.

A terminal reports no releases, so timing is all there is. A held key sends one press, pauses, then
repeats steadily. So a key's first press acts at once, and any repeat waits a moment to see whether
a stream follows it.
"""

from typing import NamedTuple

COLUMNS = {key: column for row in ("123456789", "&é\"'(-è_ç") for column, key in enumerate(row, 1)}
"""The digits, and AZERTY's top row without Shift."""

DROP_KEYS = {*COLUMNS, "enter", "space"}
"""Any other key may repeat freely."""

REPEAT_DELAY = 0.18, 1.0
"""The shortest and longest pause that keyboards make before they repeat."""
REPEAT_GAP = 0.005, 0.105
"""The same for the gap between repeats. Anything quicker is typing that arrived in one packet."""
MOST_TYPED = 7
"""No column holds more discs, so a longer run of one key cannot be meant."""
DOUBLE_CLICK = 0.5


class Press(NamedTuple):
    key: str
    time: float


class Presses:
    def __init__(self) -> None:
        self.last = Press("", 0.0)
        self._waiting: list[Press] = []
        self._paused = False
        self._held = False
        self._click = 0, 0, float("-inf")

    @property
    def waiting(self) -> bool:
        return bool(self._waiting)

    def add(self, press: Press) -> list[Press]:
        """The presses to act on now, in order."""
        last, self.last = self.last, press
        gap = press.time - last.time
        if press.key not in DROP_KEYS or press.key != last.key or gap > REPEAT_DELAY[1]:
            self._held = self._paused = False
            return [*self.release(), press]
        if gap > REPEAT_GAP[1]:
            earlier = self.release()
            self._held, self._paused, self._waiting = False, gap >= REPEAT_DELAY[0], [press]
            return earlier
        self._waiting.append(press)
        if (self._paused and gap >= REPEAT_GAP[0]) or len(self._waiting) >= MOST_TYPED:
            self._held = True
        if self._held:
            self._waiting = []
        return []

    def release(self) -> list[Press]:
        """The presses that were waiting, once nothing has followed them within REPEAT_GAP."""
        waiting, self._waiting = self._waiting, []
        return waiting

    def is_second_click(self, x: int, y: int, time: float) -> bool:
        """Call for every click. A hand moves a little between the two, and the page may change."""
        (last_x, last_y, last_time), self._click = self._click, (x, y, time)
        return time - last_time <= DOUBLE_CLICK and abs(x - last_x) <= 2 and abs(y - last_y) <= 1
