"""record.json: the tallies and the ratings, and the ids of the games that are in them."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime
from functools import cached_property
from itertools import chain, islice

from hillfour.core.match import Match
from hillfour.core.rating import Rating
from hillfour.core.record import DatedGame, Record, Tally
from hillfour.core.rules import COLOUR_KEYS, GAMES, TWO_PLAYER, Rules
from hillfour.store.files import Files, Stored
from hillfour.store.folder import cause_of
from hillfour.store.formats import past_games, ratings
from hillfour.store.formats.matches import past_game_data
from hillfour.store.formats.past_games import ending, past_game_in
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import COUNT, TEXT, Shape

REMEMBERED = 1000
"""How many finished games the record knows by id, so as to count each once."""


_TALLY = Shape(
    Tally,
    wins=COUNT,
    losses=COUNT,
    draws=COUNT,
    assisted=COUNT,
    streak=COUNT,
    best_streak=COUNT,
    slump=COUNT,
)


def _shape_of(rules: Rules, opponent: str) -> Shape[Tally]:
    """Two players' wins are stored under their colours."""
    if opponent != TWO_PLAYER:
        return _TALLY
    first, second = COLOUR_KEYS[rules.name]
    wins = {first: COUNT._replace(field="wins"), second: COUNT._replace(field="losses")}
    return Shape(Tally, **wins, draws=COUNT)


def _mend(file: Mender) -> None:
    file.check_items("counted", TEXT.read)
    ratings.mend(file.inside("ratings"))
    file.check_items("unfiled", past_game_in)
    for name, rules in GAMES.items():
        game = file.inside(name)
        for opponent in rules.opponents:
            game.inside(opponent).check_values(_shape_of(rules, opponent).kinds)


FILE = File("record.json", _mend)


class StoredRecord(Stored):
    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self.endings: list[DatedGame] = []
        """Finished games that are not yet among the past games on disk."""

    def tallies(self) -> Record:
        return dict(self._files.value(FILE, _tallies))

    def tally(self, rules: Rules, opponent: str) -> Tally:
        return self._files.value(FILE, _tallies)[rules, opponent]

    def rating(self, rules: Rules) -> Rating:
        return self._files.value(FILE, self._ratings)[rules]

    def add(self, match: Match) -> None:
        """Add a finished game to the past games, and to the record if it is not yet counted."""
        self.endings.append(DatedGame(datetime.now().astimezone(), match))
        self._files.change(FILE, lambda data: _count(self._rated(data), match))

    def reset(self) -> None:
        self._files.change(FILE, _reset)

    def past_games(self) -> Iterator[DatedGame]:
        """Newest first, read only as far as they are asked for."""
        return map(past_game_in, self._past_game_data())

    def past_game_tagged(self, tag: str) -> Match | None:
        """However long ago it ended. The others are only skimmed, since there may be thousands."""
        if not any(game.get("tag") == tag for game in self._past_game_data(skim=True)):
            return None
        matches = (game.match for game in self.past_games())
        return next((match for match in matches if match.tag == tag), None)

    def _past_game_data(self, skim: bool = False) -> Iterator[Data]:
        unsaved = [past_game_data(game) for game in self.endings]
        unfiled = self._files.read(FILE).get("unfiled", [])
        # During a save a game may be in two of these places. It is listed once.
        newest = {ending(game): game for game in [*unfiled, *unsaved]}
        filed = past_games.newest_first(self._files.folder, skim)
        return chain(reversed(newest.values()), (g for g in filed if ending(g) not in newest))

    def file_endings(self) -> None:
        """Games that cannot go in their folder wait in the record until they can."""
        endings = list(self.endings)
        if not endings:
            return
        data = self._files.folder.read(FILE)
        trouble = None
        unfiled = data.get("unfiled", [])
        games = [(game, True) for game in unfiled]
        games += [(past_game_data(g), _is_counted(data, g.match)) for g in endings]
        try:
            while games:
                game, ended_before = games[0]
                past_games.add(self._files.folder, game, ended_before)
                del games[0]
        except OSError as error:
            trouble = error
        if unfiled or games:
            try:
                with self._files.folder.editing(FILE) as data:
                    data["unfiled"] = [game for game, _ in games][-REMEMBERED:]
            except OSError as error:
                self._files.folder.cannot_save(error)
                return
        if trouble:
            message = f"Past games wait in {FILE.name} for now: {cause_of(trouble)}."
            self._files.folder.warn_once(past_games.FOLDER, message)
        del self.endings[: len(endings)]

    def _ratings(self, data: Data) -> dict[Rules, Rating]:
        stored = self._rated(dict(data))["ratings"]
        return {rules: ratings.rating_in(stored, rules) for rules in GAMES.values()}

    def _rated(self, data: Data) -> Data:
        """A record of version 1 has no ratings, so they are worked out from its past games."""
        if "ratings" not in data:
            data["ratings"] = deepcopy(self._first_ratings)
        return data

    @cached_property
    def _first_ratings(self) -> Data:
        games = past_games.newest_first(self._files.folder, skim=True)
        return ratings.from_version_1(islice(games, ratings.MIGRATED))


def _is_counted(data: Data, match: Match) -> bool:
    return match.recorded or match.id in data.get("counted", [])


def _count(data: Data, match: Match) -> None:
    """Add a finished game, unless it has been counted already."""
    if match.result and not _is_counted(data, match):
        tally = _tally(data, match.rules, match.opponent).after(match.result, match.assisted)
        _put(data, match.rules, match.opponent, tally)
        ratings.rate(data["ratings"], match)
        data["counted"] = [*data.get("counted", []), match.id][-REMEMBERED:]


def _reset(data: Data) -> None:
    data["ratings"] = {}
    for rules in GAMES.values():
        for opponent in data.get(rules.name, {}).keys() & rules.opponents:
            _put(data, rules, opponent, Tally())


def _tallies(data: Data) -> Record:
    tallies = {}
    for rules in GAMES.values():
        for opponent in rules.opponents:
            tallies[rules, opponent] = _tally(data, rules, opponent)
    return tallies


def _tally(data: Data, rules: Rules, opponent: str) -> Tally:
    return _shape_of(rules, opponent).read(data.get(rules.name, {}).get(opponent, {}))


def _put(data: Data, rules: Rules, opponent: str, tally: Tally) -> None:
    game = data.setdefault(rules.name, {})
    game[opponent] = _shape_of(rules, opponent).write(tally, game.get(opponent))
