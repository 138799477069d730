"""Plain mode's one loop: a line in, a command to the top activity, and words out."""

import os
from collections.abc import Hashable, Iterable
from contextlib import suppress

from hillfour.ai.limit import Limit, OutOfTime
from hillfour.core.notation import TOO_LONG
from hillfour.core.words import quoted
from hillfour.features.activity import Activity, Stack
from hillfour.features.game.message import names_its_game
from hillfour.features.game.playing import Playing
from hillfour.features.offers import Command
from hillfour.session.work import Job, finish
from hillfour.ui.keyboard import Keyboard
from hillfour.ui.plain.lists import LISTS, MORE
from hillfour.ui.plain.vocabulary import meaning, usage
from hillfour.ui.plain.voice import GameVoice, Voice, say
from hillfour.ui.words import aloud, game, remarks

QUIT = ("q", "quit", "exit")
BACKGROUND_TIME = 1.0
"""The most seconds that going over a finished game may keep the player waiting."""


class PlainMode:
    def __init__(self, stack: Stack, ends_at_the_game: bool = False) -> None:
        """With `ends_at_the_game`, leaving the activity that is open now ends the program."""
        self._stack, self._ends_at_the_game = stack, ends_at_the_game
        self._keyboard = Keyboard(os.environ)
        self._voice = _voice_of(stack.top)
        self._tried: set[Hashable] = set()

    def run(self, lines: Iterable[str | None]) -> None:
        """Until the player quits or the input ends. None stands for a line that was too long."""
        self._voice.greet(usage(self._stack.commands()))
        self._catch_up()
        for line in lines:
            typed = (line or "").strip().lower()
            if typed in QUIT:
                return
            if line is None:
                say(f"That line is ignored: {TOO_LONG}")
            elif not self._voice.hear(typed):
                self._obey(self._keyboard.digit(line.strip()))
            self._catch_up()
            if self._ended:
                return

    @property
    def _ended(self) -> bool:
        return self._ends_at_the_game and isinstance(self._stack.top, Playing)

    def _obey(self, typed: str) -> None:
        """Letter case matters only in the player's own text: a note, or a study's name."""
        stack, line = self._stack, typed.lower()
        word, _, rest = line.partition(" ")
        if word == "name":
            rest = typed.partition(" ")[2]
        if meant := meaning(typed, stack.commands()):
            self._do(*meant)
        elif word in LISTS:
            if picked := LISTS[word](stack.session, rest.strip()):
                self._do(*picked)
        elif line in ("b", "board"):
            say(*aloud.board(stack.top.match))
        elif line in ("c", "copy") and stack.top.to_copy:
            say(stack.top.to_copy.shared, game.SEND if stack.top.can_be_sent else "")
        elif isinstance(stack.top, Playing) and names_its_game(line):
            self._do(Command.PASTE, (line,))
        elif line in ("?", "help"):
            name = stack.top.match.rules.name
            say(*game.RULES[name], *game.STRATEGY[name], usage(stack.commands()), MORE)
        elif line:
            say(f"{quoted(line)} is not a column. {usage(stack.commands())}")

    def _do(self, command: Command, arguments: tuple[object, ...] = ()) -> None:
        stack = self._stack
        done = stack.do(command, *arguments)
        say(remarks.remark(stack.remark))
        if not done and not stack.remark:
            say(f"Not now. {usage(stack.commands())}")
        if done and stack.top is self._voice.activity:
            self._voice.tell(command)

    def _catch_up(self) -> None:
        """Run the searches that are due and tell what came of them, until it is time for a line."""
        stack = self._stack
        while not self._ended:
            if stack.top is not self._voice.activity:
                self._voice = _voice_of(stack.top)
                self._voice.greet(usage(stack.commands()))
            stack.session.profile.save()
            if job := self._next_job():
                self._run(job)
                continue
            self._voice.prompt()
            if (onward := self._voice.onward()) is None:
                return
            self._do(onward)

    def _next_job(self) -> Job | None:
        jobs = self._stack.jobs()
        self._tried &= jobs.keys()
        for name, job in jobs.items():
            if name not in self._tried:
                self._tried.add(name)
                return job
        return None

    def _run(self, job: Job) -> None:
        if job.background:
            with suppress(OutOfTime):
                finish(job.work, Limit(BACKGROUND_TIME))
        elif job.paced:
            self._voice.before_a_reply()
            finish(job.work)
            self._voice.after_a_reply()
        else:
            finish(job.work)


def _voice_of(activity: Activity) -> Voice:
    if isinstance(activity, Playing):
        return GameVoice(activity)
    from hillfour.ui.plain.coaching import VOICES  # start-up does not wait for the solver

    return VOICES[type(activity)](activity)
