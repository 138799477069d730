"""The explainer's sentences, for hints, the review, puzzles and `analyze` alike."""

from hillfour.ai.coach.hint import Hint, Line, Reason
from hillfour.ai.coach.ideas import Idea, winning_cells
from hillfour.core.match import Match
from hillfour.core.verdict import Verdict, Verdicts
from hillfour.core.words import counted, listed
from hillfour.ui.words.coaching.ideas import how, place
from hillfour.ui.words.text import Tone, Words, name, words

WORKING = "Working it out…"
_CELLS = "Winning cell: ◆! in reach, ◆ not yet."
LEGENDS = (
    words(f"W3 wins in 3, L3 loses in 3, D draws. {_CELLS}", Tone.QUIET),
    words(f"Under each column: win 3, loss 3 or draw, in moves. {_CELLS}", Tone.QUIET),
)
"""To go with the two forms of `labels`."""


def labels(verdict: Verdict) -> tuple[str, str]:
    """What is written under a column: where it is narrow, and where it is wide."""
    short, long = {1: ("W", "win"), 0: ("D", "draw"), -1: ("L", "loss")}[verdict.result]
    if verdict.result:
        return f"{short}{verdict.moves}", f"{long} {verdict.moves}"
    return short, long


def hint_sentence(hint: Hint, match: Match) -> Words:
    column, verdict, line = f"Column {hint.column}", hint.verdict, hint.line
    other = name(match, hint.position.turn.other)
    if hint.reason is Reason.FORCED:
        return words(f"{column} is the only legal move. It {result(verdict)}.")
    if hint.reason is Reason.BLOCKS:
        joiner = "but" if verdict.result < 0 else "and"
        return f"{column} blocks " + other + f"'s three, {joiner} {result(verdict)}."
    if hint.reason is Reason.WINS and line:
        return f"{column} " + wins(line, match)
    if hint.reason is Reason.AVOIDS and line:
        return f"Play {hint.column}. A disc in {line.column} " + loses(line, match)
    if hint.reason is Reason.THREAT and line:
        return _threat(hint, line, match)
    return words(_equal(hint) if hint.reason is Reason.EQUAL else _deep(hint))


def result(verdict: Verdict) -> str:
    return str(verdict) if verdict.result else "holds the draw"


def winning(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that wins for its owner."""
    return f"Column {line.column} " + wins(line, match)


def losing(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that loses for its owner."""
    return f"Column {line.column} " + loses(line, match)


def wins(line: Line, match: Match) -> Words:
    """The rest of a sentence about the first disc of a line that wins for its owner."""
    moves = (len(line.moves) + 1) // 2
    return words("wins now.") if moves == 1 else f"wins in {moves} moves" + _because(line, match)


def loses(line: Line, match: Match) -> Words:
    """The rest of a sentence about the first disc of a line that loses for its owner."""
    winner, cell = name(match, line.end.turn.other), line.end.last_cell or (0, 0)
    moves, idea = len(line.moves) // 2, line.tactic and line.tactic.idea
    if moves > 1:
        making = _makes(line) if moves > 2 else ""
        answer = f" answer {line.moves[1]}{making} and win in {moves} moves"
        return "lets " + winner + answer + _because(line, match)
    if idea is Idea.CELL_ABOVE or idea is Idea.STACKED_THREATS:
        return "opens the cell above, where " + winner + " wins."
    if idea is Idea.FREE_MOVE:
        return "gives " + winner + f" the free move, to win in column {cell[0]}."
    if idea is Idea.STEERING:
        return "lets " + winner + f" reach column {cell[0]} and win: it needs steering away."
    return "leaves " + winner + f"'s three unblocked, in column {cell[0]}."


def overlay(match: Match, verdicts: Verdicts) -> list[str]:
    """What the overlay shows, as it would be read aloud."""
    lines = [f"Column {column} {verdict}." for column, verdict in verdicts.items()]
    for (cell, side), near in winning_cells(match.position).items():
        if near:
            reach = "in reach"
        elif cell == match.position.landing(cell[0]):
            reach = "out of reach"
        else:
            reach = "not playable yet"
        lines.append(f"{match.colour(side)} would win in {place(cell)}: {reach}.")
    return lines


def line_aloud(line: Line | None) -> str:
    """A short line, which the board would show as numbered discs."""
    short = line and 1 < len(line.moves) <= 8
    return f"That line: {', '.join(line.moves)}." if line and short else ""


def _makes(line: Line) -> str:
    """A clause about the winner's first disc, if that makes the cell that the line ends on."""
    before, after = (at.winning_cells(line.end.turn.other) for at in line.positions[1:3])
    made = [cell for cell in after if cell not in before]
    if line.end.last_cell not in made:
        return ""
    cells = "a winning cell" if len(made) == 1 else f"{len(made)} winning cells"
    columns = sorted(dict(made))
    noun = "columns" if len(columns) > 1 else "column"
    return f", making {cells} in {noun} {listed(columns, 'and')},"


def _because(line: Line, match: Match) -> Words:
    """Ends the sentence. Threats made by the winner's first disc hold against any reply."""
    if not line.tactic:
        return words(".")
    clause = how(line.tactic, match, line.end.turn.other)
    certain = line.tactic.idea in (Idea.TWO_THREATS, Idea.STACKED_THREATS) and len(line.moves) <= 4
    return (". " if certain else ". In one best line, ") + clause + "."


def _threat(hint: Hint, line: Line, match: Match) -> Words:
    winner, cell = line.end.turn.other, line.end.last_cell or (0, 0)
    mine = winner is hint.position.turn
    if line.column != hint.column:
        lead = f"Play {hint.column}. {'Even after' if mine else 'After'} {line.column}, "
    else:
        lead = f"Play {hint.column}. " if mine else f"Column {hint.column} holds out longest, but "
    threat = lead + name(match, winner) + f"'s threat in {place(cell)} decides it"
    return threat + (_because(line, match) if line.tactic else ", in one best line.")


def _equal(hint: Hint) -> str:
    moves = counted(hint.verdict.moves, "move")
    if hint.verdict.result > 0:
        return f"Every legal column wins; {hint.column} is quickest, in {moves}."
    if hint.verdict.result < 0:
        return f"Every legal column loses to best play; {hint.column} holds out longest, {moves}."
    return "Any legal column holds the draw."


def _deep(hint: Hint) -> str:
    good = [c for c, verdict in hint.verdicts.items() if verdict.result == hint.verdict.result]
    keeps = "keeps the win" if hint.verdict.result else "holds the draw"
    if others := [column for column in good if column != hint.column]:
        claim = f"Column {hint.column} {keeps}, as {listed(others)} would"
    else:
        claim = f"Only {hint.column} {keeps}"
    ending = ""
    if hint.line and hint.line.end.last_cell:
        ending = f"; one best line ends in {place(hint.line.end.last_cell)}"
    return f"{claim}. The reason is too deep to see{ending}."
