"""One game between two players: whose turn it is, undo, redo and the rematch."""

from dataclasses import dataclass, field, replace
from typing import Literal

from hillfour.core.notation import IllegalMove, read, write
from hillfour.core.notation.chat import game_in_message
from hillfour.core.position import Position
from hillfour.core.rules import COLOUR_KEYS, FRIEND, TWO_PLAYER, Rules, Side

YOU, THEM = 0, 1
"""Seats, which index `Rules.colours`. Against a person, YOU is just Blue (or Red)."""

_SET_UP = "set-up "

Result = Literal["win", "loss", "draw"]
"""A result, as the seat `Match.you` sees it."""


@dataclass(frozen=True)
class Match:
    position: Position
    opponent: str
    """A level, RIVAL, TWO_PLAYER or FRIEND."""
    opener: int = YOU
    start: int = 0
    """Discs that were on the board when play began. Undo leaves them there."""
    undone: str = ""
    """The moves that redo would play."""
    practice: bool = False
    """Off the record: a retry, or a game from a set position."""
    recorded: bool = False
    """It has ended once, and the record has that result."""
    assisted: bool = False
    resigned: int | None = None
    """The seat that gave up."""
    strength: int | None = None
    """The rating that the rival plays at. It is set before the rival's first move, for good."""
    id: str = ""
    """Given at the first move, so that two windows can tell they hold one game."""
    you: int = YOU
    """The player's seat. It is the other only by message, where a friend may be Blue."""
    tag: str | None = None
    """The name that both friends have for a game by message, once a line has been sent."""
    tag_is_late: bool = False
    """The game began with no tag, so until the friend uses this one they may choose another."""
    is_an_exercise: bool = field(default=False, compare=False)
    """The other side is nobody in particular, as in a puzzle, so it goes by its colour."""

    @classmethod
    def new(cls, rules: Rules, opponent: str, opener: int = YOU, you: int = YOU) -> "Match":
        return cls(Position.from_moves("", rules), opponent, opener, you=you)

    @classmethod
    def from_position(cls, position: Position, opponent: str, opener: int | None = None) -> "Match":
        """A game off the record. With no opener, you take the side to move against the computer."""
        if opponent == FRIEND:  # the friend does not have this position
            opponent = TWO_PLAYER
        if opener is None:
            opener = YOU if opponent == TWO_PLAYER else position.discs % 2
        return cls(position, opponent, opener, start=position.discs, practice=True)

    @classmethod
    def of_an_exercise(cls, position: Position) -> "Match":
        """You take the side to move, against nobody in particular."""
        return replace(cls.from_position(position, "perfect"), is_an_exercise=True)

    @classmethod
    def from_text(cls, text: str, rules: Rules | None = None, opener: int | None = None) -> "Match":
        """Two players' game, from any written form, or from a message that names one."""
        text = game_in_message(text)
        position, written = Position.from_moves(text, rules), read(text)
        named = written.opener
        if None not in (named, opener) and named != opener:
            colour = position.rules.colours[named or YOU]
            raise IllegalMove(f"that game was opened by {colour}, and --opener says otherwise")
        match = cls.from_position(position, TWO_PLAYER, opener if named is None else named)
        if written.resigned is None:
            return match
        if not (resigned := match.resign(written.resigned)):
            why = "it has ended already" if match.result else "it has no disc"
            raise IllegalMove(f"that game cannot have been resigned: {why}")
        return resigned

    def rematch(self) -> "Match":
        return Match.new(self.rules, self.opponent, 1 - self.opener, self.you)

    def at(self, position: Position) -> "Match":
        """The same players in the same seats, at another position, which is no line to send."""
        return replace(self, position=position, resigned=None, tag=None, tag_is_late=False)

    def ending_at(self, position: Position) -> "Match":
        """The game itself, with any resignation, if it ends there. Otherwise a variation of it."""
        if position.moves == self.position.moves:
            return self
        return self.at(position)

    def as_set_up(self) -> "Match":
        return replace(self, id=_SET_UP + self.position.moves)

    @property
    def was_set_up(self) -> bool:
        """Nobody played its moves: they are just one order that reaches the position."""
        return self.id.startswith(_SET_UP)

    @property
    def named(self) -> str:
        """The moves as one word that also names the game and its opener."""
        return write(self.position.moves, self.rules, self.opener)

    @property
    def shared(self) -> str:
        """The line that is copied."""
        line = self.named
        if self.resigned is not None:
            line += f" {COLOUR_KEYS[self.rules.name][self.resigned]} resigned"
        if self.tag:
            line += f"/{self.tag}"
        return line

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def counts(self) -> bool:
        """Whether the record is still owed this game's result."""
        return not self.practice and not self.recorded

    @property
    def two_player(self) -> bool:
        """No computer plays."""
        return self.hotseat or self.by_message

    @property
    def hotseat(self) -> bool:
        return self.opponent == TWO_PLAYER

    @property
    def by_message(self) -> bool:
        return self.opponent == FRIEND

    @property
    def player(self) -> Side | None:
        """None if both sides are played here."""
        return None if self.hotseat else self.side(self.you)

    @property
    def who_opens(self) -> int:
        """YOU or THEM, whichever colour you have."""
        return YOU if self.opener == self.you else THEM

    @property
    def began_with_the_win(self) -> bool:
        """You opened against the computer, and so began with the Summit's win."""
        return self.opener == YOU and not (self.two_player or self.start)

    @property
    def computer_to_play(self) -> bool:
        return not (self.result or self.players_turn or self.by_message)

    @property
    def friend_to_play(self) -> bool:
        return self.by_message and not (self.result or self.players_turn)

    @property
    def players_turn(self) -> bool:
        return not self.result and self.player_moves_at(self.position.discs)

    @property
    def winner(self) -> Side | None:
        if self.resigned is not None:
            return self.side(self.resigned).other
        return self.position.outcome.winner if self.position.outcome else None

    @property
    def result(self) -> Result | None:
        """None while the game goes on."""
        if self.winner:
            return "win" if self.seat(self.winner) == self.you else "loss"
        return "draw" if self.position.outcome else None

    @property
    def result_key(self) -> str | None:
        """In files and JSON: the winner's colour, or `draw`."""
        return self.colour_key(self.winner) if self.winner else self.result

    @property
    def can_wait(self) -> bool:
        """It is unfinished and has a person's disc, if only to redo, so it is worth keeping."""
        friend_knows_it = self.by_message and (self.position.discs or self.tag)
        return not self.result and bool(self._players_turns() or self.undone or friend_knows_it)

    @property
    def can_undo(self) -> bool:
        return self.resigned is not None or bool(self._players_turns())

    @property
    def could_be_a_rated_win(self) -> bool:
        """And so help would cost something. It is free until the player has a disc in the game."""
        return self.can_wait and self.counts and not self.two_player and not self.assisted

    def seat(self, side: Side) -> int:
        return side.value ^ self.opener

    def side(self, seat: int) -> Side:
        return Side(seat ^ self.opener)

    def colour(self, side: Side) -> str:
        return self.rules.colours[self.seat(side)]

    def colour_key(self, side: Side) -> str:
        return COLOUR_KEYS[self.rules.name][self.seat(side)]

    def play(self, column: int) -> "Match":
        if self.resigned is not None:
            raise IllegalMove("The game is over")
        undone = self.undone[1:] if self.undone.startswith(str(column)) else ""
        return replace(self, position=self.position.play(column), undone=undone)

    def resign(self, seat: int | None = None) -> "Match | None":
        """With no seat, you give up; or in hotseat, whoever is to play. None if no game is on."""
        if self.result or not self.position.discs:
            return None
        if seat is None:
            seat = self.seat(self.position.turn) if self.hotseat else self.you
        return replace(self, resigned=seat)

    def undo(self) -> "Match | None":
        """Take back a resignation, or go back to a player's previous turn, if there is one."""
        if self.resigned is not None:
            return replace(self, resigned=None)
        moves, turns = self.position.moves, self._players_turns()
        if not turns:
            return None
        position = Position.from_moves(moves[: turns[-1]], self.rules)
        undone = moves[turns[-1] :] + self.undone
        return replace(self, position=position, undone=undone, assisted=True)

    def redo(self) -> "Match | None":
        """Go forward to a player's next turn, if anything was undone."""
        if not self.undone or self.result:
            return None
        match = self.play(int(self.undone[0]))
        if match.undone and not match.players_turn:
            return match.play(int(match.undone[0]))
        return match

    def back_to(self, discs: int) -> "Match":
        """With only this many discs. What is taken back cannot be redone."""
        if discs == self.position.discs:
            return self
        position = Position.from_moves(self.position.moves[:discs], self.rules)
        return replace(self, position=position, undone="")

    def player_moves_at(self, discs: int) -> bool:
        return self.player in (None, Side(discs % 2))

    def _players_turns(self) -> list[int]:
        return [at for at in range(self.start, self.position.discs) if self.player_moves_at(at)]
