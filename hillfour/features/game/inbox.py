"""Carries a friend's message to its games, with a question wherever one is needed."""

from collections.abc import Sequence
from functools import partial

from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import stands_alone
from hillfour.features.game import message
from hillfour.features.game.change import Change
from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.message import News
from hillfour.page.text import Tone, Words, words
from hillfour.stack.activity import Stack, YesOrNo

_UNCHANGED = News(words("Nothing has changed.", Tone.QUIET))


class Inbox:
    """Takes in one message, which may have a line for each of several games."""

    def __init__(self, stack: Stack, game: GameInPlay) -> None:
        self._stack = stack
        self._in_play = game
        self._among_words = False
        self._to_ask_about: list[str] = []
        self._settled: list[News] = []

    def paste(self, text: str) -> None:
        """The lines that need no question go first, so that leaving a question loses none."""
        self._among_words = not stands_alone(text)
        for line in message.lines_in(text):
            news = self._receive(line)
            if news.asks:
                self._to_ask_about.append(line)
            else:
                self._settle(news)
        self._go_on()

    def column(self, column: int) -> None:
        """The friend has answered with a column alone."""
        self._hear(message.friends_column(self._in_play.match, column))

    def _receive(self, line: str) -> News:
        try:
            return message.receive(self._in_play, line, self._among_words)
        except IllegalMove as refusal:  # the other games' lines still count
            return News(words(str(refusal), Tone.BAD).capitalized())

    def _go_on(self) -> None:
        if self._to_ask_about:
            self._hear(self._receive(self._to_ask_about.pop(0)))
        else:
            self._stack.answer(_summary(self._settled))

    def _hear(self, news: News) -> None:
        if not (news.asks and news.change):
            self._settle(news)
            self._go_on()
            return
        yes = partial(self._hear, message.taken(news.change))
        no = partial(self._hear, news.if_no or _UNCHANGED)
        self._stack.leave_all()
        self._stack.ask(YesOrNo(news.said, yes, no))

    def _settle(self, news: News) -> None:
        self._settled.append(news)
        if news.change:
            self._make(news.change)

    def _make(self, change: Change) -> None:
        number = self._in_play.game_number
        self._in_play.carry_on(change.game, change.game_after)
        is_another_game = self._in_play.game_number != number
        if is_another_game or self._stack.top is not self._stack.game:
            self._stack.back_to_the_game()


def _summary(settled: Sequence[News]) -> Words:
    """If any game has moved on, the lines with nothing new are not worth a word."""
    worth_saying = [news for news in settled if news.change or news.said.tone is Tone.BAD]
    if len(worth_saying) < 2:
        return (worth_saying or settled)[-1].said
    summary = Words()
    for news in worth_saying:
        tag = news.change.line.tag if news.change else None
        summary += " " if summary else ""
        summary += f"In {tag}, " + news.said if tag else news.said
    return words(str(summary))  # the sides are not inked, since the board shows only one game
