"""`hillfour review`, `hillfour puzzle`, and `--open`."""

import json
from datetime import date

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.puzzles import daily
from hillfour.commands.play import play
from hillfour.core.match import Match
from hillfour.core.rules import Rules
from hillfour.features.game.in_play import Request
from hillfour.features.review.board import ReviewBoard
from hillfour.features.review.proofs import Proofs
from hillfour.features.train.daily import DailyPuzzle
from hillfour.page.coaching.review import fault
from hillfour.page.coaching.summary import report
from hillfour.stack.jobs import finish
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags


def review(game: Match, as_json: bool) -> int:
    proofs = Proofs(game)
    finish(proofs.go_over)
    faults = proofs.review.faults
    turn = proofs.review.turning_point
    if not as_json:
        print(*(said.aloud for said in report(proofs.review)), sep="\n")
        return 0

    def data(move: Move) -> dict[str, object]:
        return {"disc": move.disc, "played": move.played, "best": move.best}

    mistakes = [data(move) for move in faults if move.is_mistake]
    blunders = [data(m) | {"text": str(fault(m, game))} for m in faults if m.is_blunder]
    turned = turn.disc if turn else None
    moments = [
        {"disc": m.disc, "played": m.played, "better": m.better, "why": m.why}
        | {"text": str(fault(m, game))}
        for m in proofs.review.moments
    ]
    found = {"mistakes": mistakes, "blunders": blunders, "turning_point": turned}
    print(json.dumps(found | {"moments": moments}))
    return 0


def open_board(game: Match, as_review: bool, flags: Flags, abilities: Abilities) -> int:
    return play(
        Request(), flags, abilities, lambda stack: stack.open(ReviewBoard(stack, game, as_review))
    )


def puzzle(rules: Rules, day: date, as_json: bool, flags: Flags, abilities: Abilities) -> int:
    chosen = daily(rules, day)
    if as_json:
        theme = chosen.theme and chosen.theme.value
        print(json.dumps({"moves": chosen.moves, "solutions": chosen.solutions, "theme": theme}))
        return 0
    return play(
        Request(),
        flags,
        abilities,
        lambda stack: DailyPuzzle.open(stack, rules, day),
        only_that=True,
    )
