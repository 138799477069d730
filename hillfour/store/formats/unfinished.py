"""game.json: the game that the next start opens, those that wait, and those that were discarded.

Every window writes here, so a save says which state of the game it replaces. If two windows have
continued one game with different moves, both versions are kept under the one id.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from types import SimpleNamespace

from hillfour.core.discarded import MOST_DISCARDED, Discarded
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.record import DatedGame
from hillfour.store.files import Stored
from hillfour.store.formats.matches import (
    UNFINISHED,
    folded,
    game_in,
    players,
    timestamp,
    unfinished_game_data,
)
from hillfour.store.jsonfile import Data
from hillfour.store.mending import Damage, File, Mender
from hillfour.store.shapes import COUNT, TIME, Shape

_DISCARD = Shape(SimpleNamespace, when=TIME, place=COUNT)
"""A discarded game has these too. Dates alone cannot order the games of one second."""


@dataclass(frozen=True, eq=False)  # two orders of moves can give equal matches
class _Entry:
    game: DatedGame
    unknown_keys: Data = field(default_factory=dict)

    @property
    def match(self) -> Match:
        return self.game.match

    def with_match(self, match: Match) -> "_Entry":
        return replace(self, game=DatedGame(self.game.date, match))


def _mend(file: Mender) -> None:
    """A skim is enough to start playing, and does not replay the games that wait."""
    _mend_game_in_play(file)
    file.check_items("waiting", folded if file.skim else game_in)
    file.check_items("discarded", folded if file.skim else _discarded_in)


def _discarded_in(item: object) -> Discarded:
    return Discarded(_DISCARD.read(item).when, game_in(item))


FILE = File("game.json", _mend)


class StoredGames(Stored):
    def last(self) -> Match | None:
        """The game as it was left, finished or not. None on the first run."""
        data = self._files.read(FILE, skim=True)
        return game_in(data).match if data else None

    def unfinished(self) -> list[DatedGame]:
        """Newest first, the game in play among them."""
        entries = self._files.value(FILE, _entries)
        games = [entry.game for entry in entries if _worth_keeping(entry.match)]
        return sorted(games, key=lambda game: timestamp(game.date), reverse=True)

    def resumable(self) -> list[Match]:
        """The unfinished games, and the discarded ones too."""
        discarded = map(game_in, self._files.read(FILE).get("discarded", []))
        return [game.match for game in [*self.unfinished(), *discarded]]

    def keep(self, match: Match, replaces: Match) -> None:
        """`replaces` is the game as this window last stored or read it."""
        game = DatedGame(datetime.now().astimezone(), match)
        self._files.change(FILE, lambda data: keep(data, game, replaces))

    def is_assisted(self, match: Match) -> bool:
        versions = _versions(self._files.read(FILE, skim=True), match)
        return any(stored.get("assisted") is True for stored in versions)

    def mark_assisted(self, match: Match) -> None:
        """Changes no moves, so a window that has fallen behind can do no harm with it."""

        def change(data: Data) -> None:
            for stored in _versions(data, match):
                stored["assisted"] = True

        self._files.change(FILE, change)

    def discarded(self) -> list[Discarded]:
        return list(map(_discarded_in, self._files.read(FILE).get("discarded", [])))

    def discard(self, match: Match, when: datetime) -> None:
        self._files.change(FILE, lambda data: discard(data, match, when))

    def restore(self, match: Match) -> None:
        self._files.change(FILE, lambda data: restore(data, match))

    def forget(self, match: Match) -> None:
        self._files.change(FILE, lambda data: forget(data, match))


def _mend_game_in_play(file: Mender) -> None:
    """Its keys depend on each other, so they are all replaced together."""
    try:
        _from_version_1(file.data)
        game_in(file.data)
    except ValueError as error:
        good = file.good()
        _put_in_play(file.data, good or _new_game_like(file.data))
        file.faults.append(Damage(str(error), restored=bool(good)))


def _new_game_like(damaged: Data) -> Data:
    try:
        rules, opponent = players(damaged)
    except ValueError:
        rules, opponent = players({})
    return unfinished_game_data(DatedGame(None, Match.new(rules, opponent)))


def _from_version_1(data: Data) -> None:
    """It had one flag for practice and for a game that was already counted."""
    counts = data.pop("counts", True)
    if not isinstance(counts, bool):
        raise ValueError("counts must be true or false")
    if counts:
        return
    match = game_in(data).match
    if _leads_to_the_end(match) and not match.start:
        data["recorded"] = True
    else:
        data["practice"] = True


def keep(data: Data, game: DatedGame, replaces: Match) -> None:
    """Make this the game that the next start opens. The one that was there waits."""
    new, *stored = _share_flags([_Entry(game), *_entries(data)], game.match)
    was_in_play = stored[0]
    for entry in stored:
        if _same_state(entry.match, replaces):
            new = replace(new, unknown_keys=entry.unknown_keys)
    stored = [entry for entry in stored if not _same_state(entry.match, replaces)]
    new, others = _merge_keeping_the_longer_line(new, stored)
    if not _worth_keeping(was_in_play.match):
        others = [entry for entry in others if entry != was_in_play]

    real_game_in_play = was_in_play in others and not was_in_play.match.practice
    if game.match.practice and real_game_in_play:  # practice never displaces it
        others.remove(was_in_play)
        if _worth_keeping(game.match):
            others.insert(0, new)
        new = was_in_play
    forget(data, replaces)  # another window has discarded the game that this one is playing
    _put_entries(data, [new, *others])


def _share_flags(entries: list[_Entry], match: Match) -> list[_Entry]:
    """If any version of this game is assisted, or has been recorded, then they all are."""
    versions = [entry.match for entry in entries if _same_game(entry.match, match)]
    assisted = any(version.assisted for version in versions)
    recorded = any(version.recorded for version in versions)
    shared = []
    for entry in entries:
        if _same_game(entry.match, match):
            entry = entry.with_match(replace(entry.match, assisted=assisted, recorded=recorded))
        shared.append(entry)
    return shared


def _merge_keeping_the_longer_line(
    new: _Entry, stored: list[_Entry]
) -> tuple[_Entry, list[_Entry]]:
    """Where one version of a game continues another, only the longer is kept.

    Returns the version to put in play, and all the other games.
    """
    others = [entry for entry in stored if not _continues(new.match, entry.match)]
    for entry in others:
        if _continues(entry.match, new.match):
            others.remove(entry)
            return entry, others
    return new, others


def _versions(data: Data, match: Match) -> list[Data]:
    games = data, *data.get("waiting", []), *data.get("discarded", [])
    return [stored for stored in games if stored.get("id") == match.id]


def discard(data: Data, match: Match, when: datetime) -> None:
    in_play, *waiting = _entries(data)
    if _same_state(in_play.match, match):
        waiting.insert(0, in_play)
        in_play = _Entry(DatedGame(None, Match.new(match.rules, match.opponent)))
    for place, entry in enumerate(waiting):
        if _same_state(entry.match, match):
            _add_to_discarded(data, entry, when, place)
    waiting = [entry for entry in waiting if not _same_state(entry.match, match)]
    _put_entries(data, [in_play, *waiting])


def restore(data: Data, match: Match) -> None:
    """It waits again, with its own date and in its old place."""
    is_there = any(_same_state(entry.match, match) for entry in _entries(data))
    item = forget(data, match)
    if item and not is_there:
        game = {key: value for key, value in item.items() if key not in _DISCARD.kinds}
        data.setdefault("waiting", []).insert(item.get("place", 0), game)


def forget(data: Data, match: Match) -> Data | None:
    """Take a game off the discarded list, and return it."""
    items: list[Data] = data.get("discarded", [])
    for at, item in enumerate(items):
        if item.get("id", "") == match.id and _same_state(game_in(item).match, match):
            return items.pop(at)
    return None


def _add_to_discarded(data: Data, entry: _Entry, when: datetime, place: int) -> None:
    forget(data, entry.match)
    game = unfinished_game_data(entry.game) | entry.unknown_keys
    item = _DISCARD.write(SimpleNamespace(when=when, place=place), game)
    data["discarded"] = [item, *data.get("discarded", [])][:MOST_DISCARDED]


def _entries(data: Data) -> list[_Entry]:
    """The game in play, and then those that wait."""
    entries = [_Entry(game_in(data))]
    for item in data.get("waiting", []):
        game = game_in(item)
        entries.append(
            _Entry(game, {key: item[key] for key in item if key not in UNFINISHED.kinds})
        )
    return entries


def _put_entries(data: Data, entries: list[_Entry]) -> None:
    in_play, *waiting = entries
    _put_in_play(data, unfinished_game_data(in_play.game))
    for key in in_play.unknown_keys.keys() - {"version", "waiting", "discarded"}:
        data.setdefault(key, in_play.unknown_keys[key])
    data["waiting"] = [unfinished_game_data(entry.game) | entry.unknown_keys for entry in waiting]


def _put_in_play(data: Data, game: Data) -> None:
    for key in UNFINISHED.kinds:
        data.pop(key, None)
    data.update({key: value for key, value in game.items() if key in UNFINISHED.kinds})


def _same_game(one: Match, other: Match) -> bool:
    """A game has no id before its first move, and is then the same only as itself."""
    return one is other or (one.id != "" and one.id == other.id)


def _same_state(one: Match, other: Match) -> bool:
    same_moves = (one.position.moves, one.undone) == (other.position.moves, other.undone)
    return same_moves and one.id == other.id


def _continues(longer: Match, shorter: Match) -> bool:
    """Whether it is the same game, and has played all the other's moves, the undone ones too."""
    line = shorter.position.moves + shorter.undone
    return _same_game(longer, shorter) and longer.position.moves.startswith(line)


def _worth_keeping(match: Match) -> bool:
    """A game that was only undone from its end is among the past games already."""
    return match.can_wait and not (match.recorded and _leads_to_the_end(match))


def _leads_to_the_end(match: Match) -> bool:
    return Position.from_moves(match.position.moves + match.undone, match.rules).outcome is not None
