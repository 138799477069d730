"""Reads the player's files, and holds changes to them until they are flushed."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import date, datetime, timedelta
from functools import cached_property, partial
from itertools import chain, islice
from typing import TypeVar

from hillfour.core.discarded import MOST_DISCARDED, Discarded
from hillfour.core.match import Match
from hillfour.core.progress import Calendar, Exercise, OwnPuzzle, PuzzleTries, Results, ReviewedGame
from hillfour.core.rating import Rating
from hillfour.core.record import DatedGame, Record
from hillfour.core.rules import Rules
from hillfour.core.settings import Settings
from hillfour.core.study import Study
from hillfour.store.folder import Folder, cause_of
from hillfour.store.formats import (
    matches,
    past_games,
    puzzles,
    ratings,
    record,
    reviews,
    settings,
    studies,
    unfinished,
)
from hillfour.store.formats.studies import Edit
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File

T = TypeVar("T")
Change = Callable[[Data], object]
"""Edits a file's data in place. Applying it a second time must change nothing more, because a
read during a save may apply it to data that already has it."""


class Store:
    """Reads see a change at once. `flush` writes it to disk, and may run in another thread.

    If a file cannot be written there is a warning, the other files are still saved, and the next
    flush tries it again.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._folder = Folder(warn)
        self._changes: dict[File, list[Change]] = defaultdict(list)
        self._endings: list[DatedGame] = []
        self._flushing = threading.Lock()
        self._snapshot = threading.local()

    @property
    def unsaved(self) -> bool:
        return bool(self._endings) or any(list(self._changes.values()))

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """For a listing: in the block, this thread skims each file once, and changes nothing."""
        self._snapshot.kept = {}
        try:
            yield
        finally:
            del self._snapshot.kept

    def last_match(self) -> Match | None:
        """The game as it was left, finished or not. None on the first run."""
        data = self._read(unfinished.FILE, skim=True)
        if not data:
            return None
        return matches.game_in(data).match

    def unfinished(self) -> list[DatedGame]:
        return unfinished.unfinished(self._read(unfinished.FILE))

    def resumable(self) -> list[Match]:
        return unfinished.resumable(self._read(unfinished.FILE))

    def is_assisted(self, match: Match) -> bool:
        return unfinished.is_assisted(self._read(unfinished.FILE, skim=True), match)

    def keep(self, game: DatedGame, replaces: Match) -> None:
        """`replaces` is the game as this window last stored or read it."""
        self._change(unfinished.FILE, lambda d: unfinished.keep(d, game, replaces))

    def mark_assisted(self, match: Match) -> None:
        self._change(unfinished.FILE, lambda d: unfinished.mark_assisted(d, match))

    def discarded(self) -> list[Discarded]:
        """Games and studies, newest first."""
        found = unfinished.discarded(self._read(unfinished.FILE))
        for file in self._study_files():
            found += studies.discarded(self._read(file, skim=True))
        return sorted(found, key=lambda one: one.when, reverse=True)

    def discard(self, item: DatedGame | Study, now: datetime) -> None:
        earlier = self.discarded()
        # Even if the clock has gone back, this one is the newest, and so the last to be let go.
        when = max([now, *(one.when + timedelta(microseconds=1) for one in earlier[:1])])
        if isinstance(item, Study):
            self._change(studies.file_for(item.game), partial(studies.discard, when=when))
        else:
            self._change(unfinished.FILE, partial(unfinished.discard, match=item.match, when=when))
        for oldest in earlier[MOST_DISCARDED - 1 :]:
            self._forget(oldest)

    def restore(self, discarded: Discarded) -> None:
        when, item = discarded
        if isinstance(item, Study):
            self._change(studies.file_for(item.game), partial(studies.restore, when=when))
        else:
            self._change(unfinished.FILE, partial(unfinished.restore, match=item.match))

    def _forget(self, discarded: Discarded) -> None:
        when, item = discarded
        if isinstance(item, Study):
            self._change(studies.file_for(item.game), partial(studies.forget, when=when))
        else:
            self._change(unfinished.FILE, partial(unfinished.forget, match=item.match))

    def record(self) -> Record:
        return record.tallies(self._read(record.FILE))

    def rating(self, rules: Rules) -> Rating:
        return ratings.rating_in(self._rated(self._read(record.FILE))["ratings"], rules)

    def keep_result(self, game: DatedGame) -> None:
        """Add a finished game to the past games, and to the record if it is not yet counted."""
        self._endings.append(game)
        self._change(record.FILE, lambda data: record.count(self._rated(data), game.match))

    def reset_record(self) -> None:
        self._change(record.FILE, record.reset)

    def past_games(self) -> Iterator[DatedGame]:
        """Newest first, read only as far as they are asked for."""
        unsaved = [past_games.past_game_data(game) for game in self._endings]
        unfiled = self._read(record.FILE).get("unfiled", [])
        # During a save a game may be in two of these places. It is listed once.
        newest = {past_games.ending(game): game for game in [*unfiled, *unsaved]}
        filed = (
            g for g in past_games.newest_first(self._folder) if past_games.ending(g) not in newest
        )
        return map(past_games.past_game_in, chain(reversed(newest.values()), filed))

    def settings(self) -> Settings:
        return settings.settings_in(self._read(settings.FILE))

    def change_settings(self, before: Settings, after: Settings) -> None:
        self._change(settings.FILE, lambda data: settings.change(data, before, after))

    def solved(self, rules: Rules, cleanly: bool = False) -> set[str]:
        """The move strings of the puzzles solved."""
        return puzzles.solved(self._read(puzzles.FILE), rules, cleanly)

    def keep_solved(self, rules: Rules, moves: str, cleanly: bool = False) -> None:
        self._change(puzzles.FILE, lambda data: puzzles.add(data, rules, moves, cleanly))

    def results(self, rules: Rules) -> Results:
        return puzzles.results(self._read(puzzles.FILE), rules)

    def keep_trace(self, rules: Rules, moves: str, trace: PuzzleTries) -> None:
        self._change(puzzles.FILE, lambda data: puzzles.keep_trace(data, rules, moves, trace))

    def lessons(self) -> set[str]:
        """The keys of the lessons that have been finished."""
        return puzzles.lessons(self._read(puzzles.FILE))

    def keep_lesson(self, key: str) -> None:
        self._change(puzzles.FILE, lambda data: puzzles.add_lesson(data, key))

    def exercises(self, today: date) -> list[Exercise]:
        return puzzles.exercises(self._read(puzzles.FILE), today)

    def keep_exercise(self, today: date, exercise: Exercise) -> None:
        self._change(puzzles.FILE, lambda data: puzzles.add_exercise(data, today, exercise))

    def calendar(self) -> Calendar:
        return puzzles.calendar(self._read(puzzles.FILE))

    def keep_daily(self, day: date) -> None:
        self._change(puzzles.FILE, lambda data: puzzles.solve_daily(data, day))

    def gone_over(self) -> list[ReviewedGame]:
        """Oldest first."""
        return self._once("gone over", lambda: reviews.gone_over(self._read(reviews.FILE)))

    def keep_gone_over(self, game: ReviewedGame, found: list[OwnPuzzle]) -> None:
        self._change(reviews.FILE, lambda data: reviews.add(data, game, found))

    def forget_openings(self, ids: tuple[str, ...]) -> None:
        """The player has drilled the opening that they got wrong in these games."""
        self._change(reviews.FILE, lambda data: reviews.forget_openings(data, ids))

    def own_puzzles(self) -> list[OwnPuzzle]:
        return self._once("own puzzles", lambda: reviews.puzzles(self._read(reviews.FILE)))

    def keep_own_puzzle(self, puzzle: OwnPuzzle) -> None:
        self._change(reviews.FILE, lambda data: reviews.keep_puzzle(data, puzzle))

    def study_of(self, game: Match) -> Study | None:
        return studies.study_in(self._read(studies.file_for(game), skim=True))

    def studies(self) -> list[Study]:
        """Newest first."""
        found = (studies.study_in(self._read(file, skim=True)) for file in self._study_files())
        return sorted(
            filter(None, found), key=lambda study: matches.timestamp(study.date), reverse=True
        )

    def has_fewer_studies_than(self, most: int) -> bool:
        """A file may hold only discarded ones, but none is read unless that matters."""
        return len(self._study_files()) < most or len(self.studies()) < most

    def edit_study(self, edited: Study, now: datetime | None, edit: Edit) -> None:
        """`edited` has had the edit. A study that is new, or was discarded, is saved whole."""
        whole = studies.data_of(edited, now, {})
        self._change(studies.file_for(edited.game), lambda data: studies.change(data, whole, edit))

    def visit_study(self, game: Match, line: str, at: int) -> None:
        self._change(studies.file_for(game), lambda data: studies.visit(data, line, at))

    def _study_files(self) -> set[File]:
        unsaved = {file for file, changes in self._changes.copy().items() if changes}
        on_disk = studies.files(self._folder)
        return {*on_disk, *(file for file in unsaved if file.name.startswith(studies.FOLDER))}

    def flush(self) -> None:
        """Write whatever is waiting.

        A finished game is written to its page, then to the record, then to game.json. If the
        process is killed part way, game.json still has the game as unfinished, and finishing it
        again adds only what is missing.
        """
        with self._flushing:
            if not self.unsaved:
                return
            try:
                with self._folder.locked():
                    self._file_endings()
                    others = [file for file in self._changes.copy() if file != record.FILE]
                    for file in record.FILE, *others:
                        self._write(file)
            except OSError as error:
                self._folder.cannot_save(error)

    def _rated(self, data: Data) -> Data:
        """A record of version 1 has no ratings, so they are worked out from its past games."""
        if "ratings" not in data:
            data["ratings"] = deepcopy(self._first_ratings)
        return data

    @cached_property
    def _first_ratings(self) -> Data:
        games = past_games.newest_first(self._folder, skim=True)
        return ratings.from_version_1(islice(games, ratings.MIGRATED))

    def _read(self, file: File, skim: bool = False) -> Data:
        in_a_snapshot = hasattr(self._snapshot, "kept")
        return self._once(file, lambda: self._read_afresh(file, skim or in_a_snapshot))

    def _once(self, name: Hashable, read: Callable[[], T]) -> T:
        """During a snapshot, what was read under this name the first time."""
        kept: dict[Hashable, T] = getattr(self._snapshot, "kept", {})
        if name not in kept:
            kept[name] = read()
        return kept[name]

    def _read_afresh(self, file: File, skim: bool) -> Data:
        # Listed before the file is read, or a change that is saved in between would be missed.
        changes = list(self._changes.get(file, ()))
        data = self._folder.read(file, skim and not changes)  # a change needs sound data
        for change in changes:
            change(data)
        return data

    def _change(self, file: File, change: Change) -> None:
        self._changes[file].append(change)

    def _write(self, file: File) -> None:
        changes = list(self._changes[file])
        if not changes:
            return
        try:
            with self._folder.editing(file) as data:
                for change in changes:
                    change(data)
        except OSError as error:
            self._folder.cannot_save(error)
        else:
            del self._changes[file][: len(changes)]

    def _file_endings(self) -> None:
        """Games that cannot go in their folder wait in the record until they can."""
        endings = list(self._endings)
        if not endings:
            return
        data = self._folder.read(record.FILE)
        trouble = None
        unfiled = data.get("unfiled", [])
        games = [(game, True) for game in unfiled]
        games += [(past_games.past_game_data(g), record.is_counted(data, g.match)) for g in endings]
        try:
            while games:
                game, ended_before = games[0]
                past_games.add(self._folder, game, ended_before)
                del games[0]
        except OSError as error:
            trouble = error
        if unfiled or games:
            try:
                with self._folder.editing(record.FILE) as data:
                    data["unfiled"] = [game for game, _ in games][-record.REMEMBERED :]
            except OSError as error:
                self._folder.cannot_save(error)
                return
        if trouble:
            message = f"Past games wait in {record.FILE.name} for now: {cause_of(trouble)}."
            self._folder.warn_once(past_games.FOLDER, message)
        del self._endings[: len(endings)]
