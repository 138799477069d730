"""`hillfour games`."""

import json
from itertools import chain

from hillfour.commands.streams import complain
from hillfour.core.rules import Side
from hillfour.features.games.descriptions import NO_GAMES, game_line
from hillfour.store.profile import Profile


def games(as_json: bool) -> int:
    profile = Profile(complain)
    any_games = False
    for game in chain(profile.games.unfinished(), profile.record.past_games()):
        any_games = True
        match = game.match
        data = {
            "game": match.rules.name,
            "opponent": match.opponent,
            "opener": match.colour_key(Side.FIRST),
            "moves": match.position.moves,
            "result": match.result_key,
        }
        if as_json:
            print(json.dumps(data))
        else:
            print(f"{game_line(game):58}  {match.named}")
    if not any_games and not as_json:
        print(NO_GAMES)
    return 0
