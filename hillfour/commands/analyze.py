"""`hillfour analyze`."""

import json

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.hint import Hint, hint
from hillfour.ai.coach.plan import Plan
from hillfour.ai.solver.oracle import Oracle
from hillfour.commands.streams import read_text
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import Rules
from hillfour.core.verdict import best_columns
from hillfour.core.words import listed
from hillfour.features.setup.order import games_reaching
from hillfour.features.setup.picture import MAX_PICTURE, read_picture
from hillfour.page import sentences
from hillfour.page.coaching import coach
from hillfour.page.page import LINES_SIGN
from hillfour.ui.render.palette import ASCII, DISCS

COLUMN_WIDTH = 7


def from_picture(file: str, rules: Rules | None, opener: int | None, last: int | None) -> Match:
    rules, discs = read_picture(read_text(file, MAX_PICTURE + 1), rules)
    games = games_reaching(rules, discs, opener, last)
    if len(games) > 1:
        raise IllegalMove(f"the hill needs the last disc's column: add --last {listed(games)}")
    return next(iter(games.values()))


def analyze(match: Match, as_json: bool, ascii_only: bool) -> int:
    position = match.position
    oracle = Oracle(match.rules)
    match = match.at(position)  # a resigned game's board still has a side to move
    verdicts = oracle.analyze(position)
    found = hint(position, verdicts, oracle)
    sentence = str(coach.hint_sentence(found, match))
    if as_json:
        columns = {column: {"score": verdict.score} for column, verdict in verdicts.items()}
        explained = {
            "column": found.column,
            "reason": found.reason.value,
            "text": sentence,
            "line": found.line.moves if found.line else "",
            "cells": found.cells,
            "plan": _plan(found.plan) if found.plan else None,
        }
        print(json.dumps({"moves": position.moves, "columns": columns, "hint": explained}))
        return 0
    best = best_columns(verdicts)
    lines = [
        *_board(match, found),
        "",
        f"{DISCS[match.seat(position.turn)]} {sentences.status(match)}",
        f"Best: column {listed(best)}, which {coach.result(verdicts[best[0]])}",
        f"{sentence} {coach.hint_aloud(found)}",
    ]
    text = "\n".join(line.rstrip() for line in lines)
    print(text.translate(ASCII) if ascii_only else text)
    return 0


def _plan(plan: Plan) -> dict[str, object]:
    position = plan.habit.position
    counts = Habit.among(position, position.legal_columns).counts
    return {"rule": plan.rule.value, "column": plan.column, "counts": counts}


def _board(match: Match, found: Hint) -> list[str]:
    position = match.position
    rules = match.rules
    four = () if found.plan else found.cells
    counts = found.habit.counts if found.habit else {}

    def cell(column: int, row: int) -> str:
        if (column, row) not in rules.cells:
            return ""
        if column in counts and (column, row) == position.landing(column):
            count = f"{LINES_SIGN}{counts[column]}"
            return f"[{count}]" if column == found.advised else count
        owner = position.owner((column, row))
        mark = DISCS[match.seat(owner)] if owner else "·"
        return f"[{mark}]" if (column, row) in four else mark

    def words(column: int) -> list[str]:
        """`wins`, `in 5` and `discs`, one under another."""
        verdict = found.verdicts.get(column)
        if not verdict or not verdict.result:
            return ["draws" if verdict else "-", "", ""]
        first, *rest = coach.result(verdict).split()
        return [first, " ".join(rest[:2]), "".join(rest[2:])]

    rows = [[cell(c, row) for c in rules.columns] for row in range(max(rules.heights), 0, -1)]
    rows.append([str(column) for column in rules.columns])
    rows.extend(list(row) for row in zip(*map(words, rules.columns), strict=True) if any(row))
    return ["".join(text.center(COLUMN_WIDTH) for text in row) for row in rows]
