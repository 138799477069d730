"""Maps the activity that is on the board to its page."""

from dataclasses import replace

from hillfour.features.activity import Activity
from hillfour.features.game import scoreboard as playing
from hillfour.features.game.playing import Playing
from hillfour.ui.render.page import Marks, Page
from hillfour.ui.words import game


def page_of(activity: Activity, marks: Marks, width: int) -> Page:
    if isinstance(activity, Playing):
        page = playing.page(activity.session, marks, width)
    else:
        from hillfour.features.review import (
            drawing as coaching,  # start-up does not wait for the solver
        )

        page = coaching.page(activity, marks)
    if page.note or page.coach or page.legends:
        return page
    return replace(page, note=game.free_move(activity.match))
