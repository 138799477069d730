"""studies/KEY.json: one file for each study, so that none is read until it is wanted.

A window saves each change, never its whole tree, so two windows keep each other's lines.
A discarded study stays in its file, under `discarded`, so no kill can catch it between two files.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from datetime import datetime
from types import SimpleNamespace

from hillfour.core.discarded import Discarded
from hillfour.core.match import Match
from hillfour.core.position import replayed
from hillfour.core.record import DatedGame
from hillfour.core.study import Study, study_key
from hillfour.store.files import Stored
from hillfour.store.formats.matches import game_data, game_in, timestamp
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import COUNT, MOVES, TEXT, TIME, Kind, Shape, list_of, optional

FOLDER = "studies"
_NOTE = Shape(SimpleNamespace, moves=MOVES, text=TEXT)
_DELETED = Shape(SimpleNamespace, line=MOVES, notes=list_of(_NOTE.kind))
_STUDY = Shape(
    SimpleNamespace,
    of=Kind(game_in),
    name=TEXT.or_else(""),
    lines=list_of(MOVES),
    notes=list_of(_NOTE.kind),
    deleted=list_of(_DELETED.kind),
    line=optional(MOVES),
    at=COUNT,
)
_DISCARD = Shape(SimpleNamespace, when=TIME)
"""A discarded study has this too."""
Edit = Callable[[Study], object]


class StoredStudies(Stored):
    def of(self, game: Match) -> Study | None:
        return study_in(self._files.read(_file_for(game), skim=True))

    def newest_first(self) -> list[Study]:
        found = (study_in(self._files.read(file, skim=True)) for file in self._every_file())
        return sorted(filter(None, found), key=lambda study: timestamp(study.date), reverse=True)

    def are_fewer_than(self, most: int) -> bool:
        """A file may hold only discarded ones, but none is read unless that matters."""
        return len(self._every_file()) < most or len(self.newest_first()) < most

    def edit(self, edited: Study, now: datetime | None, edit: Edit) -> None:
        """`edited` has had the edit. A study that is new, or was discarded, is saved whole."""
        whole = data_of(edited, now, {})
        self._files.change(_file_for(edited.game), lambda data: change(data, whole, edit))

    def name(self, study: Study, name: str) -> None:
        def rename(stored: Study) -> None:
            stored.name = name

        rename(study)
        self.edit(study, study.date, rename)

    def visit(self, game: Match, line: str, at: int) -> None:
        self._files.change(_file_for(game), lambda data: visit(data, line, at))

    def discarded(self) -> list[Discarded]:
        found = []
        for file in self._every_file():
            for item in self._files.read(file, skim=True).get("discarded", []):
                if study := study_in(item):
                    found.append(Discarded(_DISCARD.read(item).when, study))
        return found

    def discard(self, study: Study, when: datetime) -> None:
        self._files.change(_file_for(study.game), lambda data: discard(data, when))

    def restore(self, study: Study, when: datetime) -> None:
        self._files.change(_file_for(study.game), lambda data: restore(data, when))

    def forget(self, study: Study, when: datetime) -> None:
        self._files.change(_file_for(study.game), lambda data: forget(data, when))

    def _every_file(self) -> set[File]:
        found = {file for file in self._files.unsaved if file.name.startswith(FOLDER)}
        for name in self._files.folder.names_in(FOLDER):
            if re.fullmatch(r"[0-9a-f]{16}\.json", name):
                found.add(_file(name[:16]))
        return found


def _file_for(game: Match) -> File:
    from hashlib import sha256  # start-up does not need it

    return _file(sha256(study_key(game).encode(errors="replace")).hexdigest()[:16])


def study_in(data: Data) -> Study | None:
    if "of" not in data:
        return None
    stored = _STUDY.read(data)
    match = stored.of.match
    # The lines go in before the game's own, which need not be the main one.
    study = Study(Match.new(match.rules, match.opponent), name=stored.name, date=stored.of.date)
    for line in *stored.lines, match.position.moves:
        study.add(line)
    for note in stored.notes:
        study.write_note(note.moves, note.text)
    for variation in stored.deleted:
        study.deleted[variation.line] = {note.moves: note.text for note in variation.notes}
    study.game = match
    if stored.line is not None:
        study.left_at = stored.line, stored.at
    return study


def data_of(study: Study, now: datetime | None, old: Data) -> Data:
    """`old` is the study as it was stored, for the keys that this release does not know."""
    old_deleted = {variation["line"]: variation for variation in old.get("deleted", [])}
    holders = old, *old_deleted.values()
    old_notes = {note["moves"]: note for holder in holders for note in holder.get("notes", [])}

    def listed(notes: dict[str, str]) -> list[Data]:
        written = [SimpleNamespace(moves=moves, text=text) for moves, text in notes.items()]
        return [_NOTE.write(note, old_notes.get(note.moves)) for note in written]

    data = {
        "of": old.get("of", {}) | game_data(DatedGame(now, study.game)),
        "name": study.name,
        "lines": study.lines,
        "notes": listed(study.notes),
        "deleted": [
            old_deleted.get(line, {}) | {"line": line, "notes": listed(notes)}
            for line, notes in study.deleted.items()
        ],
    }
    if study.left_at:
        visit(data, *study.left_at)
    return data


def change(data: Data, whole: Data, edit: Edit) -> None:
    """`whole` is the study as the window has it after the edit. It is used if none is stored."""
    study = study_in(data)
    if study is None:
        data.update(deepcopy(whole))
        return
    game = game_in(whole["of"])
    study.game = game.match
    study.add(game.match.position.moves)
    edit(study)
    data.update(data_of(study, game.date, data))


def discard(data: Data, when: datetime) -> None:
    earlier = data.get("discarded", [])
    if "of" in data and when not in [_DISCARD.read(item).when for item in earlier]:
        item = {key: data.pop(key) for key in list(data) if key != "discarded"}
        data["discarded"] = [_DISCARD.write(SimpleNamespace(when=when), item), *earlier]


def restore(data: Data, when: datetime) -> None:
    """If the game has had another study since, the two become one."""
    item = forget(data, when)
    restored = study_in(item)
    study = study_in(data)
    if restored and study:
        study.take_in(restored)
        both = {key: item.get(key, []) + data.get(key, []) for key in ("notes", "deleted")}
        both["of"] = item["of"] | data["of"]
        data.update(item | data | data_of(study, study.date, both))
    else:
        data.update(item)


def forget(data: Data, when: datetime) -> Data:
    """Take a study off the discarded list, and return it; or {}."""
    found: Data = {}
    for item in data.pop("discarded", []):
        if _DISCARD.read(item).when == when:
            found = {key: value for key, value in item.items() if key not in ("when", "discarded")}
        else:
            data.setdefault("discarded", []).append(item)
    return found


def visit(data: Data, line: str, at: int) -> None:
    """Looking makes no study."""
    if "of" in data:
        data.update(line=line, at=at)


def _file(key: str) -> File:
    return File(f"{FOLDER}/{key}.json", _mend, removed_when_empty=True)


def _mend(file: Mender) -> None:
    """A skim is enough to open the study. Its first step saves it, and so checks the rest."""

    def check_a_discarded_study(item: object) -> None:
        _DISCARD.read(item)
        inner = Mender(_DISCARD.fold(item), skim=file.skim)
        _check_study(inner)
        if inner.faults:
            raise ValueError(inner.faults[0].cause)
        if "of" not in inner.data:
            raise ValueError("it has no game")

    file.check_items("discarded", check_a_discarded_study)
    _check_study(file)


def _check_study(file: Mender) -> None:
    kinds = _STUDY.kinds
    file.check_values({"of": kinds["of"]})
    if "of" not in file.data:
        for key in kinds:  # without its game, its lines cannot be told sound
            file.data.pop(key, None)
        return
    rules = game_in(file.data["of"]).match.rules

    def check_in_full(line: object) -> None:
        replayed(MOVES.read(line), rules)

    check_line = MOVES.read if file.skim else check_in_full

    def check_note(item: object) -> None:
        check_line(_NOTE.read(item).moves)

    def check_variation(item: object) -> None:
        variation = _DELETED.read(item)
        for line in variation.line, *(note.moves for note in variation.notes):
            check_line(line)

    file.check_values({"name": kinds["name"], "line": Kind(check_in_full), "at": kinds["at"]})
    file.check_items("lines", check_line)
    file.check_items("notes", check_note)
    file.check_items("deleted", check_variation)
