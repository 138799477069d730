"""The help: the keys of the screen that it was asked on, and then the rules."""

from collections.abc import Sequence

from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.core.words import printable
from hillfour.page import sentences
from hillfour.page.page import BLUNDER, DECIDED, LINES_SIGN, MISTAKE
from hillfour.page.text import Run, Text, Words
from hillfour.page.wrapping import side_by_side, wrapped
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Reading
from hillfour.ui.display.abilities import TRUE_COLOUR, Abilities
from hillfour.ui.display.view import COPY, MENU, QUIT, View
from hillfour.ui.render.palette import SIDE_INKS, SPOT, Palette
from hillfour.ui.render.text import runs

_COLOURS = {0: "no colour", 16: "16 colours", 256: "256 colours", TRUE_COLOUR: "true colour"}
_TWO_COLUMNS = 70
_EXAMPLES = {
    "hill": ("56", ["After a 6,", "go 5, 6 or 7."]),
    "classic": ("44335", ["Two threats:", "2 and 6 both win."]),
}
_MARKS = [
    ("[5]", "a column that you may play"),
    ("▸5◂", "the column that you are aiming at"),
    ("▼", "where your disc would land"),
    ("[●]", "the last disc; on a larger board it has a spot, or a square behind it"),
    ("★", "under a column or in a cell, the coach's choice; on a disc, the one that made the win"),
    (f"{LINES_SIGN}9", "this cell is on nine open lines, which are drawn for the coach's choice"),
    ("1st 2nd", "the next discs of best play, in order; in pixels, numbered rings"),
    ("◆ ◇", "a cell in which that side would make four"),
    ("◆!", "a winning cell that is within reach"),
    ("W5 L4 D", "with best play, this column wins in 5 discs, loses in 4, or draws"),
    ("…", "a verdict that is still being worked out"),
    (DECIDED.sign, "the disc that decided the game"),
    (MISTAKE.sign, "a mistake: it made the result worse"),
    (BLUNDER.sign, "a blunder that left the result as it was"),
    ("▲", "in the graph, the disc on show"),
    ("+5", "in the list of discs, a variation starts here"),
]
_MARKS_OF_THE_HILL = [
    ("● ● ●", "under the numbers, where the other side could answer the disc that you are aiming"),
    (SPOT, "in the Summit, an empty cell that a card's reason speaks of"),
    ("■ ░", "in the Summit, a pale square marks a light cell"),
]


class Help(Reading):
    title = "Help"
    width = 74

    def __init__(self, view: View) -> None:
        super().__init__(view.stack)
        self._rules = view.stack.board.match.rules
        self._look = view.look
        self._strategy = view.stack.top.strategy(self._rules)
        keys = [*(offer.key for offer in view.offers()), COPY, MENU, QUIT]
        self._keys = [(key.shown, key.help) for key in keys if key.help]
        self._keys.append(("Ctrl+V", "paste; or Ctrl+Shift+V"))
        self._keys.append((sentences.SELECTING, "select text"))
        self._keys.append(("Ctrl+L", "repaint the screen"))

    def lines(self, room: int, flat: bool) -> list[Text]:
        detected = [Run(_detected(self._look.abilities), "soft")]
        return [
            *_text(self._rules, self._keys, self._strategy, self._look.palette, room),
            [],
            detected,
        ]


class CoachInFull(Reading):
    """The coach's words, where the screen has no room for them all."""

    title = "Coach"
    width = 60

    def __init__(self, stack: Stack, said: Sequence[Words]) -> None:
        super().__init__(stack)
        self._said = said

    def lines(self, room: int, flat: bool) -> list[Text]:
        lines: list[Text] = []
        for paragraph in self._said:
            lines += [runs(paragraph), []]
        return lines[:-1]


def _text(
    rules: Rules, keys: list[tuple[str, str]], tips: list[str], palette: Palette, room: int
) -> list[Text]:
    marks = _MARKS + _MARKS_OF_THE_HILL if rules.follow else _MARKS
    return [
        [Run("Keys", bold=True)],
        *(_side_by_side(keys, room) if room >= _TWO_COLUMNS else _table(keys, room)),
        [],
        [Run(rules.title, bold=True)],
        *([Run(rule)] for rule in sentences.RULES[rules.name]),
        [],
        *_diagram(rules, palette),
        [],
        [Run("Strategy", bold=True)],
        *_hanging([(Run("• ", "soft"), Run(tip)) for tip in tips], room),
        [],
        [Run("Marks", bold=True)],
        *_table(marks, room),
    ]


def _detected(abilities: Abilities) -> str:
    """So that a wrong guess can be reported. It leaves out what the player has overruled."""
    found = [
        printable(abilities.term[:40]),
        _COLOURS[abilities.colours],
        "Unicode" if abilities.unicode else "ASCII",
        "kitty keys" if abilities.keyboard_protocol else "plain keys",
        "pixels" if abilities.pictures and abilities.cell else "",
    ]
    return f"Detected: {', '.join(filter(None, found))}."


def _table(rows: list[tuple[str, str]], room: int) -> list[Text]:
    return _hanging([(Run(a.ljust(11), bold=True), Run(b, "soft")) for a, b in rows], room)


def _side_by_side(rows: list[tuple[str, str]], room: int) -> list[Text]:
    half = (len(rows) + 1) // 2
    width = (room + 1) // 2
    return side_by_side(_table(rows[:half], width - 1), _table(rows[half:], room - width), width)


def _hanging(rows: list[tuple[Run, Run]], room: int) -> list[Text]:
    """Each row's second part wraps under itself."""
    return [
        [Run(" " * len(lead.text)) if at else lead, *line]
        for lead, rest in rows
        for at, line in enumerate(wrapped([rest], room - len(lead.text)))
    ]


def _diagram(rules: Rules, palette: Palette) -> list[Text]:
    moves, caption = _EXAMPLES[rules.name]
    position = Position.from_moves(moves, rules)
    marked = position.winning_cells(position.turn.other) or tuple(
        map(position.landing, position.legal_columns)
    )

    def mark(cell: tuple[int, int]) -> Run:
        if (owner := position.owner(cell)) is not None:
            return Run(f"{palette.discs[owner.value]} ", SIDE_INKS[owner.value])
        if cell in marked:
            return Run("★ ", "good")
        return Run("· " if cell in rules.cells else "  ", "faint")

    rows = [[mark((column, row)) for column in rules.columns] for row in (3, 2, 1)]
    rows.append([Run(f"{column} ", "soft") for column in rules.columns])
    return [[*row, Run(words, "soft")] for row, words in zip(rows, ["", *caption, ""], strict=True)]
