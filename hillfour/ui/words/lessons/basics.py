"""What the lessons on the rules and the basic tactics say."""

from hillfour.ui.words.lessons.script import Script

NAMES = {
    "hill: the rules": "The rules of the hill",
    "hill: counting a pocket": "Counting a pocket",
    "hill: stacked threats": "Stacked threats",
    "classic: two threats": "Two threats",
    "classic: the cell above": "The cell above",
    "classic: running out of safe columns": "Running out of safe columns",
}
SCRIPTS = {
    "drop": Script(
        "Drop a disc",
        "You are {you}. Press a column's number, or click the column.",
        "It falls to the lowest empty cell. Four in a row wins.",
    ),
    "follow": Script(
        "Follow the last disc",
        "{they} played in 6. You must play in that column, or next to it.",
        "Now {they} must follow you. Every disc decides where the next may go.",
    ),
    "edge": Script(
        "Use the edge",
        "Play the column that leaves {they} the fewest replies.",
        "From the edge, {they} has only columns 1 and 2.",
        "That leaves {they} three replies. Try the edge, column 1.",
    ),
    "steer": Script(
        "Steer away from a threat",
        "{they} would win in 3 or in 7. Leave neither within its reach.",
        "Safe! A threat two columns away is out of reach, and need not be blocked.",
        "From 6, {they} could follow with 7 and win. Try two columns away: 5.",
    ),
    "free": Script(
        "The free move",
        "Columns 1 and 2 are full, so you cannot follow. Play anywhere.",
        "Take care not to hand your opponent a free move like that one.",
    ),
    "win": Script(
        "Win",
        "You have three in a row, and one end is within reach. Make four.",
        "That is all there is to it. In a game, h gives a hint.",
        "Look along the floor: 4, 5, 6 and then?",
    ),
    "count": Script(
        "Count the pocket",
        "Column 3 is a wall. Whoever fills the last cell left of it frees the other. Which side?",
        "The pocket had six cells and you took the first, so {they} takes the last and frees you.",
        "Count the empty cells left of the wall. With an even number, the last is not yours.",
    ),
    "freed": Script(
        "Use the free move",
        "The pocket is full, and {they} filled it. You may play anywhere: win.",
        "Enter a pocket with an even number of empty cells, and the free move is yours.",
        "Look for your three, just above the floor.",
    ),
    "stack": Script(
        "Stack two threats",
        "You have two winning cells in column 2, one on the other. Make the lower one playable.",
        "Now {they} must block the lower cell, and that opens the upper one.",
        "Your winning cells are in column 2. What would one more disc there open?",
    ),
    "on top": Script(
        "Take the upper one",
        "{they} has blocked the lower threat. Take the upper one.",
        "Two winning cells, one on the other: blocking one opens the other.",
        "Play on top of the block.",
    ),
    "make two": Script(
        "Make two threats",
        "Make a three along the floor with both of its ends open.",
        "{they} can block only one end.",
        "Your discs are in 4 and 5. Play right beside them.",
    ),
    "other end": Script(
        "Take the other",
        "{they} has blocked one end. Win at the other.",
        "Two threats at once cannot both be blocked.",
        "Your three is in 4, 5 and 6.",
    ),
    "stop two": Script(
        "See it coming",
        "Now {they} has 4 and 5, with room on both sides. Stop two threats in time.",
        "Close one end while it is still a two. An open three is too late.",
        "{they} would still make an open three. Play right beside the two.",
    ),
    "keep out": Script(
        "Look at the cell above",
        "{they} has a three just above the floor. Do not play under its fourth cell.",
        "Column 4 is closed to you now: a disc there would lift {they} to the win.",
        "That disc would open the cell above it, where {they} wins.",
    ),
    "take it": Script(
        "Punish it",
        "Now the three is yours, and {they} has just played under its fourth cell.",
        "Before each disc, look at the cell that it opens.",
        "Play on top of the last disc.",
    ),
    "wait": Script(
        "Count the safe discs",
        "Whoever plays in column 2 lets the other side win on top. Wait safely.",
        "Column 1 had three cells left: you, then {they}, then you again.",
        "That gives {they} the game. Count the cells that are left in column 1.",
    ),
    "last safe": Script(
        "Wait once more",
        "Keep waiting. Leave {they} with no safe column.",
        "Now every disc that {they} can play loses.",
        "That loses. Column 1 still has room for your disc.",
    ),
    "collect": Script(
        "Collect",
        "{they} had to play under your winning cell.",
        "Once a threat stands, whoever runs out of safe columns first loses.",
        "Play on top of the last disc.",
    ),
}
