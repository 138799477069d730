"""The text of the help page."""

from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.palette import DISCS
from hillfour.ui.words import game as phrases

_EXAMPLES = {
    "hill": ("56", ["After a disc in 6,", "play 5, 6 or 7."]),
    "classic": ("44335", ["Two threats:", "2 and 6 both win."]),
}
_KEYS = [
    ("1-9, click", "drop a disc"),
    ("← → Tab", "aim, then Enter"),
    ("u r n", "undo, redo, new game"),
    ("h", "hint; again for more"),
    ("v", "review after the game"),
    ("l", "the one-minute lesson"),
    ("m Esc", "menu"),
    ("q", "quit, keeping the game"),
]
_MARKS = [("[5]", "a column you may play"), ("▸5◂", "where you are aiming")]
_FOLLOW_MARK = [(f"{DISCS[1]} beneath", "the replies that leaves")]


def help_text(rules: Rules) -> list[Text]:
    return [
        *([Run(rule)] for rule in phrases.RULES[rules.name]),
        [],
        *_diagram(rules),
        [],
        [Run("Strategy", bold=True)],
        *([Run("• ", "soft"), Run(tip)] for tip in phrases.STRATEGY[rules.name]),
        [],
        [Run("Keys", bold=True)],
        *_table(_KEYS),
        [],
        [Run("Marks", bold=True)],
        *_table(_MARKS + _FOLLOW_MARK * rules.follow),
    ]


def _table(rows: list[tuple[str, str]]) -> list[Text]:
    return [[Run(name.ljust(11), bold=True), Run(meaning, "soft")] for name, meaning in rows]


def _diagram(rules: Rules) -> list[Text]:
    moves, caption = _EXAMPLES[rules.name]
    position = Position.from_moves(moves, rules)
    marked = position.winning_cells(position.turn.other) or tuple(
        map(position.landing, position.legal_columns)
    )

    def mark(cell: tuple[int, int]) -> Run:
        if (owner := position.owner(cell)) is not None:
            return Run(f"{DISCS[owner.value]} ", rules.colours[owner.value])
        if cell in marked:
            return Run("★ ", "good")
        return Run("· " if cell in rules.cells else "  ", "faint")

    rows = [[mark((column, row)) for column in rules.columns] for row in (3, 2, 1)]
    rows.append([Run(f"{column} ", "soft") for column in rules.columns])
    return [[*row, Run(words, "soft")] for row, words in zip(rows, ["", *caption, ""], strict=True)]
