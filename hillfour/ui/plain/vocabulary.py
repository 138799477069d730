"""The words that stand for each command."""

from typing import NamedTuple

from hillfour.features.activity import Offers
from hillfour.features.offers import LAST_DISC, Command


class Word(NamedTuple):
    command: Command
    spellings: tuple[str, ...]
    """The first is the one that the help gives."""
    arguments: tuple[object, ...] = ()
    takes: str = ""
    """What must follow the word, as the help names it."""

    @property
    def usage(self) -> str:
        letters = [spelling for spelling in self.spellings if len(spelling) == 1]
        return " ".join([*letters, self.spellings[0], self.takes]).strip()


COLUMN_COMMANDS = Command.DROP, Command.GUESS, Command.TRY, Command.PLACE
"""A column's number stands for whichever of these the activity has."""
WORDS = (
    Word(Command.UNDO, ("undo", "u")),
    Word(Command.REDO, ("redo", "r")),
    Word(Command.NEW_GAME, ("new game", "new", "n")),
    Word(Command.BACK_TO_YOUR_GAME, ("new game", "new", "n")),
    Word(Command.HINT, ("hint", "h")),
    Word(Command.REVIEW, ("review", "v")),
    Word(Command.RESIGN, ("resign",)),
    Word(Command.ACCEPT, ("yes", "y")),
    Word(Command.DECLINE, ("no", "n")),
    Word(Command.SHOW_ANSWER, ("answer", "hint", "h")),
    Word(Command.TURN_TO, ("next",), (1,)),
    Word(Command.TURN_TO, ("back",), (-1,)),
    Word(Command.TURN_TO, ("end",), (LAST_DISC,)),
    Word(Command.AGREE, ("yes", "y")),
    Word(Command.STEP, ("back", "u"), (-1,)),
    Word(Command.STEP, ("next", "r"), (1,)),
    Word(Command.GO_TO, ("start",), (0,)),
    Word(Command.GO_TO, ("end",), (LAST_DISC,)),
    Word(Command.NEXT_FAULT, ("fault",), (1,)),
    Word(Command.BEST_LINE, ("best",)),
    Word(Command.OTHER_LINE, ("other",), (1,)),
    Word(Command.MAIN_LINE, ("main",)),
    Word(Command.NOTE, ("note",), takes="TEXT"),
    Word(Command.NOTE, ("delete note",), ("",)),
    Word(Command.DELETE_LINE, ("delete",)),
    Word(Command.BRING_BACK, ("undo",)),
    Word(Command.OPEN, ("open",), takes="GAME"),
    Word(Command.SET_UP, ("setup",)),
    Word(Command.RETRY, ("retry",)),
    Word(Command.PLAY_ON, ("play",), takes="OPPONENT"),
    Word(Command.PRACTISE_THE_IDEA, ("practise",)),
    Word(Command.NUDGE, ("hint", "h")),
    Word(Command.RESTART, ("restart", "undo", "u")),
    Word(Command.START, ("go", "")),
    Word(Command.TRAIN, ("train",)),
    Word(Command.ANALYSE, ("analysis", "a")),
    Word(Command.CLOSE, ("leave",)),
    Word(Command.LEAVE, ("leave", "cancel")),
)


def meaning(typed: str, offers: Offers) -> tuple[Command, tuple[object, ...]] | None:
    """The command among these that a line stands for, with its arguments."""
    line = typed.lower()
    if len(line) == 1 and line in "123456789":
        command = next((one for one in COLUMN_COMMANDS if one in offers), None)
        return (command, (int(line),)) if command else None
    first, _, rest = typed.partition(" ")
    for word in WORDS:
        if word.command not in offers:
            continue
        if word.takes and first.lower() in word.spellings:
            return word.command, (rest if word.takes == "TEXT" else rest.strip().lower(),)
        if line in word.spellings:
            return word.command, word.arguments
    return None


def usage(offers: Offers) -> str:
    """The words of the commands that are taken now."""
    taken = [word.usage for word in WORDS if word.command in offers and offers[word.command].now]
    listed = ", ".join([*dict.fromkeys(taken), "b board", "? help", "q quit"])
    return f"Type a column number, or {listed}."
