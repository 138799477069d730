"""What is said about the game in play."""

from collections.abc import Iterable, Mapping

from hillfour.core.match import Match
from hillfour.core.progress import MILESTONES
from hillfour.core.rating import Rating
from hillfour.core.record import Tally
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.core.words import counted, listed, named_columns, spelled
from hillfour.page.page import Rated
from hillfour.page.text import Tone, Words, about, name, words

KEY_HELD = "That key seemed to be held down, so it played only once."
MORE = "… w more"
WEZTERM = "WezTerm copies pictures that overlap, until it crashes."
TOO_SMALL = "Make the window larger"
ASSISTED = "With help, a win will not be rated."
ASSISTED_ANOTHER = "A game that you put aside has this position: a win there will not be rated."
RATED = {Rated.YES: "rated", Rated.IF_LOST: "with help", Rated.NO: "unrated"}
NEVER_ERRS = "never errs"
"""Stands for perfect's rating, since a number would say that another level can equal it."""
SEND = "Send that to a friend, and type their answer here."
SELECTING = "Shift+drag"
"""The game has the mouse, so a terminal selects text only with Shift held."""
HOW_TO_SELECT = f"{SELECTING} selects text"
HOW_TO_PASTE = "Paste with your terminal's own keys: Ctrl+Shift+V, Shift+Insert or Cmd+V."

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
        "The Summit, in the menu, teaches a win from column 5. There, light cells come first.",
        "A threat that is out of reach need not be blocked.",
        "Fill the last cell among full neighbours, and you set the other side free.",
    ],
    "classic": [
        _HABIT,
        "With best play, only column 4 wins for the opener.",
        "The Summit, in the menu, teaches you to beat perfect from there, with a habit of its own.",
        "Two threats at once cannot both be blocked.",
        "Look at the cell that your disc makes playable above it.",
        "Aim for a winning cell on an odd row if you opened, and else on an even one.",
    ],
}


def opponent_name(opponent: str) -> str:
    return "Two players" if opponent == TWO_PLAYER else opponent.capitalize()


def status(match: Match) -> Words:
    if match.result:
        return ending(match)
    if match.computer_to_play:
        return name(match, match.position.turn) + " is thinking"
    if match.friend_to_play:
        return about(match, match.position.turn, "Waiting for {who:'s} line")
    return to_play(match)


def to_play(match: Match) -> Words:
    position = match.position
    mover = name(match, position.turn)
    if position.is_free or position.rules.reach(position.last_column) == position.rules.columns:
        return mover + " to play: any column"
    return mover + f" to play: {named_columns(position.legal_columns)}"


def ending(match: Match) -> Words:
    """The result of a game that is over."""
    winner = match.winner
    if match.player and winner:
        return about(match, winner, "{who} beat {other}")
    if match.player:
        return about(match, match.player, "A draw with {other}")
    if winner and match.resigned is not None:
        return about(match, winner, "{who} wins: {other} resigned")
    return about(match, winner, "{who} wins") if winner else words("Draw")


def free_move(match: Match) -> Words:
    """The announcement of a free move, if this is one."""
    position = match.position
    if not position.is_free or match.result:
        return Words()
    full = f": columns {listed(position.rules.reach(position.last_column), 'and')} are full"
    return words("Free move for " + name(match, position.turn) + full, Tone.GOOD)


def open_lines(counts: Mapping[int, int]) -> str:
    """By column: the numbers that the board would show in its cells."""
    each = []
    for column, count in counts.items():
        each.append(f"{spelled(count) if count else 'none'} in column {column}")
    return f"Open lines: {listed(each, 'and')}."


def discs_in_order(columns: Iterable[object]) -> str:
    """A short line, which the board would show as numbered discs."""
    return f"The discs in order: {', '.join(map(str, columns))}."


def title(match: Match) -> str:
    return "Practice" if match.practice else match.rules.title


def players(match: Match) -> tuple[str, str]:
    """What the running score calls the player's seat, and the other."""
    return match.rules.colours if match.hotseat else ("You", opponent_name(match.opponent))


def draws(tally: Tally) -> str:
    return counted(tally.draws, "draw") if tally.draws else ""


def after_copying(match: Match, is_copied: bool, to_send: bool = False) -> str:
    """If the terminal has not said that it is copied, the clipboard may have it all the same."""
    if is_copied and to_send:
        return f"Copied {match.shared} to send to a friend."
    if is_copied:
        return f"Copied {match.shared}"
    if to_send:
        return f"Send {match.shared} to your friend: {SELECTING} selects it."
    return f"{SELECTING} over {match.shared} to copy it"


def your_rating(rating: Rating) -> str:
    return f"Your rating is {rating.points}{provisional(rating)}."


def milestone(level: str, rules: Rules) -> str:
    if level != "perfect":
        return f"A milestone of the Summit: you have beaten {level}."
    if level == MILESTONES[rules][0]:
        return "The Summit's first rung! Perfect always takes the same road."
    return "You have beaten perfect play! Almost nobody ever has."


def provisional(rating: Rating) -> str:
    return ", provisional" if rating.provisional else ""


def due_cards(count: int) -> str:
    return f"{counted(count, 'card')} of the Summit {'is' if count == 1 else 'are'} due."
