"""Playing the game, which is always at the bottom of the stack."""

import re
from functools import partial

from hillfour.core.match import Match
from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.features.game import scoreboard
from hillfour.features.game.computer import reply
from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.inbox import Inbox
from hillfour.features.game.remarks import cost_of_a_hint
from hillfour.page import sentences
from hillfour.page.page import Marks, Page
from hillfour.page.text import words
from hillfour.stack.activity import BoardActivity, Stack, YesOrNo
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Job, followed_by
from hillfour.stack.offers import Action, Key, Offer
from hillfour.ui.plain import aloud

NEW_GAME = Key("n", "new", "new game", 2)
HINT = Key("h", "hint", "hint; again for more")
NEXT_GAME = Key("g", "next game", "next game that awaits you", 4)
_NO_HINT = "The game is over: v reviews it"
_NO_REVIEW = "The review opens when the game is over; until then, h gives a hint"


def game_in_play(stack: Stack) -> GameInPlay:
    """It is at the bottom of the stack, whatever covers it."""
    board = stack.game
    assert isinstance(board, GameBoard)
    return board.game


class GameBoard(BoardActivity):
    _hint_is_unsaid = _cost_is_said = False

    def __init__(self, stack: Stack, game: GameInPlay, review: Action, lesson: Action) -> None:
        """`review` and `lesson` open those features, which are built on this one."""
        super().__init__(stack)
        self.game = game
        self._review = review
        self._first_lesson = lesson

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def takes_drops(self) -> bool:
        return self.game.match.players_turn

    @property
    def can_be_sent(self) -> bool:
        return self.match.two_player

    def page(self, marks: Marks, width: int) -> Page:
        return scoreboard.page(self.game, marks, width)

    def offers(self) -> list[Offer]:
        session, going_on = self.game, self.match.result is None
        waits = self.match.friend_to_play
        review = Key("v", "review", "review after the game", 7)
        new = Key("n", "your game", "back to your game", 2) if session.parked else NEW_GAME
        question = self.stack.pending_question
        hint = self._hint_if_agreed
        if question and question.yes == self._hint:  # a second press agrees
            hint = self._hint
        # While the game could still count, the review would be a hint by another name.
        may_review = self.match.position.discs > 0 and not self.match.counts
        offers = [
            *self.dropping(going_on and not waits, why_not=sentences.FRIENDS_TURN if waits else ""),
            *self.aiming(),
            Offer(hint, HINT, "", going_on, _NO_HINT),
            Offer(self._hint, Key(), "hint, h", going_on, _NO_HINT),
            Offer(self._review, review, "review, v", may_review, _NO_REVIEW),
            Offer(self._undo, Key("u", "undo", "undo", 1), "undo, u"),
            Offer(self._redo, Key("r", "redo", "redo", 6), "redo, r"),
            Offer(self._new_game, new, "new game, new, n", now=not self.stack.pending_question),
            Offer(self._first_lesson, Key("l", help="the one-minute lesson")),
            Offer(
                self.resign,
                Key(),
                "resign",
                bool(self.match.resign()),
                "There is no game to resign",
            ),
        ]
        if self.match.by_message:
            offers.append(Offer(self._next_game, NEXT_GAME, "next, g"))
        if waits:
            for digit in "123456789":
                ask = partial(self._friends_column, int(digit))
                offers.append(Offer(ask, Key(digit), digit, drops_a_disc=True))
        if question:
            offers.append(Offer(question.yes, Key("y"), "yes, y"))
            offers.append(Offer(question.no, Key("n"), "no, n"))
            offers.append(Offer(lambda: None, Key("escape")))
        return offers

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

    def after_discarding(self, item: DatedGame | Study) -> None:
        if isinstance(item, DatedGame):
            self.game.forget(item.match)

    def stakes(self) -> list[AtStake]:
        stakes = [
            AtStake(Spoils.GAME_PUT_ASIDE, match, partial(self.profile.games.mark_assisted, match))
            for match in self.game.others.rated()
        ]
        if self.match.could_be_a_rated_win:
            stakes.insert(0, AtStake(Spoils.GAME_IN_PLAY, self.match, self.game.assist))
        return stakes

    def play(self, column: int) -> None:
        self.game.give_a_tag()
        self.game.play(column)
        self.stack.say(*aloud.last_disc(self.game))
        self._send()

    def resign(self) -> None:
        self.game.give_a_tag()
        self.game.resign()
        self.stack.say(*aloud.ending(self.game))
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

    def greet(self, usage: str) -> None:
        self.stack.say(*aloud.introduction(self.game), usage)

    def prompt(self) -> None:
        session, match, say = self.game, self.match, self.stack.say
        if self.stack.pending_question:
            say(self.stack.pending_question.question)
            return
        if session.just_assisted and not self._cost_is_said:
            say(sentences.ASSISTED)
        if self._hint_is_unsaid:
            say(sentences.ASSISTED_ANOTHER if session.just_assisted_another else "")
            self._say_the_hint()
        self._hint_is_unsaid, self._cost_is_said = False, session.just_assisted
        more = ". Type v to review it, or n for a new game." if match.result else ""
        say(sentences.free_move(match), sentences.status(match) + more)

    def _say_the_hint(self) -> None:
        from hillfour.page.coaching import coach

        hints = self.game.hints
        if hints.overlay:
            self.stack.say(*coach.overlay(self.match, hints.verdicts))
            hints.put_away()  # what has been printed stays in view
        elif hints.hint:
            self.stack.say(
                coach.hint_sentence(hints.hint, self.match), coach.hint_aloud(hints.hint)
            )

    def _play_the_reply(self, column: int) -> None:
        self.game.play(column)
        if not self.stack.pending_question:  # a question outlasts the reply
            self.stack.answer("")
        self.stack.say(*aloud.last_disc(self.game))

    def _hint_if_agreed(self) -> None:
        """The key may be the start of `hill:`, so by itself it costs nothing."""
        hints = self.game.hints
        is_first_press = self.game.match.players_turn and not hints.asked and not hints.overlay
        if is_first_press and (cost := cost_of_a_hint(self.game)):
            self.stack.ask(YesOrNo(words(f"{cost} Show a hint? y/n"), self._hint, lambda: None))
        else:
            self._hint()

    def _hint(self) -> None:
        self._hint_is_unsaid = self.game.ask_for_help()

    def _aim_at_the_hint(self) -> None:
        hints = self.game.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.hint.advised

    def _undo(self) -> None:
        before = self.match.id
        if not self.game.undo():
            self.stack.answer("Nothing to undo")
        elif self.match.id == before:
            self.stack.say(f"Undone. {aloud.moves(self.match)}")
        else:
            self.stack.say("Resumed.", *aloud.introduction(self.game))

    def _redo(self) -> None:
        if self.game.redo():
            self.stack.say(f"Redone. {aloud.moves(self.match)}")
            if self.match.friend_to_play:
                self.copy()
        else:
            self.stack.answer("Nothing to redo")

    def _new_game(self) -> None:
        self.game.new_game()
        self.stack.say("New game.", aloud.PUT_AWAY if self.game.can_bring_back else "")
        self.stack.back_to_the_game()

    def _friends_column(self, column: int) -> None:
        Inbox(self.stack, self.game).column(column)

    def _send(self) -> None:
        if self.match.by_message:
            onward = sentences.NEXT_GAME if self.game.others.to_answer() else ""
            self.stack.copy(self.match, to_send=True, then=onward)

    def _next_game(self) -> None:
        """The one that has waited longest, so that the key goes round them all."""
        games = self.game.others.to_answer()
        if not games:
            self.stack.answer("No other friend is waiting for your move")
            return
        self.game.resume(games[-1])
        self.stack.back_to_the_game()
