"""The page of the game in play."""

from dataclasses import replace

from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.remarks import after_the_game
from hillfour.page import sentences
from hillfour.page.page import STAR, Marks, Page, Rated
from hillfour.page.text import Run, Text, Tone, Words, words
from hillfour.ui.render.palette import DISCS, SIDE_INKS

NARROW = 60


def page(in_play: GameInPlay, marks: Marks, width: int) -> Page:
    match, hints = in_play.match, in_play.hints
    onward = "n for your game" if in_play.parked else "n for a new game"
    advice = ["v to review", onward] if match.result else []
    banner, status = _banner(in_play, width), sentences.status(match)
    plain = Page(sentences.title(match), banner, match, marks, status, _note(in_play), advice)
    if not match.two_player:
        plain = replace(plain, ratings=_ratings(in_play))
    if in_play.match.players_turn and (hints.asked or hints.overlay):
        return _with_help(plain, in_play)
    return plain


def _ratings(in_play: GameInPlay) -> list[tuple[str, str]]:
    (you, them), (yours, theirs) = (
        sentences.players(in_play.match),
        in_play.score.ratings(in_play.match),
    )
    perfect = in_play.match.opponent == "perfect"
    return [(you, str(yours)), (them, sentences.NEVER_ERRS if perfect else str(theirs))]


def _note(in_play: GameInPlay) -> Words:
    if in_play.just_assisted:
        return words(sentences.ASSISTED, Tone.BAD)
    if in_play.first_run and not in_play.match.position.discs and not in_play.match.assisted:
        return words(sentences.OFFER, Tone.QUIET)
    if in_play.match.by_message and (to_do := sentences.by_message(in_play.match)):
        return to_do
    if in_play.can_bring_back:
        return words(sentences.PUT_AWAY, Tone.QUIET)
    return after_the_game(in_play, "m, Opponent")


def _with_help(page: Page, in_play: GameInPlay) -> Page:
    from hillfour.page.coaching import coach
    from hillfour.page.coaching.marks import with_overlay, with_reason  # these load the solver

    match, hints = in_play.match, in_play.hints
    cost = words(sentences.ASSISTED, Tone.BAD) if in_play.just_assisted else Words()
    if in_play.just_assisted_another and not cost:
        cost = words(sentences.ASSISTED_ANOTHER, Tone.BAD)
    advised = [hints.hint.advised] if hints.hint else []
    if hints.overlay:
        marks = with_overlay(page.marks, match.position, hints.verdicts, advised)
    else:
        marks = with_reason(replace(page.marks, labels=dict.fromkeys(advised, STAR)), hints.hint)
    page = replace(page, marks=marks, note=Words())
    if hints.overlay:
        lead = f"{cost} " if cost else ""
        return replace(page, legends=[lead + legend for legend in coach.LEGENDS])
    said = coach.hint_sentence(hints.hint, match) if hints.hint else words(coach.WORKING)
    return replace(page, coach=[cost, said] if cost else [said])


def _banner(in_play: GameInPlay, width: int) -> Text:
    """In order of importance, since a narrow window drops the last parts."""
    tally, (mine, theirs) = in_play.score.tally(in_play.match), sentences.players(in_play.match)
    stake_ink = "bad" if in_play.rated is Rated.IF_LOST else "soft"
    you, them = in_play.match.you, 1 - in_play.match.you
    return [
        Run(f"{DISCS[you]} ", f"{SIDE_INKS[you]} disc"),
        Run(f"{mine} {tally.wins}", SIDE_INKS[you], bold=True),
        Run(" – ", "soft"),
        Run(f"{tally.losses} {theirs}", SIDE_INKS[them], bold=True),
        Run(f" {DISCS[them]}", f"{SIDE_INKS[them]} disc"),
        Run(f"  {sentences.STAKES[in_play.rated]}", stake_ink),
        *(Run(f" · {part}", "soft") for part in _more_scores(in_play, width) if part),
    ]


def _more_scores(in_play: GameInPlay, width: int) -> list[str]:
    if in_play.match.tag:
        return [in_play.match.tag, sentences.draws(in_play.score.tally(in_play.match))]
    draws, sitting = (
        sentences.draws(in_play.score.tally(in_play.match)),
        in_play.score.this_sitting(in_play.match),
    )
    if not sitting:
        return [draws]
    if width < NARROW:
        return [f"now {sitting.wins}–{sitting.losses}"]
    return [draws, f"this sitting {sitting.wins} – {sitting.losses}"]
