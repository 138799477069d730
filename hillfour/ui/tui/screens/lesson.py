"""The one-minute lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.layout import Key, View
from hillfour.ui.tui.screens.board import BoardPage


class Step(NamedTuple):
    name: str
    moves: str
    task: str
    done: str
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""
    wrong: str = ""


STEPS = [
    Step(
        "Drop a disc",
        "",
        "You are Blue. Press a column's number, or click the column.",
        "It falls to the lowest empty cell. Four in a row wins.",
    ),
    Step(
        "Follow the last disc",
        "56",
        "Amber played in 6. You must play in that column, or next to it.",
        "Now Amber must follow you. Every disc decides where the next may go.",
    ),
    Step(
        "Use the edge",
        "32",
        "Play the column that leaves Amber the fewest replies.",
        "From the edge, Amber has only columns 1 and 2.",
        (1,),
        "That leaves Amber three replies. Try the edge, column 1.",
    ),
    Step(
        "Steer away from a threat",
        "44556",
        "Amber would win in 3 or in 7. Leave neither within its reach.",
        "Safe! A threat two columns away is out of reach, and need not be blocked.",
        (5, 7),
        "From 6, Amber could follow with 7 and win. Try two columns away: 5.",
    ),
    Step(
        "The free move",
        "2122121",
        "Columns 1 and 2 are full, so you cannot follow. Play anywhere.",
        "Take care not to hand your opponent a free move like that one.",
    ),
    Step(
        "Win",
        "445566",
        "You have three in a row, and one end is within reach. Make four.",
        "That is all there is to it. In a game, h gives a hint.",
        (7,),
        "Look along the floor: 4, 5, 6 and then?",
    ),
]


class LessonPage(BoardPage):
    def __init__(self) -> None:
        super().__init__()
        self._index = 0
        self._match = _match_for(STEPS[0])

    @property
    def match(self) -> Match:
        return self._match

    def commands(self) -> dict[str, Callable[[], object]]:
        onward = () if self.takes_drops else ("enter", "space", "right")
        return {"escape": partial(self.game.open, None), **dict.fromkeys(onward, self._next)}

    def view(self) -> View:
        step = STEPS[self._index]
        banner = [Run("Lesson", bold=True), Run(f" · {self._index + 1} of {len(STEPS)}", "soft")]
        if self.takes_drops:
            key, note = Key("1-9", "drop", "enter"), self.note if self.note.text else Run(step.task)
        else:
            onward = "play" if step is STEPS[-1] else "next"
            key, note = Key("Enter", onward, "enter"), Run(step.done, "good")
        keys = [key, Key("Esc", "leave", "escape"), Key("q", "quit")]
        return View(self._match.rules.title, [banner], self.scene(), step.name, note, keys)

    def drop(self, column: int) -> None:
        step = STEPS[self._index]
        if step.right and column not in step.right:
            self.say(step.wrong, "bad")
        else:
            self._match.play(column)
            self.board_changed(dropped=True)

    def _next(self) -> None:
        if self._index + 1 == len(STEPS):
            self.game.open(None)
            return
        self._index += 1
        self._match, self.aim = _match_for(STEPS[self._index]), None
        self.board_changed()


def _match_for(step: Step) -> Match:
    return Match.from_position(Position.from_moves(step.moves), "easy")
