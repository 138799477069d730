"""The lessons on choosing a column before any four is near, and on using a winning cell."""

from hillfour.core.rules import CLASSIC, HILL
from hillfour.features.lessons.lesson import Course, Task

_DRAG, _ABOVE, _FORCE = "66788988777", "4567655433", "4343443211"
_ODD = "423535335666644456435543671111222212"
COURSES = (
    Course(
        "hill: open lines",
        HILL,
        ("open lines", "give least", "most threes"),
        (
            Task("hill most lines", "77655", (5,), rule="open lines"),
            Task("hill off centre", "87656", (6,), rule="open lines"),
            Task("give least", "56654", (3,), rule="give least"),
            Task("most threes", "545566", (7,), rule="most threes"),
            Task("hill lines alone", "22344", (4,), unaided=True, rule="open lines"),
        ),
    ),
    Course(
        "hill: steering",
        HILL,
        ("steering",),
        (
            Task("stay away", "55434455655", (4, 5)),
            Task("block or leave", "4456543", (2, 4)),
            Task("leave it", "545566767", (6,)),
            Task("drag", _DRAG, (7,)),
            Task("dragged", _DRAG + "76", (5,)),
            Task("steer alone", "221223434433", (3,), unaided=True),
        ),
    ),
    Course(
        "hill: the cell above",
        HILL,
        ("the cell above",),
        (
            Task("hill keep out", _ABOVE, (3, 4)),
            Task("hill take it", _ABOVE + "2", (2,)),
            Task("save yours", "2321221133", (3,)),
            Task("force under", _FORCE, (1,)),
            Task("forced under", _FORCE + "12", (2,)),
            Task("above alone", "54345565443", (2, 4), unaided=True),
        ),
    ),
    Course(
        "classic: open lines",
        CLASSIC,
        ("open lines", "block most"),
        (
            Task("classic most lines", "44", (4,), rule="open lines"),
            Task("classic off centre", "233", (3,), rule="open lines"),
            Task("block most", "54544", (5,), rule="block most"),
            Task("block first", "73", (4,), rule="block most"),
            Task("classic lines alone", "32565", (5,), unaided=True, rule="open lines"),
        ),
    ),
    Course(
        "classic: odd and even rows",
        CLASSIC,
        ("running out of safe columns",),
        (
            Task("odd wait", _ODD, (1,), odd_rows=True),
            Task("odd collect", _ODD + "17", (7,), odd_rows=True),
            Task("make odd", "4333556751413276442567", (6,), odd_rows=True),
            Task("make even", "6147146643666442224253227715113", (3,), odd_rows=True),
            Task("rows alone", "4213334124235567441152224616", (6,), unaided=True, odd_rows=True),
        ),
    ),
)
