"""Tells the presses that were meant from a key held down, or the second half of a double click.

Most terminals report no repeats or releases, and there timing is all there is. A held key sends one
press, pauses, then repeats steadily, or in bursts on a slow link. So a key's first press acts at
once, and any repeat waits a moment to see whether a stream follows it.

Other terminals label repeats and report releases, which saves that wait. But Konsole sends a
release before every repeat, and labels some repeats as presses, so a label alone is not trusted.
"""

from typing import Generic, TypeVar

REPEAT_DELAY = 0.18, 1.0
"""The shortest and longest pause that keyboards make before they repeat."""
REPEAT_GAP = 0.105
"""The longest gap between repeats."""
BURST_GAP = 0.3
"""The same between bursts of them, which a slow link spaces unevenly."""
QUICKEST_FINGER = 0.02
"""No finger lets go of a key and presses it again in less."""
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
        self._pressed_at = 0.0
        """When the last key went down, however often it has repeated since."""
        self._let_go_at: float | None = None
        self._may_repeat = False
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

    def add(
        self, key: str, time: float, event: T, may_repeat: bool = False, is_repeat: bool = False
    ) -> list[T]:
        """The presses to act on now, in order. `is_repeat` is the terminal's own label.

        A key repeats only if it might when it went down, so one that opens a box types nothing.
        """
        (last_key, last_time), self._last = self._last, (key, time)
        let_go_at = self._let_go_at
        self._let_go_at = None
        if may_repeat and (self._may_repeat or key != last_key):
            return self._press(time, event, may_repeat)
        if is_repeat:
            return self._hold()
        if key != last_key or time - last_time > REPEAT_DELAY[1]:
            return self._press(time, event, may_repeat)
        if let_go_at is not None:
            down_for = let_go_at - self._pressed_at
            up_for = time - let_go_at
            if down_for >= REPEAT_DELAY[0] and up_for <= REPEAT_GAP and not self._waiting:
                return self._hold()
            if up_for > QUICKEST_FINGER:
                return self._press(time, event, may_repeat)
        return self._judge_by_timing(time, time - last_time, event)

    def let_go(self, key: str, time: float) -> None:
        if key == self._last[0]:
            self._let_go_at = time

    def release(self, since: float) -> list[T]:
        """The presses that were waiting, if no key has come since this time."""
        if since != self._last[1]:
            return []
        waiting = self._waiting
        self._waiting = []
        return waiting

    def is_second_click(self, x: int, y: int, time: float) -> bool:
        """Call for every click. A hand moves a little between the two, and the page may change."""
        (last_x, last_y, last_time), self._click = self._click, (x, y, time)
        return time - last_time <= DOUBLE_CLICK and abs(x - last_x) <= 2 and abs(y - last_y) <= 1

    def _press(self, time: float, event: T, may_repeat: bool) -> list[T]:
        self.held = self._paused = self._in_a_burst = False
        self._pressed_at = time
        self._may_repeat = may_repeat
        return [*self.release(time), event]

    def _hold(self) -> list[T]:
        self.held = True
        self._waiting = []
        return []

    def _judge_by_timing(self, time: float, gap: float, event: T) -> list[T]:
        longest = self._gap
        self._in_a_burst = gap < TOGETHER
        if gap > longest:
            earlier = self.release(time)
            self.held = False
            self._paused = gap >= REPEAT_DELAY[0]
            self._waiting = [event]
            self._pressed_at = time
            return earlier
        self._waiting.append(event)
        if self.held or self._paused or len(self._waiting) >= MOST_TYPED:
            return self._hold()
        return []
