"""What the scheduler knows of a position, as own puzzles and the Summit's cards both store it."""

from hillfour.core.progress import Memory
from hillfour.store.shapes import DATE, Kind, Shape, checked

MOST_STABLE = 1_000_000
"""In days."""


def _number(least: float, most: float, complaint: str) -> Kind:
    kind = checked(lambda value: type(value) in (int, float) and least <= value <= most, complaint)
    return kind._replace(write=lambda value, stored: min(value, most))


MEMORY = Shape(
    Memory,
    stability=_number(0.001, MOST_STABLE, "is not a number of days"),
    difficulty=_number(1, 10, "is not from 1 to 10"),
    last=DATE,
)
