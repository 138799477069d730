"""The coach, line by line."""

from collections.abc import Iterable
from dataclasses import replace

from hillfour.ai.coach.hint import hint, winning_cells
from hillfour.ai.coach.puzzles import Mark, Puzzle, judge
from hillfour.ai.coach.review import Move, review
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.words import listed
from hillfour.store.store import Store
from hillfour.ui.plain.game import describe, say
from hillfour.ui.tui.terminal.presses import COLUMNS
from hillfour.ui.words import coach as advice


def hint_lines(match: Match, in_full: bool) -> list[str]:
    """The hint; or in full, what the overlay shows."""
    position = match.position
    with consult(match.rules) as oracle:
        verdicts = oracle.analyze(position)
    if not in_full:
        return [advice.hint_sentence(hint(position, verdicts), match)]
    lines = [f"Column {column} {verdict}." for column, verdict in verdicts.items()]
    for ((column, row), side), near in winning_cells(position).items():
        reach = "in reach" if near else "out of reach"
        lines.append(f"{match.colour(side)} would win in column {column}, row {row}: {reach}.")
    return lines


def mistakes(match: Match) -> list[Move]:
    with consult(match.rules) as oracle:
        return [move for move in review(match.position, oracle) if move.is_mistake][::-1]


def review_lines(match: Match) -> list[str]:
    lines = [advice.mistake(move, match) for move in mistakes(match)]
    return lines or [advice.no_turning_point(match)]


def solve_puzzle(puzzle: Puzzle, store: Store, lines: Iterable[str | None]) -> None:
    match, helped = Match.from_position(puzzle.position, "perfect"), False
    usage = "Type a column number, or b board, h show me, q quit."

    def prompt() -> None:
        position = match.position
        colour, columns = match.colour(position.turn), listed(position.legal_columns)
        say(f"{colour} to play and {advice.task(puzzle, position)}: column {columns}")

    say(f"{puzzle.rules.title} puzzle, {puzzle.grade}.", *describe(match), usage)
    prompt()
    with consult(puzzle.rules) as oracle:
        for word in ((line or "").strip().lower() for line in lines):
            if word == "q":
                return
            if word == "h":
                helped = True
                say(f"Play column {oracle.column_for(match.position, puzzle.score)}.")
            elif word not in COLUMNS:
                say(*(describe(match) if word == "b" else [usage]))
            else:
                try:
                    judgement = judge(puzzle, match.position, COLUMNS[word], oracle)
                except IllegalMove as refusal:
                    say(str(refusal))
                    continue
                say(advice.judgement_sentence(judgement, match, puzzle))
                if judgement.mark is Mark.SOLVED:
                    if not helped:
                        store.keep_solved(puzzle.rules, puzzle.moves)
                    return
                if judgement.mark is Mark.RIGHT:
                    match = replace(match, position=judgement.sequel)
            prompt()
