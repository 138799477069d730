"""game.json: the game that the next start opens, and under `waiting` those put aside.

Every window writes here, so a save says which state of the game it replaces. If another window has
moved that game on meanwhile, both lines are kept under the one id, unless one contains the other.
"""

from contextlib import suppress

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import MOST_WAITING, DatedGame
from hillfour.store.checks import an_object
from hillfour.store.formats.matches import KEYS, folded, game_data, game_in, players
from hillfour.store.jsonfile import Data
from hillfour.store.mending import Fault, File, Mender


def _mend(file: Mender) -> None:
    _mend_game_in_play(file)
    file.check_items("waiting", game_in)


def _skim(file: Mender) -> None:
    """Enough to start playing, without replaying the games that wait."""
    _mend_game_in_play(file)
    file.check_items("waiting", folded)


FILE = File("game.json", _mend, _skim)


def _mend_game_in_play(file: Mender) -> None:
    """Its keys depend on each other, so they are all replaced together."""
    try:
        _from_version_1(file.data)
        game_in(file.data)
    except ValueError as error:
        good = file.good()
        _put_first(file.data, good or _new_game_like(file.data))
        file.faults.append(Fault(str(error), restored=bool(good)))


def _new_game_like(damaged: Data) -> Data:
    try:
        rules, opponent = players(damaged)
    except ValueError:
        rules, opponent = players({})
    return _data(DatedGame(None, Match.new(rules, opponent)))


def _from_version_1(data: Data) -> None:
    """It had one flag for practice and for a game that was already counted."""
    counts = data.pop("counts", True)
    if not isinstance(counts, bool):
        raise ValueError("counts must be true or false")
    if not counts:
        match = game_in(data).match
        data["recorded" if _leads_to_the_end(match) and not match.start else "practice"] = True


def unfinished(data: Data) -> list[DatedGame]:
    """Newest first."""
    games = [game for game in map(game_in, _held(data)) if _worth_keeping(game.match)]
    return sorted(games, key=_age, reverse=True)


def keep(data: Data, game: DatedGame, replaces: Match) -> None:
    match, new, old = game.match, _data(game), _held(data)
    twins = [held for held in old if match.id and held.get("id") == match.id]
    for flag in "assisted", "recorded":
        if any(held.get(flag) for held in [new, *twins]):
            for held in new, *twins:
                held[flag] = True
    gone = [held for held in old if _is(held, replaces)]
    new = {key: value for held in gone for key, value in held.items()} | new
    gone += [held for held in twins if new["moves"].startswith(_line(held))]
    twins = [held for held in twins if held not in gone]
    new = next((held for held in twins if str(held.get("moves")).startswith(_line(new))), new)
    if old and not _worth_keeping(game_in(old[0]).match):
        gone.append(old[0])
    others = [held for held in old if held not in gone and held is not new]
    # Practice never displaces the real game.
    if match.practice and others and others[0] is old[0] and not old[0].get("practice"):
        new, others = others[0], [new] * _worth_keeping(match) + others[1:]
    _put_first(data, new)
    data["waiting"] = others[:MOST_WAITING]


def mark_assisted(data: Data, match: Match) -> None:
    """Changes no moves, so a window that has fallen behind can do no harm with it."""
    for held in data, *data.get("waiting", []):
        if held.get("id") == match.id:
            held["assisted"] = True


def discard(data: Data, match: Match) -> None:
    if _is(data, match):
        _put_first(data, _data(DatedGame(None, Match.new(match.rules, match.opponent))))
    data["waiting"] = [held for held in data.get("waiting", []) if not _is(held, match)]


def place_of(data: Data, match: Match) -> int:
    """How many of the waiting games are listed before this one."""
    for place, held in enumerate(data.get("waiting", [])):
        if _is(held, match):
            return place
    return 0


def restore(data: Data, game: DatedGame, place: int) -> None:
    if not any(_is(held, game.match) for held in _held(data)):
        data.setdefault("waiting", []).insert(place, _data(game))


def _data(game: DatedGame) -> Data:
    match = game.match
    flags = {"practice": match.practice, "recorded": match.recorded}
    return {**game_data(game), "start": match.start, "undone": match.undone, **flags}


def _held(data: Data) -> list[Data]:
    first = {key: value for key, value in data.items() if key in KEYS}
    return [first, *map(an_object, data.get("waiting", []))]


def _put_first(data: Data, game: Data) -> None:
    for key in KEYS:
        data.pop(key, None)
    data.update({key: value for key, value in game.items() if key in KEYS})


def _is(held: Data, match: Match) -> bool:
    stored = held.get("id", ""), held.get("moves", ""), held.get("undone", "")
    return stored == (match.id, match.position.moves, match.undone)


def _line(held: Data) -> str:
    return f"{held.get('moves', '')}{held.get('undone', '')}"


def _worth_keeping(match: Match) -> bool:
    """A game that was only undone from its end is among the past games already."""
    return match.can_wait and not (match.recorded and _leads_to_the_end(match))


def _leads_to_the_end(match: Match) -> bool:
    return Position.from_moves(match.position.moves + match.undone, match.rules).outcome is not None


def _age(game: DatedGame) -> float:
    with suppress(OverflowError, OSError, ValueError):
        return game.date.timestamp() if game.date else 0
    return 0
