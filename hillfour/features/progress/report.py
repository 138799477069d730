"""The player's progress in both games, as lines for `hillfour stats` and plain mode."""

from datetime import date

from hillfour.core.rules import Rules
from hillfour.features.progress import trends
from hillfour.features.progress.chart import chart
from hillfour.features.progress.standing import standings
from hillfour.features.summit.progress import CourseProgress
from hillfour.page import sentences
from hillfour.store.profile import Profile

CHART_WIDTH = 60


def report(profile: Profile, first: Rules | None = None, chart_in: str = "") -> list[str]:
    """`chart_in` is `braille` or `ascii`. With neither, as for a screen reader, there is none."""
    every = standings(profile, first)
    calendar = profile.puzzles.calendar()
    streak = trends.streak(calendar.streak(date.today()), calendar.longest)
    lines = [trends.verdict(every[0]), streak]
    for standing in every:
        lines += ["", standing.rules.title]
        if standing.played and standing is not every[0]:
            lines.append(trends.verdict(standing))
        lines.append(trends.rating(standing))
        if standing.rating.games and chart_in:
            rows = chart(standing.rating.history, CHART_WIDTH, chart_in == "braille")
            lines += ["".join(run.text for run in row) for row in rows]
        lines += [*trends.blunders(standing), trends.puzzles(standing)]
        lines += _summit(CourseProgress(profile, standing.rules))
    return lines


def _summit(progress: CourseProgress) -> list[str]:
    if not progress.taught:
        return []
    known = f"{len(progress.known)} of {len(progress.course.cards)} cards known"
    said = f"The Summit: {known}, which beat {progress.share():g}% of varied defences."
    return [said, sentences.due_cards(len(progress.due))] if progress.due else [said]
