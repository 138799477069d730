"""The player's record, games, settings and puzzles. Only this package touches their files."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime

from hillfour.core.match import Match
from hillfour.core.record import Tally
from hillfour.core.rules import GAMES, Rules
from hillfour.store import formats
from hillfour.store.folder import LOCK_PATIENCE, Busy, Folder
from hillfour.store.formats import PastGame, Settings
from hillfour.store.jsonfile import Data

PAGE = 100
"""Past games to a file, so that adding one costs the same however many there are."""
REMEMBERED = 1000
"""How many finished games the record knows by id, so as to count each once."""
BRIEFLY = 0.1
"""How long to wait for the lock when a later save can make up for this one."""

Record = dict[tuple[Rules, str], Tally]

_RECORD = "record.json", formats.mend_record
_GAME = "game.json", formats.mend_game
_SETTINGS = "settings.json", formats.mend_settings
_PUZZLES = "puzzles.json", formats.mend_puzzles


class Store:
    """Trouble with the files is a warning, and what could not be saved is tried again next time."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._folder = Folder(warn)
        self._results: list[PastGame] = []
        self._edits: dict[str, Callable[[], None]] = {}
        self._solved: dict[Rules, set[str]] = {rules: set() for rules in GAMES.values()}

    def last_match(self) -> Match | None:
        """The game as it was left, finished or not. None on the first run."""
        data = self._folder.read(*_GAME)
        return formats.match_in(data) if data else None

    def keep(self, match: Match) -> None:
        """Save the game as it stands, and count it if it has just ended."""
        if match.position.discs and not match.id:
            match.id = os.urandom(6).hex()
        ended = match.counts and match.result is not None
        if ended:
            match.counts = False
            self._results.append(PastGame(datetime.now().astimezone(), replace(match)))
        saved = formats.match_data(match)
        self._edit("game", _GAME, lambda data: data.update(saved), wait=ended)

    def record(self) -> Record:
        data = self._folder.read(*_RECORD)
        for game in self._results:
            _count(data, game.match)
        return {
            (rules, opponent): formats.tally_in(data, rules, opponent)
            for rules in GAMES.values()
            for opponent in rules.opponents
        }

    def reset_record(self) -> bool:
        """Zero every tally, and nothing else. False if that could not be saved."""
        self.flush()
        try:
            with self._folder.editing(*_RECORD) as data:
                for rules in GAMES.values():
                    for opponent in data.get(rules.name, {}).keys() & rules.opponents:
                        formats.put_tally(data, rules, opponent, Tally())
        except OSError as error:
            self._folder.cannot_save(error)
            return False
        return True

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

    def flush(self, patience: float = LOCK_PATIENCE, last_chance: bool = True) -> None:
        """Write whatever is waiting. Each step may safely be done twice."""
        if not self._results and not self._edits:
            return
        try:
            with self._folder.locked(patience):
                while self._results:
                    self._write_result(self._results[0])
                    del self._results[0]
                for topic, edit in list(self._edits.items()):
                    edit()
                    del self._edits[topic]
        except OSError as error:
            if last_chance or not isinstance(error, Busy):
                self._folder.cannot_save(error)

    def _edit(
        self,
        topic: str,
        file: tuple[str, formats.Mend],
        change: Callable[[Data], None],
        wait: bool = False,
    ) -> None:
        def edit() -> None:
            with self._folder.editing(*file) as data:
                change(data)

        self._edits[topic] = edit
        self.flush(LOCK_PATIENCE if wait else BRIEFLY, last_chance=wait)

    def _write_result(self, game: PastGame) -> None:
        # The page goes first: after a kill between the two, the game is still uncounted, and
        # finishing it again replaces its entry.
        with self._folder.editing(*_RECORD) as record:
            if not _count(record, game.match):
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


def _others(page: Data, game: PastGame) -> list[Data]:
    return [other for other in page.get("games", []) if other.get("id") != game.match.id]


def _page_name(page: int) -> str:
    return f"games/{page:06}.json"
