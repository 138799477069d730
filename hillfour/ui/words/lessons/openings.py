"""What the lessons on the first discs say."""

from hillfour.ui.words.lessons.script import Script

NAMES = {"hill: the opening": "The opening", "classic: the opening": "The opening"}
"""By the lesson's key."""
SCRIPTS = {
    "first on the hill": Script(
        "The first disc",
        "You open. Start in a tall column.",
        "With best play, a first disc in columns 3 to 7 wins. The others only draw.",
        "That only draws against best play. Start nearer the peak.",
    ),
    "climb": Script(
        "Climb",
        "{they} played on top of your disc. Take the cell on the most open lines.",
        "Only 5 wins here. A disc in 4 or 6 loses.",
        "That loses against best play. Play on top of the last disc.",
    ),
    "step off": Script(
        "Know when to step off",
        "The tower is four discs high. Stop climbing, and start along the floor.",
        "Now 4 and 6 win. Another disc on the tower only draws.",
        "That only draws against best play. Play beside the tower.",
    ),
    "second on the hill": Script(
        "Playing second",
        "{they} opened in 4, and wins with best play. Make that as hard as you can.",
        "Answer on top of the first disc. It leaves {they} a single winning column.",
        "That leaves {they} a choice of winning columns. Play on top.",
    ),
    "lead away": Script(
        "Punish an early step",
        "{they} stepped off the tower too soon. Lead the game away from it.",
        "Only 3 wins. From there, {they} cannot reach the tower.",
        "That leaves the tower within reach, and loses. Go the other way.",
    ),
    "open the hill alone": Script(
        "On your own",
        "You opened in 6. Find the only column that wins.",
        "On top again. Of your choices, that cell lies on the most open lines.",
        "That lets the win go. Which cell lies on the most open lines?",
    ),
    "first in classic": Script(
        "The first disc",
        "You open. Take the cell on the most lines.",
        "With best play, only 4 wins. Columns 3 and 5 draw, and the others lose.",
        "That gives up the win. Start in the centre.",
    ),
    "keep the centre": Script(
        "Keep the centre",
        "{they} played on top of your disc. Do not give up the centre.",
        "Only 4 wins here. Every other column loses.",
        "That loses against best play. Play on top of the last disc.",
    ),
    "far side": Script(
        "Take the far side",
        "{they} played beside your disc. Build on the other side, and leave a gap.",
        "Here 6 and 7 win, and the centre only draws. Column 6 beats any reply on the left.",
        "That lets the win go. Play to the right of your disc, but not next to it.",
    ),
    "second in classic": Script(
        "Playing second",
        "{they} opened in 4, and wins with best play. Make that as hard as you can.",
        "Answer on top of the first disc. It leaves {they} a single winning column.",
        "That leaves {they} a choice of winning columns. Play on top.",
    ),
    "close the floor": Script(
        "Punish an early step",
        "{they} left the centre too soon. Stop the pair on the floor from growing both ways.",
        "Both 2 and 5 win for you. Every other column loses.",
        "That lets {they} make a three with both ends open. Play right beside the pair.",
    ),
    "open classic alone": Script(
        "On your own",
        "You opened in 4. Find a column that wins.",
        "Both 2 and 6 win. Column 2 beats any reply on the right.",
        "That lets the win go. Try the far side, and leave a small gap.",
    ),
}
