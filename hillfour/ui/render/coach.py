"""What the coach has found, as marks on the board."""

from dataclasses import replace

from hillfour.ai.coach.hint import winning_cells
from hillfour.core.position import Position
from hillfour.core.verdict import Verdicts
from hillfour.session.hints import Hints
from hillfour.session.review import Review
from hillfour.ui.render.board import Label, Marks
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.palette import SIDE_INKS
from hillfour.ui.words import coach

_INKS = {1: "good", 0: "text", -1: "bad"}
BARS = ("▀", "▄")
"""In the strip, by the seat that stands to win."""


def labels(position: Position, verdicts: Verdicts, best: list[int]) -> dict[int, Label]:
    proved = {
        column: Label(*coach.labels(verdict), _INKS[verdict.result], column in best)
        for column, verdict in verdicts.items()
    }
    return dict.fromkeys(position.legal_columns, Label("?", "?", "soft")) | proved


def hint_marks(marks: Marks, position: Position, hints: Hints) -> Marks:
    best = [hints.hint.column] if hints.hint else []
    if not hints.overlay:
        return replace(marks, labels=dict.fromkeys(best, Label("★", "★", "good")))
    threats = winning_cells(position)
    return replace(marks, labels=labels(position, hints.verdicts, best), threats=threats)


def review_marks(review: Review, marks: Marks) -> Marks:
    """The disc that was played is a ghost."""
    played, move = review.game.position.moves[review.at :], review.moves.get(review.at)
    if review.along or not played:
        return marks
    verdicts, best = (move.verdicts, move.best) if move else ({}, [])
    return Marks(int(played[0]), labels=labels(review.match.position, verdicts, best))


def verdict_list(verdicts: Verdicts) -> list[Text]:
    return [
        [Run(f"{column} ", "soft"), Run(coach.labels(verdict)[1], _INKS[verdict.result])]
        for column, verdict in sorted(verdicts.items())
    ]


def strip(review: Review, room: int) -> list[Text]:
    """Who stood to win after each disc, over a row that marks the mistakes and this disc."""
    discs = review.game.position.discs
    first = max(0, min(review.at - room // 2, discs - room))
    wide = 2 if 2 * discs <= room - 18 else 1
    bars, marks = [], []
    for at in range(first, min(discs, first + room)):
        move = review.moves.get(at)
        if side := move and move.stands_to_win:
            seat = review.game.seat(side)
            bars.append(Run(BARS[seat] * wide, SIDE_INKS[seat]))
        else:
            bars.append(Run(("─" if move else "?") * wide, "soft"))
        mistake = bool(move and move.is_mistake)
        mark = "▲" if at == review.at else "!" if mistake else ""
        marks.append(Run(mark.ljust(wide), "bad" if mistake else "bright", bold=True))
    return [bars, marks]


def strip_legend(review: Review) -> list[Text]:
    seats = zip(BARS, review.game.rules.colours, SIDE_INKS, strict=True)
    return [
        *([Run(f"{bar} {colour}", ink), Run(" can win", "soft")] for bar, colour, ink in seats),
        [Run("─ drawn", "soft")],
        [Run("!", "bad", bold=True), Run(" mistake", "soft")],
    ]
