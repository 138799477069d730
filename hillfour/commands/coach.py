"""`hillfour review`, `hillfour puzzle`, and `--open`."""

import json
from datetime import date

from hillfour.ai.coach.puzzles import daily
from hillfour.ai.coach.review import Move
from hillfour.commands.play import needs_plain, play_full_screen, play_plain
from hillfour.core.match import Match
from hillfour.core.rules import Rules
from hillfour.session.analysis import Analysis
from hillfour.session.attempt import Attempt
from hillfour.session.profile import Profile
from hillfour.session.session import Request, Session
from hillfour.session.work import finish
from hillfour.ui.plain.analysis import PlainAnalysis
from hillfour.ui.plain.game import PlainGame
from hillfour.ui.plain.lines import Lines
from hillfour.ui.plain.practice import solve_puzzle
from hillfour.ui.words.review import fault, report


def review(game: Match, as_json: bool) -> int:
    analysis = Analysis(game)
    finish(analysis.go_over)
    faults, turn = analysis.review.faults, analysis.review.turning_point
    if not as_json:
        print(*report(analysis.review), sep="\n")
        return 0

    def data(move: Move) -> dict[str, object]:
        return {"disc": move.disc, "played": move.played, "best": move.best}

    mistakes = [data(move) for move in faults if move.is_mistake]
    blunders = [data(m) | {"text": str(fault(m, game))} for m in faults if m.is_blunder]
    turned = turn.disc if turn else None
    print(json.dumps({"mistakes": mistakes, "blunders": blunders, "turning_point": turned}))
    return 0


def open_board(game: Match, as_review: bool, plain: bool, ascii_only: bool) -> int:
    def line_by_line(profile: Profile, lines: Lines) -> None:
        session = Session(profile, Request())
        PlainAnalysis(session, game, lines, as_review).run()
        if not lines.ended:
            PlainGame(session, lines).run()

    if plain or needs_plain():
        return play_plain(line_by_line)
    from hillfour.ui.tui.messages import OpenAnalysis, OpenGame

    return play_full_screen(
        Request(), ascii_only, lambda _: OpenAnalysis(game, OpenGame(), as_review)
    )


def puzzle(rules: Rules, day: date, as_json: bool, plain: bool, ascii_only: bool) -> int:
    chosen = daily(rules, day)
    if as_json:
        theme = chosen.theme and chosen.theme.value
        print(json.dumps({"moves": chosen.moves, "solutions": chosen.solutions, "theme": theme}))
        return 0
    if plain or needs_plain():
        return play_plain(
            lambda profile, lines: solve_puzzle(Attempt.daily(profile, rules, day), lines)
        )
    from hillfour.ui.tui.messages import OpenPuzzle

    return play_full_screen(
        Request(), ascii_only, lambda profile: OpenPuzzle(Attempt.daily(profile, rules, day))
    )
