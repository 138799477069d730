"""The page of the game in play."""

from dataclasses import replace

from hillfour.features.game.in_play import Rated, Session
from hillfour.page import sentences
from hillfour.page.page import Marks, Page
from hillfour.page.text import Run, Text, Tone, Words, words
from hillfour.ui.render.palette import DISCS, SIDE_INKS

NARROW = 60


def page(session: Session, marks: Marks, width: int) -> Page:
    match, hints = session.match, session.hints
    onward = "n for your game" if session.parked else "n for a new game"
    advice = ["v to review", onward] if match.result else []
    banner, status = _banner(session, width), sentences.status(match)
    plain = Page(sentences.title(match), banner, match, marks, status, _note(session), advice)
    if not match.two_player:
        plain = replace(plain, ratings=_ratings(session))
    if session.players_turn and (hints.asked or hints.overlay):
        return _with_help(plain, session)
    return plain


def _ratings(session: Session) -> list[tuple[str, str]]:
    (you, them), (yours, theirs) = sentences.players(session.match), session.ratings
    perfect = session.match.opponent == "perfect"
    return [(you, str(yours)), (them, sentences.NEVER_ERRS if perfect else str(theirs))]


def _note(session: Session) -> Words:
    if session.just_assisted:
        return words(sentences.ASSISTED, Tone.BAD)
    if session.offers_lesson:
        return words(sentences.OFFER, Tone.QUIET)
    if session.match.by_message and (to_do := sentences.by_message(session.match)):
        return to_do
    if session.can_bring_back:
        return words(sentences.PUT_AWAY, Tone.QUIET)
    return sentences.after_the_game(session, "m, Opponent")


def _with_help(page: Page, session: Session) -> Page:
    from hillfour.page.coaching import coach
    from hillfour.page.coaching.marks import hint_marks  # these load the solver

    match, hints = session.match, session.hints
    cost = words(sentences.ASSISTED, Tone.BAD) if session.just_assisted else Words()
    if session.just_assisted_another and not cost:
        cost = words(sentences.ASSISTED_ANOTHER, Tone.BAD)
    page = replace(page, marks=hint_marks(page.marks, match.position, hints), note=Words())
    if hints.overlay:
        lead = f"{cost} " if cost else ""
        return replace(page, legends=[lead + legend for legend in coach.LEGENDS])
    said = coach.hint_sentence(hints.hint, match) if hints.hint else words(coach.WORKING)
    return replace(page, coach=[cost, said] if cost else [said])


def _banner(session: Session, width: int) -> Text:
    """In order of importance, since a narrow window drops the last parts."""
    tally, (mine, theirs) = session.tally, sentences.players(session.match)
    stake_ink = "bad" if session.rated is Rated.IF_LOST else "soft"
    you, them = session.match.you, 1 - session.match.you
    return [
        Run(f"{DISCS[you]} ", f"{SIDE_INKS[you]} disc"),
        Run(f"{mine} {tally.wins}", SIDE_INKS[you], bold=True),
        Run(" – ", "soft"),
        Run(f"{tally.losses} {theirs}", SIDE_INKS[them], bold=True),
        Run(f" {DISCS[them]}", f"{SIDE_INKS[them]} disc"),
        Run(f"  {sentences.STAKES[session.rated]}", stake_ink),
        *(Run(f" · {part}", "soft") for part in _more_scores(session, width) if part),
    ]


def _more_scores(session: Session, width: int) -> list[str]:
    if session.match.tag:
        return [session.match.tag, sentences.draws(session.tally)]
    draws, sitting = sentences.draws(session.tally), session.score_this_run
    if not sitting:
        return [draws]
    if width < NARROW:
        return [f"now {sitting.wins}–{sitting.losses}"]
    return [draws, f"this sitting {sitting.wins} – {sitting.losses}"]
