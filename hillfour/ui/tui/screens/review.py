"""The review of a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hillfour.ai.coach.review import Move, review, turning_point
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.session.hints import verdict_list
from hillfour.ui.render.board import Scene
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.layout import Key, View
from hillfour.ui.tui.screens.board import BoardPage
from hillfour.ui.words import coach as advice
from hillfour.ui.words import game as phrases

BARS = ("▀", "▄")
"""In the strip, by the seat that stands to win."""
LINE_SHOWN = 10
"""Discs of the best line that are spelled out."""


class ReviewPage(BoardPage):
    """Shows the board just before a disc, with the disc that was played as a ghost."""

    def __init__(self, game: Match, back: Callable[[], None]) -> None:
        super().__init__()
        self._game, self._back = replace(game), back
        self._positions = game.position.history()
        self._moves: dict[int, Move] = {}
        """By the number of discs before it. One that is missing is not yet proved."""
        self._at = game.position.discs
        self._steered = False
        """Once the player has moved about, the review no longer moves by itself."""
        self._line: list[Position] = []
        """Best play from the position shown, once it is known."""
        self._along: int | None = None
        """How far along that line the board is, if it is showing the line."""
        self._analysis, self._line_search = self.background(), self.background()

    @property
    def match(self) -> Match:
        position = self._line[self._along] if self._along else self._positions[self._at]
        return replace(self._game, position=position)

    @property
    def takes_drops(self) -> bool:
        return False

    def on_mount(self) -> None:
        game = self._game.position

        def moves(limit: Limit) -> Iterator[Move]:
            with consult(game.rules, limit) as oracle:
                yield from review(game, oracle)

        self._analysis.start(moves, self._learn)

    def commands(self) -> dict[str, Callable[[], object]]:
        back = partial(self._go, self._at) if self._along else self._back
        return {
            "left": partial(self._step, -1),
            "right": partial(self._step, 1),
            **dict.fromkeys(("up", "shift+tab"), partial(self._jump, -1)),
            **dict.fromkeys(("down", "tab"), partial(self._jump, 1)),
            "home": partial(self._go, 0),
            "end": partial(self._go, self._game.position.discs),
            "b": back if self._along else self._show_line,
            "r": self._retry,
            "c": self._copy,
            "escape": back,
            "v": self._back,
        }

    def view(self) -> View:
        keys = [
            Key("←→", "step", "right"),
            Key("↑↓", "mistakes", "down"),
            Key("b", "best line", spare=True),
            Key("r", "retry"),
            Key("c", "copy", spare=True),
            Key("Esc", "back", "escape"),
        ]
        if self.app.size.width < 60:
            keys = [
                keys[0]._replace(action=""),
                keys[1]._replace(action="!"),
                Key("b", "best"),
                *keys[3:],
            ]
        scene, status, note = self._scene_and_words()
        move = None if self._along else self._moves.get(self._at)
        aside = [*self._legend(), [], *verdict_list(move.verdicts if move else {})]
        return View(
            "Review",
            self._strip(),
            scene,
            status,
            self.note if self.note.text else note,
            keys,
            aside,
        )

    def _scene_and_words(self) -> tuple[Scene, str, Run]:
        match, move = self.match, self._moves.get(self._at)
        position = match.position
        if self._along:
            status = f"Best line: {match.colour(position.turn.other)} plays {position.last_column}"
            end = phrases.status(replace(match, position=self._line[-1]))
            return self.scene(), status, Run(f"{end} on disc {self._line[-1].discs}.", "soft")
        if self._at == self._game.position.discs:
            status = phrases.status(match) if position.outcome else "The game so far"
            return self.scene(), status, Run(self._summary(), "soft")
        column = int(self._game.position.moves[self._at])
        status = f"Disc {self._at + 1}: {match.colour(position.turn)} played {column}"
        if move is None:
            labels = dict.fromkeys(position.legal_columns, advice.UNKNOWN)
            return Scene(match, column, labels=labels), status, Run("Not yet proved…", "soft")
        labels = {c: advice.label(verdict, c in move.best) for c, verdict in move.verdicts.items()}
        note = Run(advice.comparison(move), "bad" if move.is_mistake else "soft")
        if move.is_mistake:
            status += ", a mistake"
        if self._line:
            line = self._line[-1].moves[self._at :]
            status += f" · best line {' '.join(line[:LINE_SHOWN])}{' …' * (len(line) > LINE_SHOWN)}"
        return Scene(match, column, labels=labels), status, note

    def _summary(self) -> str:
        if len(self._moves) < self._game.position.discs:
            return "Going over the game…"
        move = self._turning_point()
        return (
            f"The game turned on disc {move.disc}." if move else advice.no_turning_point(self._game)
        )

    def _strip(self) -> list[Text]:
        """Who stood to win after each disc, over a row that marks the mistakes and this disc."""
        discs, room = self._game.position.discs, self.app.size.width - 2
        first = max(0, min(self._at - room // 2, discs - room))
        wide = 2 if 2 * discs <= room - 18 else 1
        bars, marks = [], []
        for at in range(first, min(discs, first + room)):
            move = self._moves.get(at)
            side = move.stands_to_win if move else None
            if side:
                bars.append(Run(BARS[self._game.seat(side)] * wide, self._game.colour(side)))
            else:
                bars.append(Run(("─" if move else "?") * wide, "soft"))
            mistake = bool(move and move.is_mistake)
            mark = "▲" if at == self._at else "!" if mistake else ""
            marks.append(Run(mark.ljust(wide), "bad" if mistake else "bright", bold=True))
        return [bars, marks]

    def _legend(self) -> list[Text]:
        seats = zip(BARS, self._game.rules.colours, strict=True)
        return [
            *([Run(f"{bar} {colour}", colour), Run(" can win", "soft")] for bar, colour in seats),
            [Run("─ drawn", "soft")],
            [Run("!", "bad", bold=True), Run(" mistake", "soft")],
        ]

    def _turning_point(self) -> Move | None:
        player = None if self._game.two_player else Side(self._game.opener)
        return turning_point(self._game.position, self._moves.values(), player)

    def _learn(self, move: Move) -> None:
        self._moves[move.before.discs] = move
        turn = self._turning_point()
        if turn and not self._steered and turn.before.discs != self._at:
            self._show(turn.before.discs)
        elif len(self._moves) == self._game.position.discs and not self._line:
            self._find_line()
        self.redraw()

    def _show(self, at: int) -> None:
        self._at, self._along, self._line = at, None, []
        self._line_search.cancel()
        if len(self._moves) == self._game.position.discs:  # until then the review comes first
            self._find_line()
        self.board_changed()

    def _go(self, at: int) -> None:
        self._steered = True
        self._show(max(0, min(at, self._game.position.discs)))

    def _step(self, by: int) -> None:
        if not self._along:
            self._go(self._at + by)
        elif self._along + by < len(self._line):
            self._along += by
            self.board_changed(dropped=by > 0)

    def _jump(self, by: int) -> None:
        """To the next mistake in this direction, and round."""
        mistakes = sorted(at for at, move in self._moves.items() if move.is_mistake)[::by]
        if mistakes:
            self._go(next((at for at in mistakes if (at - self._at) * by > 0), mistakes[0]))

    def _find_line(self, show: bool = False) -> None:
        position = self._positions[self._at]

        def line(limit: Limit) -> Iterator[Position]:
            with consult(position.rules, limit) as oracle:
                yield oracle.best_line(position)

        def found(end: Position) -> None:
            self._line = end.history()[position.discs :]
            if show:
                self._show_line()
            self.redraw()

        if not position.outcome:
            self._line_search.start(line, found)

    def _show_line(self) -> None:
        self._steered = True
        if self._line:
            self._along = 1
            self.board_changed(dropped=True)
        else:
            self._find_line(show=True)

    def _retry(self) -> None:
        if self._positions[self._at].outcome:
            self.say("Step back to the disc that you want to play again")
            return
        self.game.session.retry(self._game.retry(self._at))
        self.game.play_page.begin()

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._game.position.moves)
        self.say(f"Copied {self._game.position.moves}")
