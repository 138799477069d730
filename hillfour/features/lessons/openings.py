"""The lessons on the first discs. `tools/mine_openings.py` prints the facts that they teach."""

from hillfour.core.lesson import Lesson, Task
from hillfour.core.rules import CLASSIC, HILL

LESSONS = (
    Lesson(
        "hill: the opening",
        "The opening",
        HILL,
        ("the opening",),
        (
            Task(
                "The first disc",
                "",
                "You open. Start in a tall column.",
                "With best play, a first disc in columns 3 to 7 wins. The Summit opens in 5.",
                "That only draws against best play. Start nearer the peak.",
                right=(3, 4, 5, 6, 7),
            ),
            Task(
                "Climb",
                "55",
                "{they} played on top of your disc. Take the cell on the most open lines.",
                "Only 5 wins here. A disc in 4 or 6 loses.",
                "That loses against best play. Play on top of the last disc.",
                right=(5,),
            ),
            Task(
                "Know when to step off",
                "5555",
                "The tower is four discs high. Stop climbing, and start along the floor.",
                "Now 4 and 6 win, and the tower only draws. This is the Summit's first card.",
                "That only draws against best play. Play beside the tower.",
                right=(4, 6),
            ),
            Task(
                "Playing second",
                "4",
                "{they} opened in 4, and wins with best play. Make that as hard as you can.",
                "Answer on top of the first disc. It leaves {they} a single winning column.",
                "That leaves {they} a choice of winning columns. Play on top.",
                right=(4,),
            ),
            Task(
                "Punish an early step",
                "554",
                "{they} stepped off the tower too soon. Lead the game away from it.",
                "Only 3 wins. From there, {they} cannot reach the tower.",
                "That leaves the tower within reach, and loses. Go the other way.",
                right=(3,),
            ),
            Task(
                "On your own",
                "566656",
                "You opened in 5. Find the only column that wins.",
                "That cell lies on the most open lines. The Summit, in Train, teaches the rest.",
                "That lets the win go. Which cell lies on the most open lines?",
                right=(5,),
                unaided=True,
            ),
        ),
    ),
    Lesson(
        "classic: the opening",
        "The opening",
        CLASSIC,
        ("the opening",),
        (
            Task(
                "The first disc",
                "",
                "You open. Take the cell on the most lines.",
                "With best play, only 4 wins. Columns 3 and 5 draw, and the others lose.",
                "That gives up the win. Start in the centre.",
                right=(4,),
            ),
            Task(
                "Keep the centre",
                "44",
                "{they} played on top of your disc. Do not give up the centre.",
                "Only 4 wins here. Every other column loses.",
                "That loses against best play. Play on top of the last disc.",
                right=(4,),
            ),
            Task(
                "Take the far side",
                "43",
                "{they} played beside your disc. Build on the other side, and leave a gap.",
                "Here 6 and 7 win, and the centre only draws."
                " Column 6 beats any reply on the left.",
                "That lets the win go. Play to the right of your disc, but not next to it.",
                right=(6, 7),
            ),
            Task(
                "Playing second",
                "4",
                "{they} opened in 4, and wins with best play. Make that as hard as you can.",
                "Answer on top of the first disc. It leaves {they} a single winning column.",
                "That leaves {they} a choice of winning columns. Play on top.",
                right=(4,),
            ),
            Task(
                "Punish an early step",
                "443",
                "{they} left the centre too soon."
                " Stop the pair on the floor from growing both ways.",
                "Both 2 and 5 win for you. Every other column loses.",
                "That lets {they} make a three with both ends open. Play right beside the pair.",
                right=(2, 5),
            ),
            Task(
                "On your own",
                "46",
                "You opened in 4. Find a column that wins.",
                "Both 2 and 6 win. Column 2 beats any reply on the right.",
                "That lets the win go. Try the far side, and leave a small gap.",
                right=(2, 6),
                unaided=True,
            ),
        ),
    ),
)
