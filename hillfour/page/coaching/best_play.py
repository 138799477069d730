"""Best play, told disc by disc."""

from hillfour.ai.coach.claims import bind
from hillfour.ai.coach.line import SHORT, Line
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.words import named_columns
from hillfour.page.coaching import ideas
from hillfour.page.text import Words, about, words

LONGEST_PUZZLE = 11
"""In discs."""


def last_disc(after: Position, match: Match) -> Words:
    """Why it was forced, and what it threatens. It is empty for a disc that does neither."""
    before = after.history()[-2]
    if after.outcome and after.outcome.winner:
        return about(match, before.turn, "{who:makes} four.")
    if after.outcome:
        return words("It is a draw.")
    if len(before.legal_columns) > 1 and (caught := bind(before)):
        return ideas.no_way_out(caught, match, after.turn) + "."
    said = " ".join(filter(None, [_why_forced(before, after), _effect(before, after)]))
    return about(match, before.turn, said)


def plays(after: Position, match: Match) -> Words:
    return about(match, after.turn.other, f"{{who:plays}} {after.last_column}")


def outcome(line: Line, match: Match) -> Words:
    after = about(match, line.start.turn, f"If {{who:plays}} column {line.column}, best play ")
    if not line.end.outcome:  # it was cut short there, so as to give nothing away
        return after + "comes to a position that you have open."
    if not line.four:
        return after + "draws."
    return after + about(match, line.winner, f"ends with {{who:'s}} four on disc {line.end.discs}.")


def in_brief(line: Line, match: Match) -> Words:
    """How it ends and how it starts, for where there is no board to step through."""
    return outcome(line, match) + f" It {'goes' if line.is_short else 'starts'} {_columns(line)}."


def disc_by_disc(line: Line, match: Match) -> list[Words]:
    if len(line.moves) > LONGEST_PUZZLE:
        return [in_brief(line, match)]
    return [plays(after, match) + ". " + last_disc(after, match) for after in line.positions[1:]]


def _columns(line: Line) -> str:
    return ", ".join(line.moves[:SHORT])


def _why_forced(before: Position, after: Position) -> str:
    column = int(after.moves[-1])
    is_a_block = before.landing(column) in before.winning_cells(after.turn)
    if len(before.legal_columns) == 1:
        return "It is the only legal column."
    if before.safe_columns() == (column,):
        return "{who:has} to block." if is_a_block else "Any other column lets {other} make four."
    return "It blocks {other:'s} three." if is_a_block else ""


def _effect(before: Position, after: Position) -> str:
    if after.winning_columns():
        return "Now {other} can make four."
    made = set(after.winning_cells(before.turn)) - set(before.winning_cells(before.turn))
    if not made:
        return "{other:gets} the free move." if after.is_free else ""
    columns = sorted({column for column, _ in made})
    threats = "threats" if len(made) > 1 else "a threat"
    return f"It gives {{who}} {threats} in {named_columns(columns, 'and')}."
