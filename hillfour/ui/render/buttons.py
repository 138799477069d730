"""The keys that a footer lists, and which of them fit."""

from collections.abc import Sequence
from typing import NamedTuple


class Button(NamedTuple):
    """An entry in the footer. Clicking it presses `key`."""

    shown: str
    label: str
    key: str
    leave_out_order: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""

    def __str__(self) -> str:
        return f"{self.shown} {self.label}"


def width_of_buttons(buttons: Sequence[Button], gap: int) -> int:
    return sum(len(str(button)) + gap for button in buttons) - gap


def fitting(buttons: Sequence[Button], room: int, gap: int) -> list[Button]:
    kept = list(buttons)
    while width_of_buttons(kept, gap) > room and any(button.leave_out_order for button in kept):
        kept.remove(max(kept, key=lambda button: button.leave_out_order))
    return kept
