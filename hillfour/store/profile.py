"""All that is kept of the player, and the thread that saves it."""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta

from hillfour.core.discarded import MOST_DISCARDED, Discardable, Discarded
from hillfour.core.progress import AbandonedCourse
from hillfour.core.rules import GAMES
from hillfour.core.study import Study
from hillfour.store.files import Files
from hillfour.store.formats import record
from hillfour.store.formats.progress import StoredProgress
from hillfour.store.formats.puzzles import StoredPuzzles
from hillfour.store.formats.settings import StoredSettings
from hillfour.store.formats.studies import StoredStudies
from hillfour.store.formats.summit import StoredSummit
from hillfour.store.formats.unfinished import StoredGames


class Profile:
    """A change shows at once, and reaches the disk after `save`. `close` waits for that."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._files = files = Files(warn)
        self.games = StoredGames(files)
        self.record = record.StoredRecord(files)
        self.settings = StoredSettings(files)
        self.puzzles = StoredPuzzles(files)
        self.progress = StoredProgress(files)
        self.studies = StoredStudies(files)
        self.summits = {rules: StoredSummit(files, rules) for rules in GAMES.values()}
        self._flushing = threading.Lock()
        self._due = threading.Event()
        self._saver: threading.Thread | None = None

    @property
    def unsaved(self) -> bool:
        return bool(self.record.endings or self._files.unsaved)

    def save(self) -> None:
        """Call after redrawing. It returns at once, whoever holds the lock."""
        if not self.unsaved:
            return
        self._due.set()
        if not self._saver:
            self._saver = threading.Thread(target=self._keep_saving, name="saver", daemon=True)
            self._saver.start()

    def close(self) -> bool:
        """False if something could not be saved."""
        self._flush()
        return not self.unsaved

    def discarded(self) -> list[Discarded]:
        """Newest first."""
        return self._all_discarded()[:MOST_DISCARDED]

    def discard(self, item: Discardable, now: datetime) -> None:
        earlier = self._all_discarded()
        # Even if the clock has gone back, this one is the newest, and so the last to be let go.
        when = max([now, *(one.when + timedelta(microseconds=1) for one in earlier[:1])])
        if isinstance(item, Study):
            self.studies.discard(item, when)
        elif isinstance(item, AbandonedCourse):
            self.summits[item.rules].discard(when)
        else:
            self.games.discard(item.match, when)
        for its_time, oldest in earlier[MOST_DISCARDED - 1 :]:
            if isinstance(oldest, Study):
                self.studies.forget(oldest, its_time)
            elif isinstance(oldest, AbandonedCourse):
                self.summits[oldest.rules].forget(its_time)
            else:
                self.games.forget(oldest.match)

    def restore(self, discarded: Discarded) -> None:
        when, item = discarded
        if isinstance(item, Study):
            self.studies.restore(item, when)
        elif isinstance(item, AbandonedCourse):
            self.summits[item.rules].restore(when)
        else:
            self.games.restore(item.match)

    def _all_discarded(self) -> list[Discarded]:
        found = self.games.discarded() + self.studies.discarded()
        for summit in self.summits.values():
            found += summit.discarded()
        return sorted(found, key=lambda one: one.when, reverse=True)

    def _keep_saving(self) -> None:
        while self._due.wait():
            self._due.clear()
            self._flush()

    def _flush(self) -> None:
        """A finished game is written to its page, then to the record, then to game.json.

        If the process is killed part way, game.json still has the game as unfinished, and
        finishing it again adds only what is missing.
        """
        with self._flushing:
            if not self.unsaved:
                return
            try:
                with self._files.folder.locked():
                    self.record.file_endings()
                    others = [file for file in self._files.unsaved if file != record.FILE]
                    for file in record.FILE, *others:
                        self._files.write(file)
            except OSError as error:
                self._files.folder.cannot_save(error)
