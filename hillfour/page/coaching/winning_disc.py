"""The disc that made a win, in the same words on the card and in the review."""

from dataclasses import replace

from hillfour.ai.coach.winning_disc import winning_disc
from hillfour.core.match import Match
from hillfour.core.words import spelled
from hillfour.page.page import Marks
from hillfour.page.text import Words, about, by_key


def what_won_it(game: Match) -> Words:
    """Empty unless the game ended in a four."""
    disc = winning_disc(game.position)
    if disc is None:
        return Words()
    did = "made the winning three"
    if disc.trap and disc.trap.threats:
        did = f"set up {spelled(len(disc.trap.threats))} threats at once"
    elif disc.trap:
        did = "set up one threat on top of another"
    column = disc.cell[0]
    # With no star to point it out, it needs its number.
    place = by_key(f" in column {column}", f" {disc.after.discs}, in column {column},")
    said = f"{{who:'s}} disc{{place}} {did}."
    return by_key("★ ") + about(game, disc.after.turn.other, said, place=place)


def with_its_star(marks: Marks, game: Match) -> Marks:
    disc = winning_disc(game.position)
    return replace(marks, starred=disc.cell) if disc else marks
