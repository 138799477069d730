"""studies/KEY.json: one file for each study, so that none is read until it is wanted.

A window saves each change, never its whole tree, so two windows keep each other's lines.
"""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.core.rules import Rules
from hillfour.core.study import MOST_DISCS, Study
from hillfour.store.checks import an_object, fold_keys, is_a, is_count, text
from hillfour.store.folder import Folder
from hillfour.store.formats.matches import game_data, game_in
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

FOLDER = "studies"
Edit = Callable[[Study], object]


def file_for(game: Match) -> File:
    """A game that was played here is known by its id, and any other by its moves."""
    from hashlib import sha256  # start-up does not need it

    identity = f"{game.rules.name}:{game.opener}:{game.id or game.position.moves}"
    return _file(sha256(identity.encode(errors="replace")).hexdigest()[:16])


def files(folder: Folder) -> list[File]:
    names: list[str] = []
    with suppress(OSError):
        names = os.listdir(folder.path(FOLDER))  # noqa: PTH208 (a Path each is slow)
    return [_file(name[:16]) for name in names if re.fullmatch(r"[0-9a-f]{16}\.json", name)]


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
    study.game, study.date = game.match, game.date
    if "line" in data:
        study.left_at = data["line"], data.get("at", 0)
    return study


def change(data: Data, game: Match, now: datetime | None, edit: Edit) -> None:
    study = study_in(data) or Study(game)
    study.game = game
    study.add(game.position.moves)
    edit(study)
    old = {note["moves"]: note for note in data.get("notes", [])}
    notes = [old.get(at, {}) | {"moves": at, "text": note} for at, note in study.notes.items()]
    of = data.get("of", {}) | game_data(DatedGame(now, game))
    data.update(of=of, name=study.name, lines=study.lines, notes=notes)
    if study.left_at:
        visit(data, *study.left_at)


def visit(data: Data, line: str, at: int) -> None:
    """Looking makes no study."""
    if "of" in data:
        data.update(line=line, at=at)


def _file(key: str) -> File:
    return File(f"{FOLDER}/{key}.json", _mend, _skim, removed_when_empty=True)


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


def _check(file: Mender, replay_all: bool) -> None:
    file.check_values({"of": _is_sound(game_in)})
    if "of" not in file.data:
        file.data.clear()  # without its game, its lines cannot be told sound
        return
    rules = game_in(file.data["of"]).match.rules

    def replayed(item: object) -> Position:
        return _position(rules, _columns(item))

    line = replayed if replay_all else _columns

    def note(item: object) -> None:
        fold_keys(data := an_object(item), ["moves", "text"])
        line(data.get("moves"))
        text(data.get("text"))

    file.check_values({"name": is_a(str), "line": _is_sound(replayed), "at": is_count})
    file.check_items("lines", line)
    file.check_items("notes", note)


def _skim(file: Mender) -> None:
    """Enough to list the study or to open it. The first step saves it, and so checks the rest."""
    _check(file, replay_all=False)


def _mend(file: Mender) -> None:
    _check(file, replay_all=True)
