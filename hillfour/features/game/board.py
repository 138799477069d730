"""The board of the game in play, which is always at the bottom of the stack."""

import re
from functools import partial

from hillfour.core.discarded import Discardable
from hillfour.core.match import Match
from hillfour.core.record import DatedGame
from hillfour.core.rules import GAMES
from hillfour.features.game.computer import reply
from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.inbox import Inbox
from hillfour.features.game.page import cost_of_a_hint, page
from hillfour.page.page import Marks, Page
from hillfour.page.text import words
from hillfour.stack.activity import BoardActivity, Stack, YesOrNo
from hillfour.stack.boxes import Question
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Job, followed_by
from hillfour.stack.offers import Action, Key, Offer, do_nothing

_DROP_LATER = "It is your friend's turn: paste their line, or type their column"
_NO_HINT = "The game is over: v reviews it"
_NO_REVIEW = "The review opens when the game is over; until then, h gives a hint"
_NOBODY_WAITS = "No other friend is waiting for your move"
_NEXT_GAME = "Another friend is waiting: press\xa0g."

HINT = Key("h", "hint", "hint; again for more")
REVIEW = Key("v", "review", "review after the game", 7)
UNDO = Key("u", "undo", "undo", 1)
REDO = Key("r", "redo", "redo", 6)
NEW_GAME = Key("n", "new", "new game", 2)
YOUR_GAME = Key("n", "your game", "back to your game", 2)
LESSON = Key("l", help="the one-minute lesson")
NEXT_GAME = Key("g", "next game", "next game that awaits you", 4)


def game_in_play(stack: Stack) -> GameInPlay:
    """It is at the bottom of the stack, whatever covers it."""
    board = stack.game
    assert isinstance(board, GameBoard)
    return board.game


def new_game(stack: Stack) -> None:
    game_in_play(stack).new_game()
    stack.back_to_the_game()


class GameBoard(BoardActivity):
    def __init__(self, stack: Stack, game: GameInPlay, review: Action, lesson: Action) -> None:
        """`review` and `lesson` open those features, which are built on this one."""
        super().__init__(stack)
        self.game = game
        self._review = review
        self._lesson = lesson

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def takes_drops(self) -> bool:
        return self.match.players_turn

    @property
    def can_be_sent(self) -> bool:
        return self.match.two_player

    def page(self) -> Page:
        return page(self.game, Marks(self.cursor))

    def offers(self) -> list[Offer]:
        match = self.match
        # It stays while the computer thinks, so that the footer does not flicker.
        may_hint = not match.result and (not match.friend_to_play or self.game.hints.overlay)
        no_hint = _NO_HINT if match.result else _DROP_LATER
        # While the game could still count, the review would be a hint by another name.
        may_review = match.position.discs > 0 and not match.counts
        may_resign = match.resign() is not None
        new = YOUR_GAME if self.game.parked else NEW_GAME
        is_asking = self.stack.pending_question is not None
        return [
            *self._next_step(),
            *self._ways_to_drop(),
            *self.aiming(),
            Offer(self._hint(self.game.ask_for_help), HINT, "", may_hint, no_hint),
            Offer(self._hint(self._hint_for_one_turn), Key(), "hint, h", may_hint, no_hint),
            Offer(self._review, REVIEW, "review, v", may_review, _NO_REVIEW),
            Offer(self.game.undo, UNDO, "undo, u", self.game.can_undo, "Nothing to undo"),
            Offer(self._redo, REDO, "redo, r", match.redo() is not None, "Nothing to redo"),
            Offer(partial(new_game, self.stack), new, "new game, new, n", not is_asking),
            Offer(self._lesson, LESSON),
            Offer(self.resign, Key(), "resign", may_resign, "There is no game to resign"),
            *self._ways_with_a_friend(),
            *self._answers(),
        ]

    def jobs(self) -> list[Job]:
        match = self.match
        turn = match.rules, match.opponent, match.position.moves
        if match.computer_to_play:
            search = reply(match, self.game.seed, self._play_the_reply)
            return [Job(("reply", turn), search, paced=True)]
        if match.players_turn and (hint := self.game.hints.work(match.position)):
            return [Job(("hint", turn), followed_by(hint, self._aim_at_the_hint))]
        return []

    def background_jobs(self) -> list[Job]:
        job = self.game.going_over.job
        return [job] if job else []

    def stakes(self) -> list[AtStake]:
        stakes = []
        if self.match.could_be_a_rated_win:
            stakes.append(AtStake(Spoils.GAME_IN_PLAY, self.match, self.game.assist))
        for match in self.game.others.rated():
            spoil = partial(self.profile.games.mark_assisted, match)
            stakes.append(AtStake(Spoils.GAME_PUT_ASIDE, match, spoil))
        return stakes

    def after_discarding(self, item: Discardable) -> None:
        if isinstance(item, DatedGame):
            self.game.forget(item.match)

    def play(self, column: int) -> None:
        self.game.give_a_tag()
        self.game.play(column)
        self._send()

    def resign(self) -> None:
        self.game.give_a_tag()
        self.game.resign()
        self._send()

    def copy(self) -> None:
        """A game by message has a line to send only when it is not the player's turn."""
        is_to_send = self.match.hotseat or (self.match.by_message and not self.match.players_turn)
        if is_to_send:
            self.game.give_a_tag()
        self.stack.copy(self.match, is_to_send)

    def paste(self, text: str) -> None:
        if self.match.friend_to_play and re.fullmatch("[1-9]", text.strip()):
            self._friends_column(int(text))
        else:
            Inbox(self.stack, self.game).paste(text)

    def _next_step(self) -> list[Offer]:
        if not self.match.result or self.stack.pending_question:
            return []
        from hillfour.features.game.ending import next_step  # start-up does not wait for it

        step = next_step(self.game)
        action: Action = partial(new_game, self.stack)
        if step.level:
            action = partial(self._play_against, step.level)
        elif step.is_the_review:
            action = self._review
        return [Offer(action, Key("enter", step.label, step.label), "go", leaves_a_card=True)]

    def _play_against(self, level: str) -> None:
        self.game.choose_opponent(self.match.rules, level)
        self.stack.back_to_the_game()

    def _ways_to_drop(self) -> list[Offer]:
        if self.match.friend_to_play:
            return self.dropping(now=False, why_not=_DROP_LATER)
        return self.dropping(now=self.match.result is None)

    def _ways_with_a_friend(self) -> list[Offer]:
        offers = []
        if self.match.by_message:
            is_awaited = bool(self.game.others.to_answer())
            offers.append(Offer(self._next_game, NEXT_GAME, "next, g", is_awaited, _NOBODY_WAITS))
        if self.match.friend_to_play:
            for digit in "123456789":
                ask = partial(self._friends_column, int(digit))
                offers.append(Offer(ask, Key(digit), digit, drops_a_disc=True))
        return offers

    def _answers(self) -> list[Offer]:
        question = self.stack.pending_question
        if not question:
            return []
        return [
            Offer(question.yes, Key("y"), "yes, y"),
            Offer(question.no, Key("n"), "no, n"),
            Offer(do_nothing, Key("escape")),
        ]

    def _play_the_reply(self, column: int) -> None:
        self.game.play(column)
        if not self.stack.pending_question:  # a question outlasts the reply
            self.stack.answer("")

    def _hint(self, show: Action) -> Action:
        """A second press agrees to what the first has asked."""
        question = self.stack.pending_question
        if question and question.yes == show:
            return show
        return partial(self._say_what_a_hint_costs, show)

    def _say_what_a_hint_costs(self, show: Action) -> None:
        """By itself the key costs nothing, which also lets it be the start of `hill:`."""
        hints = self.game.hints
        is_first_press = self.match.players_turn and not hints.asked and not hints.overlay
        if is_first_press and (cost := cost_of_a_hint(self.game)):
            self.stack.ask(YesOrNo(words(f"{cost} Show a hint? y/n"), show, do_nothing))
        else:
            show()

    def _hint_for_one_turn(self) -> None:
        self.game.ask_for_help(for_one_turn=True)

    def _aim_at_the_hint(self) -> None:
        hints = self.game.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.advised(self.profile, self.match)[-1]

    def _redo(self) -> None:
        self.game.redo()
        if self.match.friend_to_play:
            self.copy()

    def _friends_column(self, column: int) -> None:
        Inbox(self.stack, self.game).column(column)

    def _send(self) -> None:
        if self.match.by_message:
            onward = _NEXT_GAME if self.game.others.to_answer() else ""
            self.stack.copy(self.match, to_send=True, then=onward)

    def _next_game(self) -> None:
        """Resume the game that has waited longest, so that the key goes round them all."""
        self.game.resume(self.game.others.to_answer()[-1])
        self.stack.back_to_the_game()


_EXAMPLE = "Type the rest of it, as in hill:565/kemuto."


def begins_a_line(keys: str) -> bool:
    """Two letters tell, and the first of them has cost nothing."""
    return keys in [name[:2] for name in GAMES]


def ask_for_the_rest(stack: Stack, typed: str) -> None:
    game_in_play(stack).hints.put_away()  # the `h` of `hill` was not meant as a key
    stack.open(Question(stack, "Your friend's line", _EXAMPLE, stack.paste, typed))
