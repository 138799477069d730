"""What the lessons on open lines, steering, the cell above and odd rows say."""

from hillfour.ui.words.lessons.script import Script

NAMES = {
    "hill: open lines": "Open lines",
    "hill: steering": "Steering",
    "hill: the cell above": "The cell above",
    "classic: open lines": "Open lines",
    "classic: odd and even rows": "Odd and even rows",
}
_MOST_LINES = "An open line could still become a four. Play the cell that lies on the most."
_ALONE = "On your own"
SCRIPTS = {
    "hill most lines": Script(
        "Count the open lines",
        _MOST_LINES,
        "That cell lies on 10 open lines. Every other column loses.",
        "That loses in the end. The best cell lies on 10 open lines.",
    ),
    "hill off centre": Script(
        "Not always the centre",
        "A line with discs of both sides is closed. Which cell lies on the most open lines?",
        "It lies on 10 open lines, more than the centre's cell. Only this column holds.",
        "That loses in the end. Another cell lies on more open lines.",
    ),
    "give least": Script(
        "Give the least away",
        "Now count for {they}. Each column hands over a best cell. Hand over the poorest.",
        "{they}'s best cell now lies on only 7 open lines. Your own best cell would have lost.",
        "That hands {they} a cell on more open lines, and loses. Play away from the centre.",
    ),
    "most threes": Script(
        "Make and stop threes",
        "Now count only the lines with two discs. Which cell makes or stops the most threes?",
        "It makes a three of yours, and stops one of {they}'s. Only this column wins.",
        "That does not win. Another cell makes one three and stops another.",
    ),
    "hill lines alone": Script(
        _ALONE,
        "Only one column does not lose. Find it.",
        "It lies on the most open lines. Counting is a good guess, but no proof.",
        "That loses in the end. Count the open lines through each cell.",
    ),
    "stay away": Script(
        "Keep it out of reach",
        "{they} would win in column 7. Keep that column out of reach.",
        "Your disc decides which columns {they} may play. Look at them first.",
        "That brings column 7 within reach, and {they} wins there.",
    ),
    "block or leave": Script(
        "Block it or leave it",
        "{they} would win in column 2. Block it, or steer away.",
        "Blocking and steering away both work here. Only the column between them loses.",
        "That is next to column 2, so {they} follows there and wins.",
    ),
    "leave it": Script(
        "A block can lose",
        "{they} would win in column 8. This time, blocking it loses. Steer away.",
        "That wins. A threat that is out of reach need not be blocked.",
        "That loses. Leave column 8 out of reach, and unblocked.",
    ),
    "drag": Script(
        "Steer towards your own",
        "You would win in column 5, but it is out of reach. Make {they} play next to it.",
        "Columns 7 and 8 are full, so {they} must play in column 6.",
        "That lets {they} block. Fill a column, and {they} has fewer replies.",
    ),
    "dragged": Script(
        "Take it",
        "{they} had to bring your winning cell within reach. Win.",
        "Full columns take replies away. Use them to steer.",
        "Look along the floor.",
    ),
    "steer alone": Script(
        _ALONE,
        "You can win in 3 discs. Find the first.",
        "{they} must play in column 4, which brings your win in column 5 within reach.",
        "That lets {they} block. Which column leaves {they} no choice?",
    ),
    "hill keep out": Script(
        "Look at the cell above",
        "{they} has a winning cell in column 2, not playable yet. Do not play under it.",
        "Each disc opens the cell above it, and that cell is always within reach.",
        "That opens the cell above, where {they} wins.",
    ),
    "hill take it": Script(
        "Punish it",
        "Now that winning cell is yours, and {they} has just played under it.",
        "Before each disc, look at the cell that it opens.",
        "Play on top of the last disc.",
    ),
    "save yours": Script(
        "Save your own",
        "You have a winning cell in column 4, not playable yet. Do not waste it.",
        "Your winning cell stands, so {they} cannot play under it.",
        "{they} would block on top of your disc, and you would go on to lose.",
    ),
    "force under": Script(
        "Leave no other column",
        "Make a winning cell, and leave {they} only the column under it.",
        "Column 1 is full, so {they} must play under your winning cell.",
        "That loses. Fill the column at the edge.",
    ),
    "forced under": Script(
        "Collect",
        "{they} had to open your winning cell. Win.",
        "At the edge, a full column can leave the other side no choice.",
        "Play on top of the last disc.",
    ),
    "above alone": Script(
        _ALONE,
        "One column loses at once. Play another.",
        "A disc in column 3 would have opened the cell above, where {they} wins.",
        "That opens the cell above, where {they} wins.",
    ),
    "classic most lines": Script(
        "Count the open lines",
        _MOST_LINES,
        "That cell lies on 12 open lines. Every other column loses.",
        "That loses in the end. The best cell lies on 12 open lines.",
    ),
    "classic off centre": Script(
        "Not always the centre",
        "Look above the floor too. Which cell lies on the most open lines?",
        "It lies on 10 open lines, more than the centre's. Only this column wins.",
        "That loses in the end. Another cell lies on more open lines.",
    ),
    "block most": Script(
        "Block the most",
        "Columns 4 and 5 tie for open lines. Block the most of {they}'s lines.",
        "It blocks 5 lines that {they} had begun. Only this column wins.",
        "That loses in the end. Another cell blocks more of {they}'s lines.",
    ),
    "block first": Script(
        "When counting misleads",
        "Column 3 has the most open lines, and loses. Block the most lines instead.",
        "It blocks 3 lines that {they} had begun. Only this column wins.",
        "That loses in the end. Another cell blocks more of {they}'s lines.",
    ),
    "classic lines alone": Script(
        _ALONE,
        "Only one column does not lose. Find it.",
        "It lies on the most open lines. Counting is a good guess, but no proof.",
        "That loses in the end. Count the open lines through each cell.",
    ),
    "odd wait": Script(
        "Odd rows are the opener's",
        "You opened. Your winning cell is in row 3, an odd row. Wait for it.",
        "Only column 7 is left, and {they} must play under your winning cell.",
        "{they} would block on top of your disc. Play elsewhere.",
    ),
    "odd collect": Script(
        "Collect",
        "{they} had to take the even row. Win in the odd row above it.",
        "When only one column is left, its odd rows always fall to the opener.",
    ),
    "make odd": Script(
        "Aim for an odd row",
        "You opened. Make a winning cell in an odd row, counting from the floor.",
        "Your cell in row 5 wins. Column 2 makes one in an even row, and loses.",
        "That does not win. Look for a three whose empty cell is in row 5.",
    ),
    "make even": Script(
        "Second, aim for an even row",
        "This time {they} opened. Make a winning cell in an even row.",
        "Your cell in row 4 wins. Column 5 makes one in an odd row, and only draws.",
        "That does not win. Look for a three whose empty cell is in row 4.",
    ),
    "rows alone": Script(
        _ALONE,
        "You opened. Only one column wins. Find it.",
        "Your winning cell is in row 5. As the opener, look for odd rows first.",
        "That does not win. Make a winning cell in an odd row.",
    ),
}
