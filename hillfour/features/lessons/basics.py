"""The lessons on the rules and the basic tactics."""

from hillfour.core.lesson import Lesson, Task
from hillfour.core.rules import CLASSIC, HILL

LESSONS = (
    Lesson(
        "hill: the rules",
        "The rules of the hill",
        HILL,
        (),
        (
            Task(
                "Drop a disc",
                "",
                "Your discs are {colour}. {how}.",
                "It falls to the lowest empty cell. Four in a row wins.",
            ),
            Task(
                "Follow the last disc",
                "56",
                "{they} played in 6. You must play in that column, or next to it.",
                "Now {they} must follow you. As you aim, small discs under the numbers show where.",
            ),
            Task(
                "Use the edge",
                "22",
                "Play the column that leaves {they} the fewest replies.",
                "From the edge, {they} has only columns 1 and 2.",
                "That leaves {they} three replies. Try the edge, column 1.",
                right=(1,),
            ),
            Task(
                "Steer away from a threat",
                "44556",
                "{they} would win in 3 or in 7. Leave neither within its reach.",
                "Safe! A threat two columns away is out of reach, and need not be blocked.",
                "From 6, {they} could follow with 7 and win. Try two columns away: 5.",
                right=(5, 7),
            ),
            Task(
                "The free move",
                "2122121",
                "Columns 1 and 2 are full, so you cannot follow. Play anywhere.",
                "Take care not to hand your opponent a free move like that one.",
            ),
            Task(
                "Win",
                "445566",
                "You have three in a row, and one end is within reach. Make four.",
                "That is all there is to it. In a game, h gives a hint.",
                "Look along the floor: 4, 5, 6 and then?",
                right=(7,),
            ),
        ),
    ),
    Lesson(
        "hill: counting a pocket",
        "Counting a pocket",
        HILL,
        ("counting a pocket",),
        (
            Task(
                "Count the pocket",
                "3343323",
                "Column 3 is a wall. Whoever fills the last cell left of it frees the other."
                " Which side?",
                "The pocket had six cells and you took the first, so {they}"
                " takes the last and frees you.",
                "Count the empty cells left of the wall."
                " With an even number, the last is not yours.",
                right=(2,),
            ),
            Task(
                "Use the free move",
                "3343323222111",
                "The pocket is full, and {they} filled it. You may play anywhere: win.",
                "Enter a pocket with an even number of empty cells, and the free move is yours.",
                "Look for your three, just above the floor.",
                right=(4,),
            ),
        ),
    ),
    Lesson(
        "hill: stacked threats",
        "Stacked threats",
        HILL,
        ("stacked threats",),
        (
            Task(
                "Stack two threats",
                "554543333455543",
                "You have two winning cells in column 2, one on the other."
                " Make the lower one playable.",
                "Now {they} must block the lower cell, and that opens the upper one.",
                "Your winning cells are in column 2. What would one more disc there open?",
                right=(2,),
            ),
            Task(
                "Take the upper one",
                "55454333345554322",
                "{they} has blocked the lower threat. Take the upper one.",
                "Two winning cells, one on the other: blocking one opens the other.",
                "Play on top of the block.",
                right=(2,),
            ),
        ),
    ),
    Lesson(
        "classic: two threats",
        "Two threats",
        CLASSIC,
        ("two threats",),
        (
            Task(
                "Make two threats",
                "4455",
                "Make a three along the floor with both of its ends open.",
                "{they} can block only one end.",
                "Your discs are in 4 and 5. Play right beside them.",
                right=(3, 6),
            ),
            Task(
                "Take the other",
                "445563",
                "{they} has blocked one end. Win at the other.",
                "Two threats at once cannot both be blocked.",
                "Your three is in 4, 5 and 6.",
                right=(7,),
            ),
            Task(
                "See it coming",
                "445",
                "Now {they} has 4 and 5, with room on both sides. Stop two threats in time.",
                "Close one end while it is still a two. An open three is too late.",
                "{they} would still make an open three. Play right beside the two.",
                right=(3, 6),
            ),
        ),
    ),
    Lesson(
        "classic: the cell above",
        "The cell above",
        CLASSIC,
        ("the cell above",),
        (
            Task(
                "Look at the cell above",
                "11123223",
                "{they} has a three just above the floor. Do not play under its fourth cell.",
                "Column 4 is closed to you now: a disc there would lift {they} to the win.",
                "That disc would open the cell above it, where {they} wins.",
                right=(1, 2, 3, 5, 6, 7),
            ),
            Task(
                "Punish it",
                "111232234",
                "Now the three is yours, and {they} has just played under its fourth cell.",
                "Before each disc, look at the cell that it opens.",
                "Play on top of the last disc.",
                right=(4,),
            ),
        ),
    ),
    Lesson(
        "classic: running out of safe columns",
        "Running out of safe columns",
        CLASSIC,
        ("running out of safe columns",),
        (
            Task(
                "Count the safe discs",
                "5275155746643671363346635434541",
                "Whoever plays in column 2 lets the other side win on top. Wait safely.",
                "Column 1 had three cells left: you, then {they}, then you again.",
                "That gives {they} the game. Count the cells that are left in column 1.",
                right=(1,),
            ),
            Task(
                "Wait once more",
                "527515574664367136334663543454111",
                "Keep waiting. Leave {they} with no safe column.",
                "Now every disc that {they} can play loses.",
                "That loses. Column 1 still has room for your disc.",
                right=(1,),
            ),
            Task(
                "Collect",
                "52751557466436713633466354345411112",
                "{they} had to play under your winning cell.",
                "Once a threat stands, whoever runs out of safe columns first loses.",
                "Play on top of the last disc.",
                right=(2,),
            ),
        ),
    ),
)
