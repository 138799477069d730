"""The keys of the board for looking back."""

from hillfour.stack.offers import COLUMNS, Key

STEP = Key("right wheel_down", "step", "step; or click a move", 0, "←→")
MOMENTS = Key("down enter space", "moments", "moments, then summary", 0, "↑↓")
START = Key("home", "", "empty board; summary", 0, "Home End")
TRY = Key("", "try", "try a disc; or click", 2, COLUMNS)
HINT = Key("h", "hint", "the answer to a moment", 1)
REVIEW = Key("v", help="ask the moments afresh")
ANALYSE = Key("a", help="show every answer")
TRAIN = Key("t", "train", "train what it showed", 4)
DRILL = Key("d", help="drill the course's line")
PLAY_ON = Key("p", "play on", "play on from here", 5)
BEST_LINE = Key("b", "best play", "best play from here", 9)
LINES = Key("tab", "other", "the other variation", 6)
MAIN_LINE = Key("k", "keep", "keep as main variation", 14)
DELETE = Key("x delete", "delete", "delete this variation", 7)
UNDO = Key("u", help="undo a deletion")
NOTE = Key("e", "note", "edit this disc's note", 8)
OPEN = Key("o", "open", "open a game; or paste", 10)
SET_UP = Key("s", "set up", "set up a position", 10)
NEW_GAME = Key("n", "new", "new game", 13)
