"""What the scheduler knows of a position, as own puzzles and the Summit's cards both store it."""

from hillfour.core.progress import Memory
from hillfour.store.shapes import DATE, Shape, number

MOST_STABLE = 1_000_000
"""In days."""


MEMORY = Shape(
    Memory,
    stability=number(0.001, MOST_STABLE, "is not a number of days"),
    difficulty=number(1, 10, "is not from 1 to 10"),
    last=DATE,
)
