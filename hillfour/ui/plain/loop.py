"""Plain mode's one loop: a line in, a command to the top activity, and words out."""

import os
import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import partial

from hillfour.ai.limit import Limit, OutOfTime
from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import names_a_game
from hillfour.core.words import quoted
from hillfour.features.joins import offers
from hillfour.page import sentences
from hillfour.stack.activity import Activity, Stack
from hillfour.stack.jobs import Job, finish
from hillfour.stack.offers import offer_for_word
from hillfour.ui.keyboard import Keyboard
from hillfour.ui.plain import aloud
from hillfour.ui.plain.lists import MORE, Lists

QUIT = ("q", "quit", "exit")
BACKGROUND_TIME = 1.0
"""The most seconds that going over a finished game may keep the player waiting."""
_NAMES_A_STUDY = re.compile(r"name [0-9]+ ")


class PlainMode:
    def __init__(self, stack: Stack, ends_at_the_game: bool = False) -> None:
        """With `ends_at_the_game`, leaving the activity that is open now ends the program."""
        self._stack, self._ends_at_the_game = stack, ends_at_the_game
        self._keyboard = Keyboard(os.environ)
        self._greeted: Activity | None = None
        self._tried: set[Hashable] = set()
        stack.speak = partial(print, flush=True)

    def run(self, lines: Iterable[str | IllegalMove], pasted: str = "") -> None:
        """Until the player quits or the input ends. A refusal stands for text that was not kept."""
        self._catch_up()
        if pasted:
            self._stack.do(partial(self._stack.paste, pasted))
            self._catch_up()
        for line in lines:
            if isinstance(line, IllegalMove):
                self._stack.say(f"That is ignored: {line}.")
                continue
            typed = line.strip().lower()
            if typed in QUIT:
                return
            if self._is_a_message(typed):
                self._stack.do(partial(self._stack.paste, line))
            elif not self._stack.top.hear(typed):
                self._obey(self._keyboard.digit(line.strip()))
            self._catch_up()
            if self._ended:
                return

    @property
    def _ended(self) -> bool:
        return self._ends_at_the_game and len(self._stack.activities) == 1

    def _is_a_message(self, typed: str) -> bool:
        """It has several lines or names a game, and is not the text of a note or of a name."""
        takes_text = [phrase.word for phrase in self._stack.top.phrases()]
        if _NAMES_A_STUDY.match(typed) or typed.partition(" ")[0] in takes_text:
            return False
        return "\n" in typed or names_a_game(typed)

    def _obey(self, typed: str) -> None:
        """Letter case matters only in what follows a word: a note, or a study's name."""
        stack, board, line = self._stack, self._stack.board, typed.lower()
        word, _, rest = typed.partition(" ")
        phrases = [*stack.top.phrases(), *Lists(stack).phrases()]
        if offer := offer_for_word(offers(stack.top), line):
            if not stack.take(offer) and not stack.remark:
                stack.say(f"Not now. {self._usage()}")
        elif phrase := next((one for one in phrases if one.word == word.lower()), None):
            stack.do(lambda: phrase.action(rest))
        elif line in ("b", "board"):
            stack.say(*aloud.board(board.match))
        elif line in ("c", "copy") and board.to_copy:
            stack.do(board.copy)
        elif line in ("?", "help"):
            rules = board.match.rules
            stack.say(*sentences.RULES[rules.name], *stack.top.strategy(rules), self._usage(), MORE)
        elif line:
            stack.say(f"{quoted(line)} is not a column. {self._usage()}")

    def _usage(self) -> str:
        """The words that are taken now."""
        taken = []
        for offer in offers(self._stack.top):
            if offer.now and offer.words and not offer.drops_a_disc:
                first, *others = offer.words.split(", ")
                taken.append(" ".join([*(word for word in others if len(word) == 1), first]))
        taken += [f"{phrase.word} {phrase.takes}" for phrase in self._stack.top.phrases()]
        return f"Type a column number, or {', '.join(taken)}, b board, ? help, q quit."

    def _catch_up(self) -> None:
        """Run the searches that are due and tell what came of them, until it is time for a line."""
        stack = self._stack
        while not self._ended:
            if stack.top is not self._greeted:
                self._greeted = stack.top
                stack.top.greet(self._usage())
            stack.profile.save()
            if job := self._next_job():
                self._run(job)
                continue
            stack.top.prompt()
            if not stack.top.go_on_alone():
                return

    def _next_job(self) -> Job | None:
        jobs = self._stack.jobs()
        self._tried &= jobs.keys()
        for name, job in jobs.items():
            if name not in self._tried:
                self._tried.add(name)
                return job
        return None

    def _run(self, job: Job) -> None:
        if job.paced:
            self._stack.top.prompt()
        with suppress(OutOfTime):
            finish(job.work, Limit(BACKGROUND_TIME) if job.background else None)
