"""`hillfour studies`."""

import json

from hillfour.commands.streams import complain
from hillfour.core.rules import Side
from hillfour.features.your_games import descriptions as says
from hillfour.store.profile import Profile


def studies(as_json: bool) -> int:
    found = Profile(complain).studies.newest_first()
    for study in found:
        game = study.game
        data = {
            "name": says.name_of(study),
            "game": game.rules.name,
            "opener": game.colour_key(Side.FIRST),
            "lines": study.lines,
            "notes": [{"moves": moves, "text": text} for moves, text in study.notes.items()],
        }
        print(json.dumps(data) if as_json else says.line_with_moves(study))
    if not found and not as_json:
        print(says.NO_STUDIES)
    return 0
