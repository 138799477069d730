"""The explainer's sentences, for hints, the review, puzzles and `analyze` alike."""

from hillfour.ai.coach.claims import Slip, bind, discs_to_end
from hillfour.ai.coach.hint import IN_SIGHT, Hint, Reason
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import SHORT, Line
from hillfour.core.match import Match
from hillfour.core.verdict import Verdict, Verdicts
from hillfour.core.words import listed
from hillfour.page import sentences
from hillfour.page.coaching import ideas, plan
from hillfour.page.text import Tone, Words, fill, name, words

WORKING = "Working it out…"
_CELLS = "Winning cell: ◆! in reach, ◆ not yet."
LEGENDS = (
    words(f"Discs to a Win or Loss; D is a draw. {_CELLS}", Tone.QUIET),
    words(f"Under each column: its result, and in how many discs. {_CELLS}", Tone.QUIET),
)
"""To go with the two forms of `labels`."""
_SLIPS = {
    Slip.OPENS: "Column {column} opens the cell above, where {winner} wins.",
    Slip.FREES: "Column {column} gives {winner} the free move, and a win in column {target}.",
    Slip.IGNORES: "Column {column} leaves {winner} a win in column {target}.",
    Slip.REACHES: "Column {column} lets {winner} reach column {target} and win.",
}
_NO_BLOCK = "Column {column} fails to block {winner}, who wins in column {target}."


def labels(verdict: Verdict) -> tuple[str, str]:
    """What is written under a column: where it is narrow, and where it is wide."""
    short, long = {1: ("W", "win"), 0: ("D", "draw"), -1: ("L", "loss")}[verdict.result]
    if verdict.result:
        return f"{short}{discs_to_end(verdict)}", f"{long} {discs_to_end(verdict)}"
    return short, long


def hint_sentence(hint: Hint, match: Match) -> Words:
    line = hint.line
    if hint.plan:
        return plan.sentences(hint, hint.plan, match)
    if hint.reason is Reason.WINS and line:
        return winning(line, match)
    if hint.verdict.result < 0:
        return _lost(hint, match)
    column = f"Column {hint.column}"
    keeps = _keeps(hint.verdict)
    if hint.reason is Reason.FORCED:
        return words(f"{column} is the only legal one. It {keeps}.")
    if hint.reason is Reason.BLOCKS:
        other = name(match, hint.position.turn.other)
        return f"{column} blocks " + other + f"'s three, and {keeps}."
    assert line  # any other reason has one
    if hint.reason is Reason.AVOIDS:
        return f"Play {hint.column}. " + losing(line, match)
    return f"{column} {keeps}. " + _threat(hint, line, match)


def result(verdict: Verdict) -> str:
    """`wins in 5 discs`, counting both sides' discs and this one; or `holds the draw`."""
    if not verdict.result:
        return "holds the draw"
    verb = "wins" if verdict.result > 0 else "loses"
    discs = discs_to_end(verdict)
    return "wins now" if discs == 1 else f"{verb} in {discs} discs"


def winning(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that wins for its owner."""
    if len(line.moves) == 1:
        return words(f"Column {line.column} wins now.")
    claim = f"Column {line.column} wins in {len(line.moves)} discs."
    if caught := line.bind:
        return f"{claim} After it, " + ideas.no_way_out(caught, match, line.winner) + "."
    return claim + _ending(line, match)


def losing(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that loses for its owner."""
    winner = name(match, line.winner)
    if line.slip:
        slip = _NO_BLOCK if line.needed_a_block else _SLIPS[line.slip]
        return fill(slip, column=line.column, winner=winner, target=line.cell[0])
    claim = f"Column {line.column} loses in {len(line.moves)} discs."
    if caught := line.bind:
        answer = f"{claim} Once " + winner + f" answers with {line.moves[1]}, "
        return answer + ideas.no_way_out(caught, match, line.winner) + "."
    return claim + _ending(line, match)


def overlay(match: Match, verdicts: Verdicts) -> list[str]:
    """What the overlay shows, as it would be read aloud."""
    lines = [f"Column {column} {result(verdict)}." for column, verdict in verdicts.items()]
    for (cell, side), near in winning_cells(match.position).items():
        if near:
            reach = "in reach"
        elif cell == match.position.landing(cell[0]):
            reach = "out of reach"
        else:
            reach = "not playable yet"
        lines.append(f"{match.colour(side)} would win in {ideas.place(cell)}: {reach}.")
    return lines


def hint_aloud(hint: Hint) -> str:
    """What the board would draw for it."""
    if hint.plan:
        return sentences.open_lines(hint.habit.counts) if hint.habit else ""
    if hint.line and hint.line.is_short and len(hint.line.moves) > 1:
        return sentences.discs_in_order(hint.line.moves)
    return ""


def _keeps(verdict: Verdict) -> str:
    """For a column that does not lose. How far off a distant win is would not help."""
    return "keeps the win" if discs_to_end(verdict) > SHORT else result(verdict)


def _ending(line: Line, match: Match) -> Words:
    """A further sentence, which is true of this line and perhaps not of other defences."""
    if not line.tactic:
        return Words()
    if line.is_short:
        return " With best play, " + ideas.shown(line.tactic.idea, match, line.winner) + "."
    return " " + ideas.ahead(line.tactic.idea, match, line.winner) + "."


def _threat(hint: Hint, line: Line, match: Match) -> Words:
    threat = name(match, line.winner) + f"'s threat in column {line.cell[0]}"
    if line.column == hint.column:
        if line.makes_its_threat:
            return words(f"It makes a threat in column {line.cell[0]} that can decide the game.")
        return threat + " can decide the game."
    if line.winner is hint.position.turn:
        return f"So does {line.column}, and then " + threat + " can decide the game."
    return f"After {line.column} instead, " + threat + " can win the game."


def _lost(hint: Hint, match: Match) -> Words:
    position = hint.position
    line = hint.line
    mover = name(match, position.turn)
    other = name(match, position.turn.other)
    lost = mover + " is lost against perfect play. "
    if hint.reason is Reason.FORCED:
        return lost + f"Column {hint.column} is the only legal one."
    if hint.reason is Reason.BLOCKS:
        if hint.verdict.moves == 1:
            block = f"The game is lost. Even after a block in column {hint.column}, "
            return block + other + " makes four."
        return lost + f"Column {hint.column} at least blocks " + other + "'s three."
    assert line  # any other reason has one
    if caught := bind(position):
        why = ideas.no_way_out(caught.ending_on(line.cell), match, line.winner)
        return "The game is lost. " + why.capitalized() + "."
    if hint.reason is Reason.THREAT:
        return lost + f"{_longest(hint)} " + _threat(hint, line, match)
    if hint.verdict.moves <= IN_SIGHT:
        soon = f"The game is lost within {discs_to_end(hint.verdict)} discs, even after"
        return f"{soon} {hint.column}. " + losing(line, match)
    lead = mover + f" is lost against perfect play, but can fight on with {hint.column}. "
    return lead + losing(line, match)


def _longest(hint: Hint) -> str:
    if len(hint.best) == len(hint.verdicts):
        return f"Every column {result(hint.verdict)}."
    if len(hint.best) > 1:
        return f"Columns {listed(hint.best, 'and')} hold out longest."
    return f"Column {hint.column} holds out longest."
