"""What the scheduler knows of a position, as own puzzles and the Summit's cards both store it."""

from hillfour.core.progress import Memory
from hillfour.store.jsonfile import Data
from hillfour.store.shapes import a_date, an_object

MOST_STABLE = 1_000_000
"""In days."""


def memory_in(item: Data) -> Memory | None:
    if item.get("memory") is None:
        return None
    data = an_object(item["memory"], Memory._fields)
    stability, difficulty = data.get("stability"), data.get("difficulty")
    if not (isinstance(stability, int | float) and 0.001 <= stability <= MOST_STABLE):
        raise ValueError("its stability is not a number of days")
    if not (isinstance(difficulty, int | float) and 1 <= difficulty <= 10):
        raise ValueError("its difficulty is not from 1 to 10")
    return Memory(stability, difficulty, a_date(data.get("last")))


def with_memory(item: Data, memory: Memory | None) -> Data:
    if memory is None:
        return {key: value for key, value in item.items() if key != "memory"}
    fields = {
        "stability": min(memory.stability, MOST_STABLE),
        "difficulty": memory.difficulty,
        "last": memory.last.isoformat(),
    }
    return item | {"memory": (item.get("memory") or {}) | fields}
