"""studies/KEY.json: one file for each study, so that none is read until it is wanted.

A window saves each change, never its whole tree, so two windows keep each other's lines.
A discarded study stays in its file, under `discarded`, so no kill can catch it between two files.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from datetime import datetime
from functools import lru_cache

from hillfour.core.discarded import Discarded
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.rules import Rules
from hillfour.core.study import MOST_DISCS, Study, study_key
from hillfour.store.files import Stored
from hillfour.store.formats.matches import game_data, game_in, timestamp
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import a_time, an_object, is_a, is_count, text

FOLDER = "studies"
_KEYS = "name", "lines", "notes", "deleted", "line", "at"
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
                    found.append(Discarded(a_time(item["when"]), study))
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
    game = game_in(data["of"])
    # The lines go in before the game's own, which need not be the main one.
    study = Study(Match.new(game.match.rules, game.match.opponent), name=data.get("name", ""))
    for line in *data.get("lines", []), game.match.position.moves:
        study.add(line)
    for note in data.get("notes", []):
        study.write_note(note["moves"], note["text"])
    for variation in data.get("deleted", []):
        notes = {note["moves"]: note["text"] for note in variation.get("notes", [])}
        study.deleted[variation["line"]] = notes
    study.game, study.date = game.match, game.date
    if "line" in data:
        study.left_at = data["line"], data.get("at", 0)
    return study


def data_of(study: Study, now: datetime | None, old: Data) -> Data:
    """`old` is the study as it was stored, for the keys that this release does not know."""
    old_deleted = {variation["line"]: variation for variation in old.get("deleted", [])}
    holders = old, *old_deleted.values()
    old_notes = {note["moves"]: note for holder in holders for note in holder.get("notes", [])}

    def listed(notes: dict[str, str]) -> list[Data]:
        return [old_notes.get(at, {}) | {"moves": at, "text": note} for at, note in notes.items()]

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
    if "of" in data and when not in [a_time(item["when"]) for item in earlier]:
        item = {key: data.pop(key) for key in list(data) if key != "discarded"}
        data["discarded"] = [item | {"when": when.isoformat()}, *earlier]


def restore(data: Data, when: datetime) -> None:
    """If the game has had another study since, the two become one."""
    item = forget(data, when)
    restored, study = study_in(item), study_in(data)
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
        if a_time(item["when"]) == when:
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


@lru_cache(maxsize=2 * MOST_DISCS)
def _position(rules: Rules, moves: str) -> Position:
    """Lines share their first discs, so each disc of a tree is played once."""
    if not moves:
        return Position.from_moves("", rules)
    return _position(rules, moves[:-1]).play(int(moves[-1]))


def _columns(item: object) -> str:
    if not re.fullmatch("[1-9]{0,43}", moves := text(item)):
        raise ValueError("it is not a string of columns")
    return moves


def _is_sound(read: Callable[[object], object]) -> Callable[[object], bool]:
    def check(item: object) -> bool:
        try:
            read(item)
        except ValueError:
            return False
        return True

    return check


def _mend(file: Mender) -> None:
    """A skim is enough to open the study. Its first step saves it, and so checks the rest."""

    def discarded_study(item: object) -> None:
        data = an_object(item, ["when"])
        a_time(data.get("when"))
        _check_study(inner := Mender(data, skim=file.skim))
        if inner.faults or "of" not in data:
            raise ValueError(inner.faults[0].cause if inner.faults else "it has no game")

    file.check_items("discarded", discarded_study)
    _check_study(file)


def _check_study(file: Mender) -> None:
    file.check_values({"of": _is_sound(game_in)})
    if "of" not in file.data:
        for key in _KEYS:  # without its game, its lines cannot be told sound
            file.data.pop(key, None)
        return
    rules = game_in(file.data["of"]).match.rules

    def replayed(item: object) -> Position:
        return _position(rules, _columns(item))

    line = _columns if file.skim else replayed

    def note(item: object) -> None:
        data = an_object(item, ["moves", "text"])
        line(data.get("moves"))
        text(data.get("text"))

    def variation(item: object) -> None:
        data = an_object(item, ["line", "notes"])
        line(data.get("line"))
        if not isinstance(notes := data.get("notes", []), list):
            raise ValueError("its notes are not a list")
        for one in notes:
            note(one)

    file.check_values({"name": is_a(str), "line": _is_sound(replayed), "at": is_count})
    file.check_items("lines", line)
    file.check_items("notes", note)
    file.check_items("deleted", variation)
