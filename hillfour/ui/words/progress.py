"""What is said of the player's progress."""

from statistics import fmean

from hillfour.core.rating import PROVISIONAL
from hillfour.core.words import counted
from hillfour.session.progress import Standing
from hillfour.ui.words.coaching import ideas


def rating(standing: Standing) -> str:
    now = standing.rating
    if not now.games:
        return f"Rating {now.points} to start with. Play the rival to find your own."
    if now.provisional:
        return (
            f"Rating {now.points}, provisional for {counted(PROVISIONAL - now.games, 'more game')}."
        )
    since = now.history[-21:]
    change = now.points - since[0]
    if change > 0:
        trend = f"up {change}"
    elif change < 0:
        trend = f"down {-change}"
    else:
        trend = "level"
    return f"Rating {now.points}, {trend} over the last {counted(len(since) - 1, 'game')}."


def details(standing: Standing) -> list[str]:
    lines, counts = [], standing.blunders
    if counts:
        earlier, later = counts[: len(counts) // 2], counts[len(counts) // 2 :]
        trend = f" ({fmean(earlier):.1f}, then {fmean(later):.1f})" if len(counts) >= 6 else ""
        lines.append(f"Blunders: {fmean(counts):.1f} a game in the last {len(counts)}{trend}.")
    if standing.missed:
        idea, times = standing.missed
        lines.append(f"Missed most often: {ideas.NAMES[idea]} ({counted(times, 'time')}).")
    clean = f", {standing.clean} cleanly" if standing.solved else ""
    return [*lines, f"Puzzles: {standing.solved} of {standing.puzzles} solved{clean}."]


def streak(days: int) -> str:
    if not days:
        return "Solve today's puzzle to start a streak."
    return f"Daily puzzle: {counted(days, 'day')} running."
