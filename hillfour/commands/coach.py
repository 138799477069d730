"""`hillfour review` and `hillfour puzzle`."""

import json
from datetime import date

from hillfour.ai.coach.puzzles import daily
from hillfour.commands.play import needs_plain, play_full_screen, play_plain
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.session.attempt import Attempt
from hillfour.session.review import Review
from hillfour.session.session import Request
from hillfour.session.work import finish
from hillfour.ui.plain.puzzle import solve_puzzle
from hillfour.ui.words import coach


def review(position: Position, as_json: bool) -> int:
    review = Review(Match.from_position(position, TWO_PLAYER))
    finish(review.go_over)
    if as_json:
        found = [{"disc": m.disc, "played": m.played, "best": m.best} for m in review.mistakes]
        print(json.dumps({"mistakes": found}))
    else:
        print(*coach.report(review), sep="\n")
    return 0


def puzzle(rules: Rules, day: date, as_json: bool, plain: bool, ascii_only: bool) -> int:
    chosen = daily(rules, day)
    if as_json:
        print(json.dumps({"moves": chosen.moves, "solutions": chosen.solutions}))
        return 0
    if plain or needs_plain():
        return play_plain(lambda profile, lines: solve_puzzle(Attempt(profile, chosen, day), lines))
    from hillfour.ui.tui.messages import OpenPuzzle

    return play_full_screen(
        Request(), ascii_only, lambda profile: OpenPuzzle(Attempt(profile, chosen, day))
    )
