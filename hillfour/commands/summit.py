"""`hillfour summit`."""

import json

from hillfour.ai.summit.course import course
from hillfour.commands.play import play
from hillfour.commands.streams import complain
from hillfour.features.game.in_play import Request
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.progress import CourseProgress
from hillfour.store.profile import Profile
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags


def summit(as_json: bool, seed: int | None, flags: Flags, abilities: Abilities) -> int:
    if not as_json:
        return play(Request(seed=seed), flags, abilities, Summit.open, only_that=True)
    progress = CourseProgress(Profile(complain))
    for card in course().cards.values():
        data = {"moves": card.position.moves, "column": card.column, "chapter": card.chapter}
        print(json.dumps(data | {"known": progress.knows(card)}))
    return 0
