"""The short answers to commands."""

from hillfour.core.notation import IllegalMove
from hillfour.features.game.message import News
from hillfour.features.games.descriptions import FULL
from hillfour.features.offers import Remark
from hillfour.features.review.open_study import Full
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, words

_SENTENCES = {
    Remark.NOTHING_TO_UNDO: "Nothing to undo",
    Remark.NOTHING_TO_REDO: "Nothing to redo",
    Remark.NOTHING_TO_RESIGN: "There is no game to resign",
    Remark.DECLINED: "Nothing has changed",
    Remark.NO_HINT_NOW: "The game is over: v reviews it",
    Remark.NO_REVIEW_YET: "The review opens when the game is over; until then, h gives a hint",
    Remark.BROUGHT_BACK: "What you discarded is back in Your games",
    Remark.NOT_AGREED: "That would give the position away: y agrees to it first",
    Remark.NOTHING_TO_PLAY: "Step back to the disc that you want to play again",
    Remark.NO_VARIATION: "There is no variation yet: drop a disc to start one",
    Remark.OWN_LINE: "This is the game's own line, which stays",
    Remark.LINE_DELETED: "Variation deleted: undo brings it back",
    Remark.NONE_DUE: "None of your own is due. A mistake against the computer becomes a puzzle"
    " here, and comes back until you have solved it cleanly twice.",
    Remark.BOARD_CLEARED: "Cleared: u brings the discs back",
    Remark.DISCS_KEPT: "The other game's discs are kept: g returns to them",
}


def remark(said: Remark | Full | News | IllegalMove | None) -> Words:
    if said is None:
        return Words()
    if isinstance(said, News):
        return game.news(said)
    if isinstance(said, Remark):
        return words(_SENTENCES[said], Tone.QUIET)
    if isinstance(said, Full):
        return words(FULL[said], Tone.BAD)
    return words(str(said), Tone.BAD).capitalized()
