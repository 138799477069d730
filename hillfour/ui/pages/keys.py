"""The keys of each command, from which every board's bindings, footer and help are made."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from hillfour.features.activity import Offers
from hillfour.features.offers import LAST_DISC, Command
from hillfour.ui.render.page import Button

Arguments = tuple[object, ...]


class Own(Enum):
    """What the full screen does by itself, on any board."""

    COPY = auto()
    MORE = auto()
    MENU = auto()
    HELP = auto()
    QUIT = auto()


class Key(NamedTuple):
    shown: str
    presses: Mapping[str, Arguments]
    """The command's arguments, by Textual's name for a key. A footer click presses the first."""
    label: str = ""
    """In the footer. With none, the key is not shown there."""
    help: str = ""
    leave_out_order: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""


def _one(names: str, label: str = "", help: str = "", leave_out_order: int = 0) -> Key:
    """For a command with no arguments. The first of the names is the one that is shown."""
    first = names.split()[0]
    shown = {"escape": "Esc", "enter": "Enter", "tab": "Tab", "right": "→"}.get(first, first)
    return Key(shown, dict.fromkeys(names.split(), ()), label, help, leave_out_order)


ANY_COLUMN = "1-9"
_COLUMNS = {str(column): (column,) for column in range(1, 10)}
_AIM = {"left": (-1,), "right": (1,), "shift+tab": (-1,), "tab": (1,)}
KEYS: dict[Command | Own, Key] = {
    Command.DROP: Key(
        ANY_COLUMN, {"enter": (), "space": (), **_COLUMNS}, "drop", "drop a disc; or click", 5
    ),
    Command.AIM: Key("← →", _AIM, help="aim, then Space"),
    Command.ANALYSE: _one("a", "analyse", "the analysis board", 1),
    Command.LEAVE: _one("escape", "back", "back to where you were"),
    # The game
    Command.HINT: _one("h", "hint", "hint; again for more"),
    Command.REVIEW: _one("v", "review", "review after the game"),
    Command.UNDO: _one("u", "undo", "undo", 1),
    Command.REDO: _one("r", "redo", "redo", 6),
    Command.NEW_GAME: _one("n", "new", "new game", 2),
    Command.BACK_TO_YOUR_GAME: _one("n", "your game", "back to your game", 2),
    Command.FIRST_LESSON: _one("l", help="the one-minute lesson"),
    Command.ACCEPT: _one("y", "yes", "start the pasted game"),
    Command.DECLINE: _one("n escape", "no", "do not start it"),
    # The guided review
    Command.GUESS: Key(
        ANY_COLUMN, {"enter": (), "space": (), **_COLUMNS}, "try", "try a column; or click", 4
    ),
    Command.SHOW_ANSWER: _one("h", "answer", "show the answer"),
    Command.NEXT_MOMENT: _one("enter space right", "next", "the next moment"),
    Command.TURN_TO: Key(
        "↑↓",
        {"down": (1,), "up": (-1,), "left": (-1,), "home": (-LAST_DISC,), "end": (LAST_DISC,)},
        "moments",
        "previous, next moment",
        6,
    ),
    # The analysis board
    Command.AGREE: _one("y", "verdicts", "show the verdicts, at a cost"),
    Command.STEP: Key("←→", {"right": (1,), "left": (-1,)}, "step", "step; or click a move"),
    Command.NEXT_FAULT: Key("↑↓", {"down": (1,), "up": (-1,)}, "faults", "previous, next fault", 2),
    Command.GO_TO: Key("Home End", {"home": (0,), "end": (LAST_DISC,)}, "", "empty board; summary"),
    Command.TRY: Key(ANY_COLUMN, _COLUMNS, "try", "try a disc; or click", 4),
    Command.OTHER_LINE: Key(
        "Tab", {"tab": (1,), "shift+tab": (-1,)}, "lines", "next branch of this fork", 3
    ),
    Command.MAIN_LINE: _one("l", "main line", "make this the main line", 8),
    Command.NOTE: _one("n", "note", "write a note on this disc", 7),
    Command.DELETE_LINE: _one("x delete", "delete", "delete this variation", 5),
    Command.BRING_BACK: _one("u", "undo", "bring back what was deleted", 1),
    Command.PRACTISE_THE_IDEA: _one("t", "practise", "practise what it showed", 1),
    Command.BEST_LINE: _one("b", "best line", "play out the best line", 6),
    Command.RETRY: _one("r", "retry", "retry from here", 2),
    Command.PLAY_ON: _one("p", "play on", "play on, against anyone", 8),
    Command.OPEN: _one("o", "open", "open a game; or paste", 9),
    Command.SET_UP: _one("s", "set up", "set up a position", 10),
    Command.BACK_TO_THE_LINE: _one("escape", "back", "back to the game's line"),
    Command.CLOSE: _one("v a"),
    # A puzzle
    Command.TRY_AGAIN: _one("enter space", "try again", "after a miss, try again"),
    Command.ONWARD: _one("enter space", "continue"),
    Command.SEE_ON: _one("right", "see on", "after a miss, see why", 4),
    Command.NUDGE: _one("h", "hint", "a nudge, then the move"),
    Command.RESTART: _one("u", "restart", "start again", 2),
    Command.NEXT_PUZZLE: _one("n", "another", "another puzzle", 1),
    # A lesson
    Command.NEXT_TASK: _one("enter space right", "next", "the next step"),
    Command.FINISH: _one("enter space right", "finish"),
    # Setting up
    Command.PLACE: Key(ANY_COLUMN, {"space": (), **_COLUMNS}, "place", "place a disc; or click", 2),
    Command.OTHER_COLOUR: _one("tab", "colour", "the other colour"),
    Command.LIFT: _one("u backspace", "lift", "lift the aimed disc", 4),
    Command.CLEAR: _one("x", "clear", "clear the board", 5),
    Command.OTHER_OPENER: _one("o", "opener", "who opened, if even", 6),
    Command.OTHER_GAME: _one("g", "game", "the other game", 7),
    Command.FIND_ORDER: _one("enter", "done", "find the order of moves"),
    Own.COPY: _one("c", "copy", "copy the moves", 1),
    Own.MORE: _one("w"),
    Own.MENU: _one("m escape", "menu", "menu"),
    Own.HELP: _one("?", "help"),
    Own.QUIT: _one("q", "quit", "quit, keeping the game"),
}
_ABOVE_THE_GAME = {Own.MENU: 12, Own.HELP: 3, Own.QUIT: 11}
"""Where Escape leads back, these give way in the footer to the activity's own keys."""


def _keyed(offers: Offers) -> Iterator[tuple[Command | Own, Key, bool]]:
    """Each command that has keys, and whether it is taken now."""
    for command, offer in offers.items():
        if command in KEYS:
            yield command, KEYS[command], offer.now
    for own in Own:
        yield own, KEYS[own], True


def meaning(name: str, offers: Offers) -> tuple[Command | Own, Arguments] | None:
    """Of the commands that share this key, the first that is taken now, or else the first."""
    sharing = [(command, key, now) for command, key, now in _keyed(offers) if name in key.presses]
    if not sharing:
        return None
    command, key, _ = next((one for one in sharing if one[2]), sharing[0])
    return command, key.presses[name]


def drops_a_disc(name: str, offers: Offers) -> bool:
    meant = meaning(name, offers)
    return meant is not None and KEYS[meant[0]].shown == ANY_COLUMN


def footer(offers: Offers, columns: int, can_be_sent: bool = False) -> list[Button]:
    buttons, above_the_game = [], meaning("escape", offers) != (Own.MENU, ())
    for command, key, now in _keyed(offers):
        if command is Own.COPY and not can_be_sent:
            continue
        order = key.leave_out_order
        if above_the_game and isinstance(command, Own):
            order = _ABOVE_THE_GAME.get(command, order)
        if now and key.label:
            shown = f"1-{columns}" if key.shown == ANY_COLUMN else key.shown
            buttons.append(Button(shown, key.label, next(iter(key.presses)), order))
    return buttons


def explained(offers: Offers) -> list[tuple[str, str]]:
    """Each key and what it does, for the help."""
    return [(key.shown, key.help) for _, key, _ in _keyed(offers) if key.help]
