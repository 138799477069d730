"""The player's progress, with their rating as a chart."""

from collections.abc import Sequence
from datetime import date

from hillfour.core.progress import Calendar
from hillfour.features.progress import trends as progress
from hillfour.features.progress.standing import Standing
from hillfour.ui.render.canvas import EIGHTHS, Run, Text

ROWS = 4
LEAST_RANGE = 200
"""Rating points from the foot of the chart to its top, so that a small change looks small."""
_AXIS = 6


def progress_page(
    standings: Sequence[Standing], calendar: Calendar, width: int, solid: bool = False
) -> list[Text]:
    """`solid` draws the chart in ASCII, and with no width it is left out."""
    streak = calendar.streak(date.today())
    lines: list[Text] = [
        [Run(progress.verdict(standings[0]), bold=True)],
        [Run(progress.streak(streak, calendar.longest), "good" if streak else "soft")],
    ]
    for standing in standings:
        lines += [[], [Run(standing.rules.title, bold=True)]]
        if standing.played and standing is not standings[0]:
            lines.append([Run(progress.verdict(standing))])
        lines.append([Run(progress.rating(standing))])
        if standing.rating.games and width:
            lines += chart(standing.rating.history, width, solid)
        lines += [[Run(line, "soft")] for line in progress.details(standing)]
    return lines


def chart(history: Sequence[int], width: int, solid: bool) -> list[Text]:
    """Oldest at the left. A long history is sampled, and a short one stretched."""
    across = min(width - _AXIS, 4 * len(history))
    points = [history[((x + 1) * len(history) - 1) // across] for x in range(across)]
    spare = max(0, LEAST_RANGE - (max(points) - min(points)))
    low = max(0, min(points) - spare // 2)
    high = max(*points, low + LEAST_RANGE)
    heights = [2 + round((point - low) / (high - low) * (8 * ROWS - 2)) for point in points]
    blocks = " .......#" if solid else EIGHTHS
    labels = {ROWS - 1: high, 0: low}
    return [
        [
            Run(f"{labels.get(row, ''):>4} {'|' if solid else '│'}", "soft"),
            Run("".join(blocks[max(0, min(height - 8 * row, 8))] for height in heights), "accent"),
        ]
        for row in reversed(range(ROWS))
    ]
