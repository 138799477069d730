"""The line over the board: the running score, or the name of what is on show."""

from collections.abc import Sequence

from hillfour.core.match import Match
from hillfour.page import sentences
from hillfour.page.page import Page, Rated, Scoreboard
from hillfour.page.text import Run, Text
from hillfour.ui.render.palette import DISCS, SIDE_INKS

NARROW = 60


def banner(page: Page, width: int) -> Text:
    """Its parts come in order of importance, since a narrow window drops the last."""
    if page.scoreboard:
        return _score(page.scoreboard, page.match, width)
    line = [Run(page.heading, bold=True), *_after_dots(page.place)]
    if page.is_solved:
        line.append(Run(" ✓ solved", "good"))
    return line


def _score(scoreboard: Scoreboard, match: Match, width: int) -> Text:
    tally = scoreboard.tally
    your_name, their_name = sentences.players(match)
    you = match.you
    them = 1 - you
    rated_ink = "bad" if scoreboard.rated is Rated.IF_LOST else "soft"
    return [
        Run(f"{DISCS[you]} ", f"{SIDE_INKS[you]} disc"),
        Run(f"{your_name} {tally.wins}", SIDE_INKS[you], bold=True),
        Run(" – ", "soft"),
        Run(f"{tally.losses} {their_name}", SIDE_INKS[them], bold=True),
        Run(f" {DISCS[them]}", f"{SIDE_INKS[them]} disc"),
        Run(f"  {sentences.RATED[scoreboard.rated]}", rated_ink),
        *_after_dots(_more_scores(scoreboard, match, width)),
    ]


def _more_scores(scoreboard: Scoreboard, match: Match, width: int) -> list[str]:
    draws = sentences.draws(scoreboard.tally)
    sitting = scoreboard.this_sitting
    if match.tag:
        return [match.tag, draws]
    if not sitting:
        return [draws]
    if width < NARROW:
        return [f"now {sitting.wins}–{sitting.losses}"]
    return [draws, f"this sitting {sitting.wins} – {sitting.losses}"]


def _after_dots(parts: Sequence[str]) -> list[Run]:
    return [Run(f" · {part}", "soft") for part in parts if part]
