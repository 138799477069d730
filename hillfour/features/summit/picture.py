"""The hill, with its milestones and the player's place on it."""

import math
from collections.abc import Collection

from hillfour.core.progress import EXAM, MILESTONES
from hillfour.core.rules import Rules
from hillfour.page.text import EIGHTHS, Run, Text

HEIGHTS = 0.25, 0.54, 0.76, 1.0
"""How far along the way up each milestone stands."""
PEAK = 0.75
"""Where the peak stands, as a share of the picture's width."""
BELOW_THE_TOP = 0.95
"""Cards alone lead this far. The exam is the rest."""


def place(rules: Rules, reached: Collection[str], share_known: float) -> float:
    """From 0 to 1: the highest milestone, and from there onward by the cards that are known."""
    camp = max((HEIGHTS[MILESTONES[rules].index(one)] for one in reached), default=0.0)
    return 1.0 if EXAM in reached else camp + (BELOW_THE_TOP - camp) * share_known


def picture(
    rules: Rules, reached: Collection[str], share_known: float, width: int, rows: int, flat: bool
) -> list[Text]:
    """The top two rows are sky, for the player and the exam's name."""
    peak = round(PEAK * width)
    here = round(place(rules, reached, share_known) * peak)
    heights = [round(8 * (rows - 2) * _slope(x / peak)) for x in range(width)]
    cells = []
    for up in range(rows):
        cells.append([_land(heights[x] - 8 * up, x <= here, flat) for x in range(width)])
    for milestone, along in zip(MILESTONES[rules], HEIGHTS, strict=True):
        is_reached = milestone in reached
        label = f"{milestone} {'✓' if is_reached else '▼'}"
        x = max(round(along * peak), len(label) - 1)
        start = x + 1 - len(label)
        above = cells[_ground(heights[x]) + 1 :]
        row = next(row for row in above if all(one.text == " " for one in row[start : x + 1]))
        for at, char in enumerate(label, start):
            row[at] = Run(char, "good" if is_reached else "soft", is_reached)
    cells[_ground(heights[here])][here] = Run("●", "you", True)
    return list(reversed(cells))


def sunrise(width: int, rows: int, flat: bool) -> list[Text]:
    """The peak under the stars, with the player and their flag on top."""
    peak = width // 2
    heights = [round(8 * (rows - 2) * _slope(1 - abs(x - peak) / peak)) for x in range(width)]
    cells = [[_land(height - 8 * up, True, flat) for height in heights] for up in range(rows)]
    for x in range(1, width, 3):
        up = rows - 1 - x * x % 5
        if up > _ground(heights[x]) and abs(x - peak) > 4:
            cells[up][x] = Run("★" if x % 2 else "·", "them disc")
    cells[-2][peak - 1 : peak + 1] = Run("●", "you", True), Run("│")
    cells[-1][peak : peak + 4] = Run("│"), *[Run("█", "bad")] * 3
    return list(reversed(cells))


def _slope(along: float) -> float:
    """From 0 at the foot to 1 at the peak. The far side is steeper."""
    if along > 1:
        along = 1 - 2 * (along - 1)
    return 0.15 + 0.85 * math.pow(along, 1.25)


def _ground(eighths: int) -> int:
    """The lowest row that is at least half sky."""
    return (eighths + 3) // 8


def _land(eighths: int, is_climbed: bool, flat: bool) -> Run:
    if flat:
        land = Run("█", "good") if is_climbed else Run("░", "faint")
        return land if eighths > 4 else Run(" ")
    ink = "lit body" if is_climbed else "body"
    if eighths >= 8:  # in some fonts, full blocks leave gaps between the rows
        return Run(" ", paper=ink)
    return Run(EIGHTHS[max(eighths, 0)], ink)
