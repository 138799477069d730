"""What is said of the player's progress."""

from statistics import fmean

from hillfour.ai.coach.topics import Basics
from hillfour.core.rating import PROVISIONAL
from hillfour.core.record import Tally
from hillfour.core.words import counted
from hillfour.features.progress.standing import FEWEST_GAMES, Standing, Trend


def verdict(standing: Standing, names_the_game: bool = True) -> str:
    """One sentence on whether the player is improving."""
    game = standing.rules.title
    of, at = (f" of {game}", f" at {game}") if names_the_game else ("", "")
    trends = {standing.rating_trend, standing.blunder_trend}
    if trends == {Trend.TOO_EARLY}:
        more = FEWEST_GAMES - len(standing.blunders)
        return (
            f"Too few games{of} to tell whether you are improving: "
            f"play {more} more against the computer."
        )
    signs = _signs(standing)
    if not signs:
        return f"No clear change{at}: your ups and downs are within what chance gives."
    if {Trend.BETTER, Trend.WORSE} <= trends:
        return f"The signs are mixed{at}: {', but '.join(signs)}."
    going = "improving" if Trend.BETTER in trends else "slipping"
    return f"You are {going}{at}: {', and '.join(signs)}."


def _signs(standing: Standing) -> list[str]:
    """A clause for each change that is too large to be chance."""
    signs = []
    if way := {Trend.BETTER: "up", Trend.WORSE: "down"}.get(standing.rating_trend):
        ratings = standing.settled_ratings
        points = abs(ratings[-1] - ratings[0])
        signs.append(f"your rating is {way} {points} in {len(ratings) - 1} games")
    if way := {Trend.BETTER: "fallen", Trend.WORSE: "risen"}.get(standing.blunder_trend):
        earlier, later = map(fmean, standing.blunder_halves)
        signs.append(f"your blunders have {way} from {earlier:.1f} a game to {later:.1f}")
    return signs


def rating(standing: Standing) -> str:
    now = standing.rating
    if not now.games:
        return f"Rating {now.points} to start with. Play the rival to find your own."
    if now.provisional:
        return (
            f"Rating {now.points}, provisional for {counted(PROVISIONAL - now.games, 'more game')}."
        )
    return f"Rating {now.points}, after {now.games} games."


def blunders(standing: Standing) -> list[str]:
    lines = []
    counts = standing.blunders
    if counts:
        games = "game" if len(counts) == 1 else f"{len(counts)} games"
        lines.append(f"Blunders: {sum(counts) or 'none'} in your last {games}.")
    if standing.missed:
        idea, times = standing.missed
        topic = idea or Basics.THREES
        lines.append(f"Missed most often: {topic.value} ({counted(times, 'time')}).")
    return lines


def against(opponent: str, tally: Tally) -> str:
    said = f"Streak against {opponent}: {tally.streak}, best {tally.best_streak}."
    return f"{said} Won with help: {tally.assisted}." if tally.assisted else said


def puzzles(standing: Standing) -> str:
    clean = f", {standing.clean} cleanly" if standing.solved else ""
    return f"Puzzles: {standing.solved} of {standing.puzzles} solved{clean}."


def streak(days: int, longest: int) -> str:
    best = f" Longest streak: {counted(longest, 'day')}." if longest else ""
    if not days:
        return f"Solve today's puzzle to start a streak.{best}"
    return f"Daily puzzle: {counted(days, 'day')} running.{best}"
