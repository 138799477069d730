"""Plain mode as a front end: a line in, a command to the top activity, and words out."""

import os
import re
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from functools import partial

from hillfour.ai.limit import Limit, OutOfTime
from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import names_a_game
from hillfour.core.words import quoted
from hillfour.features.joins import offers
from hillfour.page import sentences
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Reading
from hillfour.stack.front_end import FrontEnd
from hillfour.stack.jobs import Job
from hillfour.stack.offers import Action, do_nothing, offer_for_word
from hillfour.ui.keyboard import Keyboard
from hillfour.ui.plain import aloud, commands
from hillfour.ui.plain.narrator import Narrator

QUIT = ("q", "quit", "exit")
BACKGROUND_TIME = 1.0
"""The most seconds that going over a finished game may keep the player waiting."""
_NAMES_A_STUDY = re.compile(r"name [0-9]+ ")


def say(text: str) -> None:
    print(text, flush=True)


class PlainMode(FrontEnd):
    def __init__(self, stack: Stack, ends_at_the_game: bool = False) -> None:
        """With `ends_at_the_game`, leaving the activity that is open now ends the program."""
        super().__init__(stack)
        self._ends_at_the_game = ends_at_the_game
        self._has_quit = False
        self._keyboard = Keyboard(os.environ)
        self._narrator = Narrator(stack, say)
        self._jobs: Mapping[Hashable, Job] = {}
        self._tried: set[Hashable] = set()
        self._picture: list[str] = []
        """The rows that have been typed so far, for a board that wants a picture."""

    def run(self, lines: Iterable[str | IllegalMove]) -> None:
        """Until the player quits or the input ends. A refusal stands for text that was not kept."""
        self.carry_out(do_nothing)
        self._catch_up()
        for line in lines:
            if isinstance(line, IllegalMove):
                say(f"That is ignored: {line}.")
            else:
                self._hear(line)
            if self._has_ended:
                return

    def redraw(self, may_fall: bool) -> None:
        """A page may still be waiting for a search, so `_catch_up` reads the rest of it."""
        if not self._has_ended:
            self._narrator.notice(partial(commands.usage, self.stack), may_fall)

    def run_searches(self, jobs: Mapping[Hashable, Job]) -> None:
        """Note them for `_catch_up`, which runs each in turn once the command is over."""
        self._jobs = jobs
        self._tried &= jobs.keys()

    def once_drawn(self, save: Action) -> None:
        save()

    @property
    def _has_ended(self) -> bool:
        is_at_the_game = self.stack.top is self.stack.game
        return self._has_quit or (self._ends_at_the_game and is_at_the_game)

    def _quit(self) -> None:
        self._has_quit = True

    def _hear(self, line: str) -> None:
        typed = line.strip().lower()
        self._narrator.has_had_news = False
        was_taken = False
        if typed in QUIT:
            self._quit()
        elif self._is_a_message(typed):
            self.do(partial(self.stack.paste, line), may_fall=True)
        elif self._is_for_a_picture(typed):
            self._add_to_the_picture(typed)
        else:
            was_taken = self._obey(self._keyboard.digit(line.strip()))
        if not self._picture:
            self._catch_up(needs_an_answer=was_taken)

    def _is_a_message(self, typed: str) -> bool:
        """It has several lines or names a game, and is not the text of a note or of a name."""
        takes_text = [phrase.word for phrase in self.stack.top.phrases()]
        if _NAMES_A_STUDY.match(typed) or typed.partition(" ")[0] in takes_text:
            return False
        return "\n" in typed or names_a_game(typed)

    def _is_for_a_picture(self, typed: str) -> bool:
        board = self.stack.board
        if self.stack.top is board and board.wants_a_picture and typed not in ("leave", "cancel"):
            return True
        self._picture = []
        return False

    def _add_to_the_picture(self, row: str) -> None:
        """A blank line ends it."""
        if row:
            self._picture.append(row)
        elif self._picture:
            picture = "\n".join(self._picture)
            self._picture = []
            self.do(partial(self.stack.paste, picture))
        else:
            self.do(self.stack.leave)

    def _obey(self, typed: str) -> bool:
        """True if the line asked something of the page. Its letter case matters only in text."""
        stack = self.stack
        line = typed.lower()
        if command := commands.row_command(stack, line):
            self.do(command)
        elif offer := offer_for_word(offers(stack.top), line or "go"):
            self.take(offer)
            if not offer.now and not offer.why_not:
                say(f"Not now. {commands.usage(stack)}")
            return offer.now and stack.top is not stack.game
        elif line in ("b", "board"):
            say("\n".join(aloud.board(stack.board.match)))
            return True
        elif line in ("c", "copy") and stack.board.to_copy:
            self.do(stack.board.copy)
        elif line in ("m", "menu"):
            self.do(self._open_the_menu)
        elif line in ("?", "help"):
            self._help()
        elif line and (command := commands.phrase_command(stack, typed)):
            self.do(command)
        elif line:
            say(f"{quoted(line)} is not a column. {commands.usage(stack)}")
        return False

    def _open_the_menu(self) -> None:
        from hillfour.features.menu import Menu  # start-up does not wait for it

        self.stack.close_the_boxes()
        self.stack.open(Menu(self.stack, None, self._quit))

    def _help(self) -> None:
        rules = self.stack.board.match.rules
        tips = self.stack.top.strategy(rules)
        lines = [*sentences.RULES[rules.name], *tips, commands.usage(self.stack), commands.MORE]
        say("\n".join(lines))

    def _catch_up(self, needs_an_answer: bool = False) -> None:
        """Run the searches that are due and tell what came of them, until it is time for a line."""
        while not self._has_ended:
            if isinstance(self.stack.top, Reading):
                say("\n".join(self.stack.top.paragraphs()))
                self.do(self.stack.leave)
            if job := self._next_job():
                self._run(job)
                continue
            self._narrator.read()
            if needs_an_answer and not self._narrator.has_had_news:  # as to the same miss again
                self._narrator.read_again()
            self._narrator.cue()
            way_on = next((offer for offer in self.stack.top.offers() if offer.leads_on), None)
            if way_on is None:
                return
            self.take(way_on)

    def _next_job(self) -> Job | None:
        for name, job in self._jobs.items():
            if name not in self._tried:
                self._tried.add(name)
                return job
        return None

    def _run(self, job: Job) -> None:
        """A page is read before the other side's turn, and before a search that is not for it.

        A list waits, since what is found may add a row and move the numbers.
        """
        if job.paced or (job.background and self.stack.top is self.stack.board):
            self._narrator.read()
        if job.paced:
            self._narrator.cue()
        limit = Limit(BACKGROUND_TIME) if job.background else Limit()
        with suppress(OutOfTime):
            for finding in job.work(limit):
                self.carry_out(finding, may_fall=True)
