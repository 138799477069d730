"""Tells the presses that were meant from a key held down, or the second half of a double click.

Most terminals report no repeats or releases, and there timing is all there is. A held key sends one
press, pauses, then repeats steadily, or in bursts on a slow link. So a key's first press acts at
once, and any repeat waits a moment to see whether a stream follows it.
"""

from typing import Generic, TypeVar

DROP_KEYS = {*"123456789", "enter", " "}
"""Any other key may repeat freely."""

REPEAT_DELAY = 0.18, 1.0
"""The shortest and longest pause that keyboards make before they repeat."""
REPEAT_GAP = 0.105
"""The longest gap between repeats."""
BURST_GAP = 0.3
"""The same between bursts of them, which a slow link spaces unevenly."""
TOGETHER = 0.005
"""Presses this close arrived in one packet."""
MOST_TYPED = 7
"""No column holds more discs, so a longer run of one key cannot be meant."""
DOUBLE_CLICK = 0.5


T = TypeVar("T")


class Presses(Generic[T]):
    """Takes each key's name and time with its event, and gives back the events that were meant."""

    def __init__(self) -> None:
        self._last = "", 0.0
        self._waiting: list[T] = []
        self._paused = False
        self._in_a_burst = False
        self.held = False
        self._click = 0, 0, float("-inf")

    @property
    def wait(self) -> float:
        """How long a quiet it takes to release the presses that are waiting; 0 if none are."""
        return self._gap if self._waiting else 0

    @property
    def _gap(self) -> float:
        return BURST_GAP if self._in_a_burst else REPEAT_GAP

    def add(self, key: str, time: float, event: T) -> list[T]:
        """The presses to act on now, in order."""
        (last_key, last_time), self._last = self._last, (key, time)
        gap, longest = time - last_time, self._gap
        self._in_a_burst = gap < TOGETHER
        if key not in DROP_KEYS or key != last_key or gap > REPEAT_DELAY[1]:
            self.held = self._paused = self._in_a_burst = False
            return [*self.release(time), event]
        if gap > longest:
            earlier = self.release(time)
            self.held, self._paused, self._waiting = False, gap >= REPEAT_DELAY[0], [event]
            return earlier
        self._waiting.append(event)
        if self.held or self._paused or len(self._waiting) >= MOST_TYPED:
            self.held, self._waiting = True, []
        return []

    def release(self, since: float) -> list[T]:
        """The presses that were waiting, if no key has come since this time."""
        if since != self._last[1]:
            return []
        waiting, self._waiting = self._waiting, []
        return waiting

    def is_second_click(self, x: int, y: int, time: float) -> bool:
        """Call for every click. A hand moves a little between the two, and the page may change."""
        (last_x, last_y, last_time), self._click = self._click, (x, y, time)
        return time - last_time <= DOUBLE_CLICK and abs(x - last_x) <= 2 and abs(y - last_y) <= 1
