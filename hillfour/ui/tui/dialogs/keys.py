"""A dialog's one table of keys, which drives its bindings and the line in its border."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.binding import Binding, BindingType


class DialogKey(NamedTuple):
    shown: str
    actions: Mapping[str, str]
    """By Textual's name for the key."""
    label: str = ""
    """In the border. With none, the key is not shown there."""
    when: Callable[[Any], object] = lambda dialog: True
    """Of rows that share an action, any one that holds lets it run."""
    leave_out_order: int = 0
    """When the border is short of room, the highest are left out first; 0 always stays."""


BACK = DialogKey("Esc", {"escape": "back", "m": "back"}, "back")
QUIT = DialogKey("q", {"q": "app.quit"})


def bindings(table: Sequence[DialogKey]) -> list[BindingType]:
    """Letters work in either case. A focused Input still gets the characters that it wants."""
    return [
        Binding(name, action, priority=True)
        for row in table
        for lower, action in row.actions.items()
        for name in {lower, lower.upper() if len(lower) == 1 else lower}
    ]


def allows(table: Sequence[DialogKey], dialog: object, action: str) -> bool:
    rows = [row for row in table if action in (a.partition("(")[0] for a in row.actions.values())]
    return not rows or any(row.when(dialog) for row in rows)
