"""The lessons on the first discs. `tools/mine_openings.py` prints the facts that they teach."""

from hillfour.core.rules import CLASSIC, HILL
from hillfour.features.lessons.lesson import Course, Task

COURSES = (
    Course(
        "hill: the opening",
        HILL,
        ("the opening",),
        (
            Task("first on the hill", "", (3, 4, 5, 6, 7)),
            Task("climb", "55", (5,)),
            Task("step off", "5555", (4, 6)),
            Task("second on the hill", "4", (4,)),
            Task("lead away", "554", (3,)),
            Task("open the hill alone", "66", (6,), unaided=True),
        ),
    ),
    Course(
        "classic: the opening",
        CLASSIC,
        ("the opening",),
        (
            Task("first in classic", "", (4,)),
            Task("keep the centre", "44", (4,)),
            Task("far side", "43", (6, 7)),
            Task("second in classic", "4", (4,)),
            Task("close the floor", "443", (2, 5)),
            Task("open classic alone", "46", (2, 6), unaided=True),
        ),
    ),
)
