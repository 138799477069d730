"""The stack of what the player is doing, and what each activity on it provides."""

from collections.abc import Callable, Hashable, Iterable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from hillfour.core.discarded import Discardable, Discarded
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import names_a_game
from hillfour.core.progress import AbandonedCourse
from hillfour.core.rules import Cell, Rules
from hillfour.page import for_a_chat, sentences
from hillfour.page.page import Page
from hillfour.page.text import Tone, Words, words
from hillfour.stack.guard import AtStake, Guard
from hillfour.stack.jobs import Job
from hillfour.stack.offers import COLUMNS, Action, Key, Offer, Phrase, Refused
from hillfour.store.profile import Profile

DROP = Key("enter space", "drop", "drop a disc; or click", 5, COLUMNS)
BACK = Key("escape", "back", "back to where you were")


class YesOrNo(NamedTuple):
    """A question that stands in the remark's place, until it is answered or any command is."""

    question: Words
    yes: Action
    no: Action


class Activity:
    """One thing that the player can be doing. It keeps its state while another covers it."""

    def __init__(self, stack: "Stack") -> None:
        self.stack = stack
        self.profile = stack.profile

    def strategy(self, rules: Rules) -> list[str]:
        """What the help advises."""
        return sentences.STRATEGY[rules.name]

    def offers(self) -> list[Offer]:
        """What the player can ask for, in the order that the footer and the help list it."""
        return [Offer(self.stack.leave, BACK, "leave, cancel")]

    def phrases(self) -> list[Phrase]:
        """The typed words that take some text, which the full screen would ask for."""
        return []

    def after_discarding(self, item: Discardable) -> None:
        """Every activity hears of it, since any may be showing the item."""

    def after_restoring(self, item: Discardable) -> None:
        """Every activity hears of it, since any may have to show the item again."""

    def wind_up(self) -> None:
        """The player is leaving: keep whatever they have earned that a search has yet to find."""

    def stakes(self) -> list[AtStake]:
        """What verdicts on another board could spoil here."""
        return []

    def background_jobs(self) -> list[Job]:
        """The searches that go on while another activity covers this one."""
        return []


class BoardActivity(Activity):
    """Any other activity is a box, which is shown over the board beneath it."""

    can_be_analysed = True
    aim: int | None = None
    """The column that the player last pointed at."""

    @property
    def match(self) -> Match:
        """The game as the board shows it."""
        raise NotImplementedError

    @property
    def takes_drops(self) -> bool:
        raise NotImplementedError

    def page(self) -> Page:
        raise NotImplementedError

    def play(self, column: int) -> None:
        """The player has chosen this legal column."""
        raise NotImplementedError

    @property
    def cursor(self) -> int | None:
        """The legal column nearest to the aim."""
        if not self.takes_drops:
            return None
        aim = self.aim or self.match.rules.centre_first[0]
        return min(self.match.position.legal_columns, key=lambda column: abs(column - aim))

    @property
    def to_copy(self) -> Match | None:
        return self.match

    @property
    def can_be_sent(self) -> bool:
        """Whether a friend could answer what is copied here."""
        return False

    @property
    def wants_a_picture(self) -> bool:
        """Whether what it waits for is a board's picture, which `paste` takes."""
        return False

    def jobs(self) -> list[Job]:
        """The searches that are due. One that is no longer listed is cancelled."""
        return []

    def copy(self) -> None:
        if self.to_copy:
            self.stack.copy(self.to_copy)

    def paste(self, text: str) -> None:
        """Most boards have no use for it, but a friend's line reaches its game from any."""
        if not names_a_game(text):
            raise Refused("that is no line from a friend, and nothing else can be pasted here")
        self.stack.game.paste(text)

    def go_to_disc(self, disc: int) -> None:
        """That disc has been clicked in the graph or the list of moves."""

    def clicking(self, cell: Cell) -> Action | None:
        """What a click on this cell does, if not what its column's digit would."""
        return None

    def dropping(self, now: bool, key: Key = DROP, why_not: str = "") -> list[Offer]:
        """The offer of a disc at the cursor, and of one in each column."""
        offers = [Offer(self.drop, key, "", now, why_not, drops_a_disc=True)]
        for digit in "123456789":
            drop = partial(self.drop, int(digit))
            offers.append(Offer(drop, Key(digit), digit, now, why_not, drops_a_disc=True))
        return offers

    def drop(self, column: int | None = None) -> None:
        column = column or self.cursor
        if column and self.takes_drops:  # a key in the other side's turn is never kept
            self.match.position.play(column)  # refuses an illegal column, with the reason
            self.aim = column
            self.play(column)

    def aiming(self) -> list[Offer]:
        left = Key("left shift+tab", help="aim, then Space", shown_as="← →")
        return [
            Offer(partial(self.move_aim, -1), left, now=self.takes_drops),
            Offer(partial(self.move_aim, 1), Key("right tab"), now=self.takes_drops),
        ]

    def move_aim(self, by: int) -> None:
        legal = self.match.position.legal_columns
        self.aim = legal[(legal.index(self.cursor or legal[0]) + by) % len(legal)]


class Stack:
    """Only the top activity gets commands, and only the board on show has its searches run."""

    def __init__(self, profile: Profile, seed: int | None = None) -> None:
        self.profile = profile
        self.seed = seed
        """It makes whatever is random repeatable."""
        self.activities: list[Activity] = []
        """From the bottom up, so the game comes first."""
        self.remark = Words()
        """A passing message: the answer to the last command, if it needed one."""
        self.pending_question: YesOrNo | None = None
        self.clipboard: Callable[[str, Callable[[bool], None]], None] | None = None
        """Copies text, and reports later whether that surely worked. None in plain mode."""

    @property
    def top(self) -> Activity:
        return self.activities[-1]

    @property
    def board(self) -> BoardActivity:
        return next(one for one in reversed(self.activities) if isinstance(one, BoardActivity))

    @property
    def game(self) -> BoardActivity:
        """The board of the game in play, which may be covered."""
        return next(one for one in self.activities if isinstance(one, BoardActivity))

    def answer(self, remark: Words | str, tone: Tone = Tone.QUIET) -> None:
        """Make this the remark. Words keep their own tone."""
        self.remark = remark if isinstance(remark, Words) else words(remark, tone)
        self.pending_question = None

    def ask(self, question: YesOrNo) -> None:
        """The game's board offers the answers."""
        self.remark = question.question
        self.pending_question = question

    def copy(self, match: Match, to_send: bool = False, then: str = "") -> None:
        """With no clipboard, the remark gives the game a line of its own. `then` follows it."""
        if not self.clipboard:
            how = sentences.SEND if to_send and not match.result else ""
            self.answer("\n".join(filter(None, [match.shared, how, then])))
            return
        copying = words(f"Copying {match.shared}")

        def report(is_copied: bool) -> None:
            if self.remark is copying:  # or else the player has moved on
                said = sentences.after_copying(match, is_copied, to_send)
                self.answer(f"{said} {then}", Tone.PLAIN)

        self.answer(copying)
        self.clipboard(for_a_chat.message(match), report)

    def paste(self, text: str) -> None:
        """It is for the board on show, whatever list is open over it."""
        self.close_the_boxes()
        self.board.paste(text)

    def discard(self, item: Discardable) -> None:
        self.profile.discard(item, datetime.now().astimezone())
        for activity in self.activities:
            activity.after_discarding(item)

    def restore(self, discarded: Discarded) -> None:
        self.profile.restore(discarded)
        place = "the Summit" if isinstance(discarded.item, AbandonedCourse) else "Your games"
        self.answer(f"What you discarded is back in {place}")
        for activity in self.activities:
            activity.after_restoring(discarded.item)

    def do(self, action: Action) -> bool:
        """False if it is refused, and then the remark says why."""
        self.remark = Words()
        self.pending_question = None
        try:
            action()
        except (IllegalMove, Refused) as refusal:
            self.answer(words(str(refusal), Tone.BAD).capitalized())
            return False
        return True

    def take(self, offer: Offer) -> bool:
        if offer.now:
            return self.do(offer.action)
        self.answer(offer.why_not)
        return False

    def guard(self) -> Guard:
        """What a board that is about to open must not give away."""
        return Guard(stake for activity in self.activities for stake in activity.stakes())

    def jobs(self) -> dict[Hashable, Job]:
        """The searches that should be running, each under a name that lasts as long as it does."""
        jobs: dict[Hashable, Job] = {(self.board, job.name): job for job in self.board.jobs()}
        for activity in self.activities:
            for job in activity.background_jobs():
                jobs[job.name] = job
        return jobs

    def open(self, activity: Activity) -> None:
        self.activities.append(activity)

    def leave(self) -> None:
        if len(self.activities) > 1:
            self.activities.pop().wind_up()

    def replace(self, old: Activity, *new: Activity) -> None:
        """The new take the old one's place, since a search may end it under an open box."""
        at = self.activities.index(old)
        self.activities[at : at + 1] = new
        old.wind_up()

    def close_the_boxes(self) -> None:
        while self.top is not self.board:
            self.leave()

    def leave_all(self) -> None:
        while len(self.activities) > 1:
            self.leave()

    def back_to_the_game(self) -> None:
        """Show a game that has just been begun or resumed."""
        self.leave_all()
        self.board.aim = None


def note_phrase(stack: Stack, written: Iterable[Words], write: Callable[[str], object]) -> Phrase:
    """With no text it reads the note out, so that a bare word erases nothing."""

    def take(text: str) -> None:
        if text:
            write(text)
        else:
            how = "Type note and then its text, or delete note."
            stack.answer("\n".join([*map(str, filter(None, written)), how]))

    return Phrase("note", "TEXT", take)
