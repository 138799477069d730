"""What is kept between sittings, and the thread that saves it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import datetime

from hillfour.core.discarded import MOST_DISCARDED, Discarded
from hillfour.core.match import Match
from hillfour.core.progress import ReviewedGame
from hillfour.core.rating import Rating
from hillfour.core.record import DatedGame, Record
from hillfour.core.rules import Rules
from hillfour.core.settings import Settings
from hillfour.core.study import Study
from hillfour.store.files import Store


class Profile:
    """A change shows at once, and reaches the disk after `save`. `close` waits for that."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.store = Store(warn)
        """Only `session/` may use it."""
        self._settings: Settings | None = None
        self._due = threading.Event()
        self._saver: threading.Thread | None = None

    @property
    def unsaved(self) -> bool:
        return self.store.unsaved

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
        self.store.flush()
        return not self.unsaved

    @property
    def settings(self) -> Settings:
        self._settings = self._settings or self.store.settings()
        return self._settings

    def change_settings(self, settings: Settings) -> None:
        self.store.change_settings(self.settings, settings)
        self._settings = settings

    def record(self) -> Record:
        return self.store.record()

    def rating(self, rules: Rules) -> Rating:
        return self.store.rating(rules)

    def reset_record(self) -> None:
        self.store.reset_record()

    def add_result(self, match: Match) -> None:
        self.store.keep_result(_now(match))

    def keep(self, match: Match, replaces: Match) -> None:
        self.store.keep(_now(match), replaces)

    def mark_assisted(self, match: Match) -> None:
        self.store.mark_assisted(match)

    def unfinished(self) -> list[DatedGame]:
        """Newest first, the game in play among them."""
        return self.store.unfinished()

    def past_games(self) -> Iterator[DatedGame]:
        """Newest first, read only as far as they are asked for."""
        return self.store.past_games()

    def studies(self) -> list[Study]:
        """Newest first."""
        return self.store.studies()

    def name_study(self, study: Study, name: str) -> None:
        study.name = name
        self.store.edit_study(study, study.date, lambda stored: setattr(stored, "name", name))

    def discarded(self) -> list[Discarded]:
        """Newest first."""
        return self.store.discarded()[:MOST_DISCARDED]

    def solved(self, rules: Rules) -> set[str]:
        """The move strings of the puzzles solved."""
        return self.store.solved(rules)

    def gone_over(self, rules: Rules) -> list[ReviewedGame]:
        """Those of this game that have been gone over for faults, oldest first."""
        return [game for game in self.store.gone_over() if game.game == rules.name]

    def snapshot(self) -> AbstractContextManager[None]:
        """For a block that asks many questions and changes nothing."""
        return self.store.snapshot()

    def lessons_taken(self) -> set[str]:
        return self.store.lessons()

    def _keep_saving(self) -> None:
        while self._due.wait():
            self._due.clear()
            self.store.flush()


def _now(match: Match) -> DatedGame:
    return DatedGame(datetime.now().astimezone(), match)
