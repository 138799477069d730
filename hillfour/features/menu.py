"""The menu: the same rows in the same places, whatever is on show."""

from functools import partial

from hillfour.features.game.board import GameBoard, game_in_play
from hillfour.features.game.opponents import Games, Opponents
from hillfour.features.game.remarks import resigning
from hillfour.features.joins import open_train
from hillfour.features.progress.page import Progress
from hillfour.features.progress.record_table import reset_warning
from hillfour.features.your_games.to_analyse import ToAnalyse
from hillfour.features.your_games.your_games import YourGames
from hillfour.page import sentences
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Confirm, ListBox, Row
from hillfour.stack.offers import Action


class Menu(ListBox):
    title = "Menu"

    def __init__(self, stack: Stack, settings: Action, leave_the_program: Action) -> None:
        super().__init__(stack)
        self._settings, self._leave_the_program = settings, leave_the_program

    def rows(self) -> list[Row]:
        stack, match = self.stack, game_in_play(self.stack).match
        resign = Row("Resign", None, "not now")  # the detail tells it where there is no colour to
        if isinstance(stack.board, GameBoard) and match.resign():
            resign = Row("Resign", partial(self._ask_to_resign, stack.board))
        opponent = sentences.opponent_name(match.opponent)
        return [
            Row("Opponent", lambda: stack.open(Opponents(stack, match.rules)), opponent),
            Row("Game", lambda: stack.open(Games(stack)), match.rules.title),
            Row("Train", lambda: open_train(stack)),
            Row("Analysis", lambda: stack.open(ToAnalyse(stack))),
            Row("Your games", lambda: stack.open(YourGames(stack))),
            Row("Progress", lambda: stack.open(Progress(stack, match.rules))),
            Row("Reset record", self._ask_to_reset),
            Row("Settings", self._settings),
            resign,
            Row("Quit", self._leave_the_program),
        ]

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            game_in_play(self.stack).score.reset()
            self.stack.close_the_boxes()
            self.stack.answer("The record is reset")

        cost = reset_warning(self.profile.record.tallies())
        self.stack.open(
            Confirm(self.stack, "Reset the record?", cost, "keep it", "reset it", reset)
        )

    def _ask_to_resign(self, playing: GameBoard) -> None:
        def resign() -> None:
            self.stack.close_the_boxes()
            playing.resign()

        cost = resigning(game_in_play(self.stack))
        self.stack.open(Confirm(self.stack, "Resign?", cost, "play on", "resign", resign))
