"""What is said about the game in play."""

from hillfour.core.match import Match
from hillfour.core.progress import EXAM
from hillfour.core.rating import Rating
from hillfour.core.record import Tally
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.words import counted, listed
from hillfour.page.page import Rated
from hillfour.page.text import Tone, Words, name, words

OFFER = "New here? Press l for a one-minute lesson."
PUT_AWAY = "The last game waits in Your games: u brings it back."
KEY_HELD = "That key seemed to be held down, so it played only once."
MORE = "… w more"
WEZTERM = "WezTerm copies pictures that overlap, until it crashes."
TOO_SMALL = "Make the window larger"
ASSISTED = "With help, a win will not be rated."
ASSISTED_ANOTHER = "A game that you put aside has this position: a win there will not be rated."
STAKES = {Rated.YES: "rated", Rated.IF_LOST: "with help", Rated.NO: "unrated"}
NEVER_ERRS = "never errs"
"""Stands for perfect's rating, since a number would say that another level can equal it."""
SEND = "Send that to a friend, and type their answer here."
BY_MESSAGE = "Each disc of yours copies a line for you to send. Paste your friend's answer here."
FRIEND_OPENS = "Your friend opens. Paste their line here, or copy an invitation with c."
SELECTING = "Shift+drag"
"""The game has the mouse, so a terminal selects text only with Shift held."""
HOW_TO_SELECT = f"{SELECTING} selects text"
HOW_TO_PASTE = "Paste with your terminal's own keys: Ctrl+Shift+V, Shift+Insert or Cmd+V."
NEXT_GAME = "Another friend is waiting: press\xa0g."
FRIENDS_TURN = "It is your friend's turn: paste their line, or type their column"

_COMMON = "A disc falls to the lowest empty cell. Four in a row wins: across, up or diagonally."
RULES = {
    "hill": [
        _COMMON,
        "Follow the last disc: play in its column, or in one next to it. If all of those are full,"
        " you are free to play anywhere.",
    ],
    "classic": [_COMMON, "Play in any column that has room. A full board with no four is a draw."],
}
_HABIT = (
    "When nothing is urgent, play the cell on the most open lines, where a four could still be"
    " made. In a tie, play on top of the last disc."
)
STRATEGY = {
    "hill": [
        _HABIT,
        "With best play, the opener wins from columns 3 to 7.",
        "The Summit, in Train, teaches a whole win from column 5. There, light cells come first.",
        "A threat that is out of reach need not be blocked.",
        "Fill the last cell among full neighbours, and you set the other side free.",
    ],
    "classic": [
        _HABIT,
        "With best play, only column 4 wins for the opener.",
        "Two threats at once cannot both be blocked.",
        "Look at the cell that your disc makes playable above it.",
        "Aim for a winning cell on an odd row if you opened, and else on an even one.",
    ],
}


def opponent_name(opponent: str) -> str:
    return "Two players" if opponent == TWO_PLAYER else opponent.capitalize()


def status(match: Match) -> Words:
    position = match.position
    if match.winner and match.resigned is not None:
        return name(match, match.winner) + " wins: " + name(match, match.winner.other) + " resigned"
    if match.result:
        return name(match, match.winner) + " wins" if match.winner else words("Draw")
    mover = name(match, position.turn)
    if match.computer_to_play:
        return mover + " is thinking"
    if match.friend_to_play:
        return "Waiting for " + mover + "'s line"
    if position.is_free or position.rules.reach(position.last_column) == position.rules.columns:
        return mover + " to play: any column"
    return mover + f" to play: column {listed(position.legal_columns)}"


def free_move(match: Match) -> Words:
    """The announcement of a free move, if this is one."""
    position = match.position
    if not position.is_free or match.result:
        return Words()
    full = f": columns {listed(position.rules.reach(position.last_column), 'and')} are full"
    return words("Free move for " + name(match, position.turn) + full, Tone.GOOD)


def title(match: Match) -> str:
    return "Practice" if match.practice else match.rules.title


def players(match: Match) -> tuple[str, str]:
    """What the running score calls the player's seat, and the other."""
    return match.rules.colours if match.hotseat else ("You", opponent_name(match.opponent))


def draws(tally: Tally) -> str:
    return counted(tally.draws, "draw") if tally.draws else ""


def copied(match: Match, to_send: bool = False) -> str:
    if to_send:
        return f"Copied {match.shared} to send to a friend."
    return f"Copied {match.shared}"


def not_copied(match: Match, to_send: bool = False) -> str:
    """The clipboard may have it all the same, but the terminal has not said so."""
    if to_send:
        return f"Send {match.shared} to your friend: {SELECTING} selects it."
    return f"{SELECTING} over {match.shared} to copy it"


def by_message(match: Match) -> Words:
    """What there is to do, for a player who comes back to the game days later."""
    if match.friend_to_play and match.position.discs:
        return words(f"Send {match.shared} to your friend, and paste their answer.", Tone.QUIET)
    if match.friend_to_play:
        return words(FRIEND_OPENS, Tone.QUIET)
    if not match.position.discs:
        return words(BY_MESSAGE, Tone.QUIET)
    return Words()


def your_rating(rating: Rating) -> str:
    return f"Your rating is {rating.points}{provisional(rating)}."


def milestone(reached: str) -> str:
    if reached == EXAM:
        return "You have passed the exam, and stand on the Summit."
    return f"A milestone of the Summit: you have beaten {reached}."


def provisional(rating: Rating) -> str:
    return ", provisional" if rating.provisional else ""
