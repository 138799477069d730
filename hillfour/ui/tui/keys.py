"""A screen's one table of keys, which drives its bindings, its footer and its help."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.binding import Binding, BindingType

from hillfour.core.notation import COLUMN_KEYS


class Key(NamedTuple):
    shown: str
    actions: Mapping[str, str]
    """By Textual's name for the key. A click in the footer presses the first."""
    label: str = ""
    """In the footer; with none, the key is not shown there."""
    help: str = ""
    when: Callable[[Any], object] = lambda screen: True
    """Of rows that share an action, any one that holds lets it run."""
    spare: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""


def key(
    name: str,
    action: str,
    label: str = "",
    help: str = "",
    when: Callable[[Any], object] = lambda screen: True,
    spare: int = 0,
) -> Key:
    """A row for one key."""
    shown = {"escape": "Esc", "enter": "Enter", "tab": "Tab", "right": "→"}.get(name, name)
    return Key(shown, {name: action}, label, help, when, spare)


def _takes_drops(screen: Any) -> object:
    return screen.takes_drops


COLUMNS = {name: f"drop({column})" for name, column in COLUMN_KEYS.items()}
DROP = Key(
    "1-9",
    {"enter": "drop", "space": "drop", **COLUMNS},
    "drop",
    "drop a disc; or click",
    _takes_drops,
    spare=5,
)
AIM = Key(
    "← → Tab",
    {"left": "aim(-1)", "shift+tab": "aim(-1)", "right": "aim(1)", "tab": "aim(1)"},
    help="aim, then Enter",
    when=_takes_drops,
)
MENU = key("m", "menu", help="menu")
COPY = key("c", "copy", help="copy the moves")
ANALYSE = key("a", "analyse", help="the analysis board")
MORE = key("w", "more", when=lambda screen: screen.board.cut)
HELP = key("?", "help")
QUIT = key("q", "app.quit", "quit", "quit, keeping the game")


def bindings(table: Sequence[Key]) -> list[BindingType]:
    """Letters work in either case. A focused Input still gets the characters that it wants."""
    return [
        Binding(name, action, priority=True)
        for row in table
        for lower, action in row.actions.items()
        for name in {lower, lower.upper() if len(lower) == 1 else lower}
    ]


def allows(table: Sequence[Key], screen: object, action: str) -> bool:
    rows = [row for row in table if action in (a.partition("(")[0] for a in row.actions.values())]
    return not rows or any(row.when(screen) for row in rows)
