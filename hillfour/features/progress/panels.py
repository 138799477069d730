"""The parts of the Progress page. Each is a heading, with its chief figure, over a picture."""

from datetime import date, timedelta

from hillfour.core.progress import Calendar
from hillfour.core.record import Record, Tally
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.words import counted
from hillfour.features.progress import trends
from hillfour.features.progress.chart import ROWS, chart
from hillfour.features.progress.record_table import two_players
from hillfour.features.progress.standing import Standing
from hillfour.features.summit.picture import picture
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.sentences import opponent_name
from hillfour.page.text import Run, Text
from hillfour.page.wrapping import heading, wrapped

WEEKS = 4
_NAME = len("Ruthless ")


def rating(standing: Standing, width: int, flat: bool) -> list[Text]:
    now = standing.rating
    games = Run(" provisional" if now.provisional else f" after {now.games} games", "soft")
    lines = chart(now.history, width, has_braille=not flat)
    if not now.games:
        lines[0] = [lines[0][0], Run(" Try the rival to find it.", "soft")]
    return [heading("Rating", [Run(str(now.points), bold=True), games], width), *lines]


def summit(progress: CourseProgress, width: int, flat: bool) -> list[Text]:
    cards = len(progress.course.cards)
    known = len(progress.known)
    figure = [Run(str(known), bold=True), Run(f" of {cards} cards", "soft")]
    hill = picture(progress.course.rules, progress.milestones, known / cards, width, ROWS, flat)
    return [heading("The Summit", figure, width), *hill]


def record(tallies: Record, standing: Standing, present_opponent: str, width: int) -> list[Text]:
    """A row for each opponent that has been played."""
    rules = standing.rules
    played = {one: tallies[rules, one] for one in rules.opponents if tallies[rules, one].games}
    if not played:
        return [heading("Record", [], width), [Run("No game has been finished yet.", "soft")]]
    hotseat = played.pop(TWO_PLAYER, None)
    titles = [Run("won", "good"), Run(" drawn", "soft"), Run("  lost", "bad")]
    lines = [heading("Record", titles if played else [], width)]
    lines += [_results(opponent, tally, width) for opponent, tally in played.items()]
    if hotseat:
        lines += wrapped([Run(two_players(rules, hotseat))], width)
    notes = trends.blunders(standing)
    if present_opponent in played:
        notes.insert(0, trends.against(present_opponent, played[present_opponent]))
    if len(lines) + len(notes) <= ROWS:  # a gap, unless it would make the page scroll
        lines.append([])
    return lines + [line for note in notes for line in wrapped([Run(note, "soft")], width)]


def _results(opponent: str, tally: Tally, width: int) -> Text:
    numbers = f"{tally.wins:5}{tally.draws:6}{tally.losses:6}"
    bar = width - _NAME - len(numbers)
    won, not_lost = (round(bar * n / tally.games) for n in (tally.wins, tally.wins + tally.draws))
    return [
        Run(opponent_name(opponent).ljust(_NAME)),
        Run("■" * won, "good"),
        Run("─" * (not_lost - won), "soft"),
        Run("·" * (bar - not_lost), "bad"),
        Run(numbers),
    ]


def daily_puzzle(calendar: Calendar, standing: Standing, width: int) -> list[Text]:
    today = date.today()
    streak = [Run(counted(calendar.streak(today), "day"), bold=True), Run(" running", "soft")]
    days = "".join(f" {day} " for day in ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"))
    lines = [heading("Daily puzzle", streak, width), [Run(days, "faint")]]
    first = today - timedelta(today.weekday(), weeks=WEEKS - 1)
    for week in range(WEEKS):
        dates = (first + timedelta(day, weeks=week) for day in range(7))
        lines.append([_day(day, calendar, today) for day in dates if day <= today])
    longest = f"Longest streak: {counted(calendar.longest, 'day')}."
    if not calendar.days:
        longest = "Today's puzzle is in Train."
    solved = f"Puzzles: {standing.solved} of {standing.puzzles} solved."
    return [*lines, [Run(longest, "soft")], [Run(solved, "soft")]]


def _day(day: date, calendar: Calendar, today: date) -> Run:
    if day in calendar.days:
        return Run("  ● ", "good", True)
    return Run(f"{day.day:3} ", "text" if day == today else "faint", day == today)
