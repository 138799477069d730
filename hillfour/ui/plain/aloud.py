"""What the full screen would draw, as it would be read aloud."""

import re
from collections.abc import Sequence

from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import listed
from hillfour.page import sentences
from hillfour.page.page import ODD_ROWS, Page, Scoreboard
from hillfour.page.text import about
from hillfour.stack.boxes import Row

_NO_LIGHT_CELL = "No cell is light."


def board(match: Match) -> list[str]:
    position = match.position
    lines = []
    for column, room in enumerate(match.rules.heights, 1):
        owners = (position.owner((column, row + 1)) for row in range(room))
        discs = [_whose(match, owner) for owner in owners if owner]
        left = f"room for {room - len(discs)}" if len(discs) < room else "full"
        stack = f", from the floor: {', '.join(discs)};" if discs else ": empty;"
        lines.append(f"Column {column}{stack} {left}.")
    if cell := position.last_cell:
        place = f"column {cell[0]}, row {cell[1]}"
        lines.append(str(about(match, position.turn.other, f"{{who}} played last, in {place}.")))
    return lines


def _whose(match: Match, side: Side) -> str:
    """One word, since a column lists up to seven."""
    if match.player is None:
        return match.colour(side)
    return "yours" if side is match.player else "theirs"


def moves(match: Match) -> str:
    return f"Moves so far: {' '.join(match.position.moves) or 'none'}"


def landing(match: Match) -> str:
    column, row = match.position.last_cell or (0, 0)
    return str(about(match, match.position.turn.other, f"{{who:plays}} column {column}, row {row}"))


def fours(match: Match) -> list[str]:
    outcome = match.position.outcome
    lines = []
    for four in outcome.lines if outcome else ():
        cells = [f"column {column} row {row}" for column, row in four]
        lines.append(f"Four in a row: {listed(cells, 'and')}")
    return lines


def introduction(match: Match, scoreboard: Scoreboard) -> list[str]:
    lines = [f"{match.rules.title}. {_players(match, scoreboard)}.", score(match, scoreboard)]
    if match.position.moves:
        lines.append(moves(match))
    return lines


def _players(match: Match, scoreboard: Scoreboard) -> str:
    if match.hotseat:
        return "Two players"
    opponent = "a friend by message" if match.by_message else match.opponent
    if match.tag:
        opponent += f" in the game {match.tag}"
    colour = match.rules.colours[match.you]
    return f"You are {colour}, against {opponent}, {sentences.RATED[scoreboard.rated]}"


def score(match: Match, scoreboard: Scoreboard) -> str:
    you, them = sentences.players(match)
    tally = scoreboard.tally
    said = f"Score: {you} {tally.wins}, {them} {tally.losses}"
    if tally.draws:
        said += f", {sentences.draws(tally)}"
    if sitting := scoreboard.this_sitting:
        said += f"; this sitting: {you} {sitting.wins}, {them} {sitting.losses}"
    return said


def marks(page: Page) -> list[str]:
    """The light cells, the digits in the cells, and the order of a line's discs."""
    position = page.match.position
    drawn = page.marks
    lines = []
    if drawn.light:
        light = [c for c in position.legal_columns if position.landing(c) in drawn.light]
        lines.append(f"Light cells: column {listed(light, 'and')}." if light else _NO_LIGHT_CELL)
    if drawn.counts and drawn.digits != ODD_ROWS:
        lines.append(sentences.open_lines({cell[0]: n for cell, n in drawn.counts.items()}))
    if len(drawn.line) > 1 and not drawn.line_is_in_the_words:
        lines.append(sentences.discs_in_order(column for column, _ in drawn.line))
    return lines


def findings(page: Page) -> list[str]:
    """The overlay's verdicts, and the best play that there is to step through."""
    if not page.verdicts and not page.best_play:
        return []
    from hillfour.page.coaching import best_play, coach  # these load the solver

    if page.verdicts:
        return coach.overlay(page.match, page.verdicts)
    if len(page.best_play) == 1:
        said = best_play.disc_by_disc(page.best_play[0], page.match)
    else:
        said = [best_play.in_brief(line, page.match) for line in page.best_play]
    return [sentence.aloud for sentence in said]


def numbered(rows: Sequence[Row]) -> list[str]:
    lines = []
    heading = ""
    for number, row in enumerate(rows, 1):
        if row.heading and row.heading != heading:
            heading = row.heading
            lines.append(f"{heading}:")
        label = re.sub(" +", " ", row.in_full or row.label).lstrip()  # without its columns
        line = f"{number}. {label}"
        if row.game:
            line += f": {row.game.position.moves or '-'}"
        elif row.detail:
            line += f": {row.detail.strip()}"
        if row.done:
            line += " (done)"
        lines.append(line)
    return lines
