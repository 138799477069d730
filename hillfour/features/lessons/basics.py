"""The lessons on the rules and the basic tactics."""

from hillfour.core.rules import CLASSIC, HILL
from hillfour.features.lessons.lesson import Course, Task

_POCKET, _STACK = "3343323", "554543333455543"
_ABOVE, _WAIT = "11227373", "5275155746643671363346635434541"
COURSES = (
    Course(
        "hill: the rules",
        HILL,
        (),
        (
            Task("drop", ""),
            Task("follow", "56"),
            Task("edge", "32", (1,)),
            Task("steer", "44556", (5, 7)),
            Task("free", "2122121"),
            Task("win", "445566", (7,)),
        ),
    ),
    Course(
        "hill: counting a pocket",
        HILL,
        ("counting a pocket",),
        (Task("count", _POCKET, (2,)), Task("freed", _POCKET + "222111", (4,))),
    ),
    Course(
        "hill: stacked threats",
        HILL,
        ("stacked threats",),
        (Task("stack", _STACK, (2,)), Task("on top", _STACK + "22", (2,))),
    ),
    Course(
        "classic: two threats",
        CLASSIC,
        ("two threats",),
        (
            Task("make two", "4455", (3, 6)),
            Task("other end", "445563", (7,)),
            Task("stop two", "445", (3, 6)),
        ),
    ),
    Course(
        "classic: the cell above",
        CLASSIC,
        ("the cell above",),
        (Task("keep out", _ABOVE, (1, 2, 3, 5, 6, 7)), Task("take it", _ABOVE + "4", (4,))),
    ),
    Course(
        "classic: running out of safe columns",
        CLASSIC,
        ("running out of safe columns",),
        (
            Task("wait", _WAIT, (1,)),
            Task("last safe", _WAIT + "11", (1,)),
            Task("collect", _WAIT + "1112", (2,)),
        ),
    ),
)
