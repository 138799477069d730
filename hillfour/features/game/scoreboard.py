"""The page of the game in play."""

from dataclasses import replace

from hillfour.session.session import Session, Stake
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.page import Marks, Page
from hillfour.ui.render.palette import DISCS, SIDE_INKS
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, words

NARROW = 60


def page(session: Session, marks: Marks, width: int) -> Page:
    match, hints = session.match, session.hints
    onward = "n for your game" if session.parked else "n for a new game"
    advice = ["v to review", onward] if match.result else []
    banner, status = _banner(session, width), game.status(match)
    plain = Page(game.title(match), banner, match, marks, status, _note(session), advice)
    if not match.two_player:
        plain = replace(plain, ratings=_ratings(session))
    if session.players_turn and (hints.asked or hints.overlay):
        return _with_help(plain, session)
    return plain


def _ratings(session: Session) -> list[tuple[str, str]]:
    (you, them), (yours, theirs) = game.players(session.match), session.ratings
    perfect = session.match.opponent == "perfect"
    return [(you, str(yours)), (them, game.NEVER_ERRS if perfect else str(theirs))]


def _note(session: Session) -> Words:
    if session.just_assisted:
        return words(game.ASSISTED, Tone.BAD)
    if session.offers_lesson:
        return words(game.OFFER, Tone.QUIET)
    if session.match.by_message and (to_do := game.by_message(session.match)):
        return to_do
    if session.can_bring_back:
        return words(game.PUT_AWAY, Tone.QUIET)
    return game.after_the_game(session, "m, Opponent")


def _with_help(page: Page, session: Session) -> Page:
    from hillfour.ui.render.coach import hint_marks  # these load the solver
    from hillfour.ui.words.coaching import coach

    match, hints = session.match, session.hints
    cost = words(game.ASSISTED, Tone.BAD) if session.just_assisted else Words()
    if session.just_assisted_another and not cost:
        cost = words(game.ASSISTED_ANOTHER, Tone.BAD)
    page = replace(page, marks=hint_marks(page.marks, match.position, hints), note=Words())
    if hints.overlay:
        lead = f"{cost} " if cost else ""
        return replace(page, legends=[lead + legend for legend in coach.LEGENDS])
    said = coach.hint_sentence(hints.hint, match) if hints.hint else words(coach.WORKING)
    return replace(page, coach=[cost, said] if cost else [said])


def _banner(session: Session, width: int) -> Text:
    """In order of importance, since a narrow window drops the last parts."""
    tally, (mine, theirs) = session.tally, game.players(session.match)
    stake_ink = "bad" if session.stake is Stake.LOSS_ONLY else "soft"
    you, them = session.match.you, 1 - session.match.you
    return [
        Run(f"{DISCS[you]} ", f"{SIDE_INKS[you]} disc"),
        Run(f"{mine} {tally.wins}", SIDE_INKS[you], bold=True),
        Run(" – ", "soft"),
        Run(f"{tally.losses} {theirs}", SIDE_INKS[them], bold=True),
        Run(f" {DISCS[them]}", f"{SIDE_INKS[them]} disc"),
        Run(f"  {game.STAKES[session.stake]}", stake_ink),
        *(Run(f" · {part}", "soft") for part in _more_scores(session, width) if part),
    ]


def _more_scores(session: Session, width: int) -> list[str]:
    if session.match.tag:
        return [session.match.tag, game.draws(session.tally)]
    draws, sitting = game.draws(session.tally), session.score_this_run
    if not sitting:
        return [draws]
    if width < NARROW:
        return [f"now {sitting.wins}–{sitting.losses}"]
    return [draws, f"this sitting {sitting.wins} – {sitting.losses}"]
