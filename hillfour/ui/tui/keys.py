"""Every screen hears every key, and looks it up among its offers."""

from string import ascii_lowercase

from textual.binding import Binding, BindingType

_NAMED = "enter space escape tab shift+tab backspace delete left right up down home end ?"
BINDINGS: list[BindingType] = [
    Binding(typed, f"press({name!r})", priority=True)
    for name in [*ascii_lowercase, *"123456789", *_NAMED.split()]
    for typed in {name, name.upper() if len(name) == 1 else name}
]
"""Letters work in either case. A focused Input still gets the characters that it wants."""
