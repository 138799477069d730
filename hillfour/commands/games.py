"""`hillfour games`."""

import json
from dataclasses import replace
from itertools import chain

from hillfour.commands.streams import complain
from hillfour.core.rules import COLOUR_KEYS, Side
from hillfour.features.your_games.descriptions import NO_GAMES, game_line
from hillfour.store.profile import Profile


def games(as_json: bool) -> int:
    profile = Profile(complain)
    any_games = False
    for game in chain(profile.games.unfinished(), profile.record.past_games()):
        any_games = True
        match = game.match
        colours = COLOUR_KEYS[match.rules.name]
        data = {
            "game": match.rules.name,
            "opponent": match.opponent,
            "opener": match.colour_key(Side.FIRST),
            "moves": match.position.moves,
            "result": match.result_key,
            "tag": match.tag,
            "resigned": None if match.resigned is None else colours[match.resigned],
        }
        if as_json:
            print(json.dumps(data))
        else:
            one_word = replace(match, resigned=None).shared
            print(f"{game_line(game):58}  {one_word}")
    if not any_games and not as_json:
        print(NO_GAMES)
    return 0
