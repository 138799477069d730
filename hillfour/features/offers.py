"""What a player can ask for, and the short answers that they can get.

The front ends give each command its keys and its words, and `ui/words` each remark its sentence.
"""

from enum import Enum, auto

LAST_DISC = 99
"""As an argument, it goes to the end of any line."""


class Command(Enum):
    # Anywhere
    ANALYSE = auto()
    CHOOSE_OPPONENT = auto()
    PRACTISE = auto()
    TRAIN = auto()
    BROWSE = auto()
    RESUME = auto()
    DISCARD = auto()
    RESTORE = auto()
    OPEN_GAME = auto()
    REVIEW_GAME = auto()
    NAME_STUDY = auto()
    RESET_RECORD = auto()
    # On most boards
    DROP = auto()
    AIM = auto()
    LEAVE = auto()
    # The game
    HINT = auto()
    REVIEW = auto()
    UNDO = auto()
    REDO = auto()
    NEW_GAME = auto()
    BACK_TO_YOUR_GAME = auto()
    FIRST_LESSON = auto()
    RESIGN = auto()
    ACCEPT = auto()
    DECLINE = auto()
    # The guided review
    GUESS = auto()
    SHOW_ANSWER = auto()
    NEXT_MOMENT = auto()
    TURN_TO = auto()
    # The analysis board
    AGREE = auto()
    STEP = auto()
    GO_TO = auto()
    NEXT_FAULT = auto()
    TRY = auto()
    OTHER_LINE = auto()
    MAIN_LINE = auto()
    NOTE = auto()
    DELETE_LINE = auto()
    BRING_BACK = auto()
    PRACTISE_THE_IDEA = auto()
    BEST_LINE = auto()
    RETRY = auto()
    PLAY_ON = auto()
    OPEN = auto()
    SET_UP = auto()
    BACK_TO_THE_LINE = auto()
    CLOSE = auto()
    # Train
    START = auto()
    # A puzzle
    ONWARD = auto()
    TRY_AGAIN = auto()
    SEE_ON = auto()
    NUDGE = auto()
    RESTART = auto()
    NEXT_PUZZLE = auto()
    # A lesson
    NEXT_TASK = auto()
    FINISH = auto()
    # Setting up
    PLACE = auto()
    FLIP = auto()
    OTHER_COLOUR = auto()
    LIFT = auto()
    CLEAR = auto()
    OTHER_OPENER = auto()
    OTHER_GAME = auto()
    FIND_ORDER = auto()
    PASTE = auto()


class Remark(Enum):
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_RESIGN = auto()
    NO_HINT_NOW = auto()
    DECLINED = auto()
    NO_REVIEW_YET = auto()
    BROUGHT_BACK = auto()
    NOT_AGREED = auto()
    NOTHING_TO_PLAY = auto()
    NO_VARIATION = auto()
    OWN_LINE = auto()
    LINE_DELETED = auto()
    NONE_DUE = auto()
    BOARD_CLEARED = auto()
    DISCS_KEPT = auto()
