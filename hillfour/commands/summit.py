"""`hillfour summit`."""

import json
from functools import partial

from hillfour.commands.play import play
from hillfour.commands.streams import complain
from hillfour.core.match import Match
from hillfour.core.rules import Rules
from hillfour.features.game.in_play import Request
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.coaching import cards
from hillfour.store.profile import Profile
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags


def summit(
    rules: Rules, as_json: bool, seed: int | None, flags: Flags, abilities: Abilities
) -> int:
    if not as_json:
        first = partial(Summit.open, rules=rules)
        return play(Request(seed=seed), flags, abilities, first, only_that=True)
    progress = CourseProgress(Profile(complain), rules)
    course = progress.course
    for chapter in course.chapters:
        for card in chapter.cards:
            due = progress.due_on(card)
            data = {
                "moves": card.position.moves,
                "column": card.column,
                "chapter": chapter.number,
                "known": progress.knows(card),
                "name": chapter.name,
                "why": str(cards.why(card, course, Match.of_an_exercise(card.position))),
                "due": due.isoformat() if due else None,
            }
            print(json.dumps(data))
    return 0
