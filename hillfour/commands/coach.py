"""`hillfour review` and `hillfour puzzle`."""

import json
from datetime import date
from typing import TYPE_CHECKING

from hillfour.ai.coach.puzzles import daily
from hillfour.commands.play import needs_plain, play_full_screen, play_plain
from hillfour.commands.streams import input_lines
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.session.session import Request
from hillfour.ui.plain.puzzle import mistakes, review_lines, solve_puzzle

if TYPE_CHECKING:
    from hillfour.ui.tui.screens.board import BoardPage


def review(position: Position, as_json: bool) -> int:
    match = Match.from_position(position, TWO_PLAYER)
    if as_json:
        found = [{"disc": m.disc, "played": m.played, "best": m.best} for m in mistakes(match)]
        print(json.dumps({"mistakes": found}))
    else:
        print(*review_lines(match), sep="\n")
    return 0


def puzzle(rules: Rules, day: date, as_json: bool, plain: bool, ascii_only: bool) -> int:
    chosen = daily(rules, day)
    if as_json:
        print(json.dumps({"moves": chosen.moves, "solutions": chosen.solutions}))
        return 0
    if plain or needs_plain():
        return play_plain(lambda store: solve_puzzle(chosen, store, input_lines()))

    def page() -> "BoardPage":
        from hillfour.ui.tui.screens.puzzle import PuzzlePage

        return PuzzlePage(chosen, f"Puzzle of {day}")

    return play_full_screen(Request(), ascii_only, page)
