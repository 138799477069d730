"""The explainer's sentences, for hints, the review, puzzles and `analyze` alike."""

from hillfour.ai.coach.claims import Slip, bind, discs_to_end
from hillfour.ai.coach.hint import IN_SIGHT, Hint, Reason
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.verdict import Verdict, Verdicts
from hillfour.core.words import listed
from hillfour.page import sentences
from hillfour.page.coaching import ideas, plan
from hillfour.page.text import Tone, Words, about, fill, name, words

WORKING = "Working it out…"
_CELLS = "Winning cell: ◆! in reach, ◆ not yet."
LEGENDS = (
    words(f"Discs to a Win or Loss; D is a draw. {_CELLS}", Tone.QUIET),
    words(f"Under each column: its result, and in how many discs. {_CELLS}", Tone.QUIET),
)
"""To go with the two forms of `labels`."""
_SLIPS = {
    Slip.OPENS: "Column {column} opens the cell above, where {winner:wins}.",
    Slip.FREES: "Column {column} gives {winner} the free move, and a win in column {target}.",
    Slip.IGNORES: "Column {column} leaves {winner} a win in column {target}.",
    Slip.REACHES: "Column {column} lets {winner} reach column {target} and win.",
}
_NO_BLOCK = "Column {column} fails to block {winner:'s} three, which wins in column {target}."


def labels(verdict: Verdict) -> tuple[str, str]:
    """What is written under a column: where it is narrow, and where it is wide."""
    short, long = {1: ("W", "win"), 0: ("D", "draw"), -1: ("L", "loss")}[verdict.result]
    if verdict.result:
        return f"{short}{discs_to_end(verdict)}", f"{long} {discs_to_end(verdict)}"
    return short, long


def hint_sentence(hint: Hint, match: Match) -> Words:
    line = hint.line
    mover = hint.position.turn
    if hint.plan:
        return plan.sentences(hint, hint.plan, match)
    if hint.reason is Reason.WINS and line:
        return winning(line, match)
    if hint.verdict.result < 0:
        return _lost(hint, match)
    column = f"Column {hint.column}"
    keeps = plan.keeps(hint.verdict, match, mover)
    if hint.reason is Reason.FORCED:
        return f"{column} is the only legal one. It " + keeps + "."
    if hint.reason is Reason.BLOCKS:
        return column + about(match, mover, " blocks {other:'s} three, and ") + keeps + "."
    assert line  # any other reason has one
    reason = losing(line, match) if hint.reason is Reason.AVOIDS else _threat(hint, line, match)
    return f"{column} " + keeps + ". " + reason


def result(verdict: Verdict) -> str:
    """`wins in 5 discs`, counting both sides' discs and this one; or `holds the draw`."""
    if not verdict.result:
        return "holds the draw"
    verb = "wins" if verdict.result > 0 else "loses"
    discs = discs_to_end(verdict)
    return "wins now" if discs == 1 else f"{verb} in {discs} discs"


def gives(verdict: Verdict, match: Match, mover: Side) -> Words:
    """`gives you a win in 5 discs`, or `lets Easy win in 4 discs`; or `only draws`."""
    if not verdict.result:
        return words("only draws")
    if verdict.result < 0:
        return _lets_win(match, mover.other, discs_to_end(verdict))
    return _gives_a_win(match, mover, discs_to_end(verdict))


def _gives_a_win(match: Match, winner: Side, discs: int) -> Words:
    if discs == 1:
        return about(match, winner, "gives {who} four in a row")
    return about(match, winner, f"gives {{who}} a win in {discs} discs")


def _lets_win(match: Match, winner: Side, discs: int) -> Words:
    return about(match, winner, f"lets {{who}} win in {discs} discs")


def winning(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that wins for its owner."""
    claim = f"Column {line.column} " + _gives_a_win(match, line.winner, len(line.moves)) + "."
    if len(line.moves) == 1:
        return claim
    if caught := line.bind:
        return claim + " After it, " + ideas.no_way_out(caught, match, line.winner) + "."
    return claim + _ending(line, match)


def losing(line: Line, match: Match) -> Words:
    """Whole sentences about the first disc of a line that loses for its owner."""
    winner = name(match, line.winner)
    if line.slip:
        slip = _NO_BLOCK if line.needed_a_block else _SLIPS[line.slip]
        return fill(slip, column=line.column, winner=winner, target=line.cell[0])
    claim = f"Column {line.column} " + _lets_win(match, line.winner, len(line.moves)) + "."
    return claim + how_it_loses(line, match)


def how_it_loses(line: Line, match: Match) -> Words:
    """A further sentence on a first disc that loses, though not at once, if there is one."""
    if caught := line.bind:
        answer = about(match, line.winner, f" Once {{who:answers}} in column {line.moves[1]}, ")
        return answer + ideas.no_way_out(caught, match, line.winner) + "."
    return _ending(line, match)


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
        lines.append(f"{name(match, side)} would win in {ideas.place(cell)}: {reach}.")
    return lines


def hint_aloud(hint: Hint) -> str:
    """What the board would draw for it."""
    if hint.plan:
        return sentences.open_lines(hint.habit.counts) if hint.habit else ""
    if hint.line and hint.line.is_short and len(hint.line.moves) > 1:
        return sentences.discs_in_order(hint.line.moves)
    return ""


def _ending(line: Line, match: Match) -> Words:
    """A further sentence, which is true of this line and perhaps not of other defences."""
    if not line.tactic:
        return Words()
    if line.is_short:
        return " With best play, " + ideas.shown(line.tactic.idea, match, line.winner) + "."
    return " " + ideas.ahead(line.tactic.idea, match, line.winner) + "."


def _threat(hint: Hint, line: Line, match: Match) -> Words:
    threat = about(match, line.winner, f"{{who:'s}} threat in column {line.cell[0]}")
    if line.column == hint.column:
        if line.makes_its_threat:
            return words(f"It makes a threat in column {line.cell[0]} that can decide the game.")
        return threat + " can decide the game."
    if line.winner is hint.position.turn:
        return f"So does column {line.column}, and then " + threat + " can decide the game."
    return f"After column {line.column} instead, " + threat + " can win the game."


def _lost(hint: Hint, match: Match) -> Words:
    position = hint.position
    line = hint.line
    column = f"Column {hint.column}"

    def said(template: str) -> Words:
        return about(match, position.turn, template)

    lost = plan.is_lost(hint, match)
    if hint.reason is Reason.FORCED:
        return lost + f" {column} is the only legal one."
    if hint.reason is Reason.BLOCKS and hint.verdict.moves == 1:
        return lost + said(f" Even after a block in column {hint.column}, {{other:makes}} four.")
    if hint.reason is Reason.BLOCKS:
        return lost + said(f" {column} at least blocks {{other:'s}} three.")
    assert line  # any other reason has one
    if caught := bind(position):
        return lost + " " + ideas.no_way_out(caught.ending_on(line.cell), match, line.winner) + "."
    if hint.reason is Reason.THREAT:
        return lost + f" {_longest(hint)} " + _threat(hint, line, match)
    fights_on = f"{{who:is}} losing, but can fight on in column {hint.column}. "
    if hint.verdict.moves <= IN_SIGHT:
        discs = discs_to_end(hint.verdict)
        fights_on = f"Even after column {hint.column}, {{other:wins}} within {discs} discs. "
    return said(fights_on) + losing(line, match)


def _longest(hint: Hint) -> str:
    if len(hint.best) == len(hint.verdicts):
        return f"Every column {result(hint.verdict)}."
    if len(hint.best) > 1:
        return f"Columns {listed(hint.best, 'and')} hold out longest."
    return f"Column {hint.column} holds out longest."
