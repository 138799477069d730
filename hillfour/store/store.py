"""Reads the player's files, and holds changes to them until they are flushed."""

import os
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from hillfour.core.match import Match
from hillfour.core.record import PastGame, Record, Tally
from hillfour.core.rules import GAMES, Rules
from hillfour.core.settings import Settings
from hillfour.store import formats
from hillfour.store.folder import LOCK_PATIENCE, Folder
from hillfour.store.jsonfile import Data

PAGE = 100
"""Past games to a file, so that adding one costs the same however many there are."""
REMEMBERED = 1000
"""How many finished games the record knows by id, so as to count each once."""

_RECORD = "record.json", formats.mend_record
_GAME = "game.json", formats.mend_game
_SETTINGS = "settings.json", formats.mend_settings
_PUZZLES = "puzzles.json", formats.mend_puzzles


class Store:
    """A `keep` touches no file, and `flush` may run in another thread.

    Trouble with the files is a warning, and what could not be saved is tried again next time.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._folder = Folder(warn)
        self._results: list[PastGame | None] = []
        """In order; None is a reset."""
        self._edits: dict[str, Callable[[], None]] = {}
        self._flushing = threading.Lock()
        self._solved: dict[Rules, set[str]] = {rules: set() for rules in GAMES.values()}

    def last_match(self) -> Match | None:
        """The game as it was left, finished or not. None on the first run."""
        data = self._folder.read(*_GAME)
        return formats.match_in(data) if data else None

    def keep(self, match: Match) -> None:
        saved = formats.match_data(match)
        self._edit("game", _GAME, lambda data: data.update(saved))

    def keep_result(self, game: PastGame) -> None:
        self._results.append(game)

    def record(self) -> Record:
        waiting = list(self._results)  # before the read: one written meanwhile is known by its id
        data = self._folder.read(*_RECORD)
        for game in waiting:
            _count(data, game.match) if game else _reset(data)
        return {
            (rules, opponent): formats.tally_in(data, rules, opponent)
            for rules in GAMES.values()
            for opponent in rules.opponents
        }

    def reset_record(self) -> None:
        """Zero every tally, and nothing else."""
        self._results.append(None)

    @property
    def unsaved(self) -> bool:
        return bool(self._results or self._edits)

    def pages(self) -> list[int]:
        """The numbers of the pages of past games, oldest first."""
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self._folder.path("games"))  # noqa: PTH208 (a Path each is slow)
        return sorted(map(int, re.findall(r"(?m)^([0-9]{6})\.json$", "\n".join(names))))

    def past_games(self, page: int) -> list[PastGame]:
        data = self._folder.read(_page_name(page), formats.mend_page)
        return [formats.past_game_in(game) for game in data.get("games", [])]

    def settings(self) -> Settings:
        return formats.settings_in(self._folder.read(*_SETTINGS))

    def keep_settings(self, settings: Settings) -> None:
        self._edit("settings", _SETTINGS, lambda data: data.update(asdict(settings)))

    def solved(self, rules: Rules) -> set[str]:
        """The move strings of the puzzles solved."""
        return self._solved[rules].union(self._folder.read(*_PUZZLES).get(rules.name, []))

    def keep_solved(self, rules: Rules, moves: str) -> None:
        def add(data: Data) -> None:
            data[rules.name] = sorted(self._solved[rules].union(data.get(rules.name, [])))

        self._solved[rules].add(moves)
        self._edit(f"{rules.name} puzzles", _PUZZLES, add)

    def flush(self, patience: float = LOCK_PATIENCE) -> None:
        """Write whatever is waiting. Each step may safely be done twice."""
        if not self.unsaved and not self._flushing.locked():
            return
        try:
            with self._flushing, self._folder.locked(patience):
                while self._results:
                    self._write_result(self._results[0])
                    del self._results[0]
                for topic in list(self._edits):
                    edit = self._edits.pop(topic)
                    try:
                        edit()
                    except OSError:
                        self._edits.setdefault(topic, edit)
                        raise
        except OSError as error:
            self._folder.cannot_save(error)

    def _edit(
        self, topic: str, file: tuple[str, formats.Mend], change: Callable[[Data], None]
    ) -> None:
        def edit() -> None:
            with self._folder.editing(*file) as data:
                change(data)

        self._edits[topic] = edit

    def _write_result(self, game: PastGame | None) -> None:
        # The page goes first: after a kill between the two, the game is still uncounted, and
        # finishing it again replaces its entry.
        with self._folder.editing(*_RECORD) as record:
            if game is None:
                _reset(record)
            if game is None or not _count(record, game.match):
                return
            page, mend = max(self.pages(), default=1), formats.mend_page_shape
            if len(_others(self._folder.read(_page_name(page), mend), game)) >= PAGE:
                page += 1
            with self._folder.editing(_page_name(page), mend) as data:
                data["games"] = [*_others(data, game), formats.past_game_data(game)]


def _count(record: Data, match: Match) -> bool:
    """Add a finished game to the record's data, unless it is there already."""
    counted = record.get("counted", [])
    if match.result is None or match.id in counted:
        return False
    tally = formats.tally_in(record, match.rules, match.opponent)
    formats.put_tally(
        record, match.rules, match.opponent, tally.after(match.result, match.assisted)
    )
    record["counted"] = [*counted, match.id][-REMEMBERED:]
    return True


def _reset(record: Data) -> None:
    for rules in GAMES.values():
        for opponent in record.get(rules.name, {}).keys() & rules.opponents:
            formats.put_tally(record, rules, opponent, Tally())


def _others(page: Data, game: PastGame) -> list[Data]:
    return [other for other in page.get("games", []) if other.get("id") != game.match.id]


def _page_name(page: int) -> str:
    return f"games/{page:06}.json"
