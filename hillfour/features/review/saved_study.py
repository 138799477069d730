"""The study on the analysis board, which is saved as the player goes."""

from collections.abc import Callable
from datetime import datetime

from hillfour.core.match import Match
from hillfour.core.study import LONGEST_NOTE, MOST_DISCS, MOST_NOTES, MOST_STUDIES, Study
from hillfour.stack.offers import within_limit
from hillfour.store.profile import Profile


class SavedStudy:
    """Nothing is stored until the first change, so merely looking at a game makes no study."""

    def __init__(self, game: Match, profile: Profile, warn: Callable[[str], object]) -> None:
        """`warn` is told of any limit that a change meets."""
        self._studies = profile.studies
        self._warn = warn
        stored = self._studies.of(game)
        self._is_stored = stored is not None
        self.study = stored or Study(game)
        if self.study.game.position.moves != game.position.moves:  # the game has gone on since
            self.study.left_at = None
        self.study.game = game
        self.study.add(game.position.moves)

    def add(self, moves: str) -> bool:
        """False if there is no room for this line."""
        new = len(moves) + 1 - len(self.study.path(moves))
        if new and self.study.discs + new > MOST_DISCS:
            self._warn(f"A study holds {MOST_DISCS:,} discs: delete a variation first")
            return False
        if new:
            self.edit(lambda study: study.add(moves))
        return True

    def write_note(self, moves: str, note: str) -> None:
        notes = self.study.notes
        note = within_limit("note", note, LONGEST_NOTE)
        if note and moves not in notes and len(notes) >= MOST_NOTES:
            self._warn(f"A study holds {MOST_NOTES} notes: remove one first")
        elif note != notes.get(moves, ""):
            self.edit(lambda study: study.write_note(moves, note))

    def edit(self, change: Callable[[Study], object]) -> None:
        change(self.study)
        if self._is_stored or self._studies.are_fewer_than(MOST_STUDIES):
            self._studies.edit(self.study, datetime.now().astimezone(), change)
            self._is_stored = True
        else:
            self._warn(f"This is not saved: you have {MOST_STUDIES} studies. Discard one first")

    def visit(self, line: str, at: int) -> None:
        if self._is_stored and self.study.left_at != (line, at):
            self._studies.visit(self.study.game, line, at)
            self.study.left_at = line, at
