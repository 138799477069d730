"""`hillfour games`."""

import json
from itertools import chain

from hillfour.commands.streams import complain
from hillfour.core.rules import Side
from hillfour.session.profile import Profile
from hillfour.ui.words import record


def games(as_json: bool) -> int:
    profile, listed = Profile(complain), False
    for game in chain(profile.unfinished(), profile.past_games()):
        match, listed = game.match, True
        data = {
            "game": match.rules.name,
            "opponent": match.opponent,
            "opener": match.colour_key(Side.FIRST),
            "moves": match.position.moves,
            "result": match.result_key,
        }
        print(json.dumps(data) if as_json else f"{record.game_line(game):58}  {data['moves']}")
    if not listed and not as_json:
        print(record.NO_GAMES)
    return 0
