"""Builds a game's course: finds its cards, measures their worth, and puts them in chapters.

Run it with a compiled install.
"""

import argparse
import json
from collections import Counter
from collections.abc import Collection
from multiprocessing.pool import Pool
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

import summit_longest
from summit_cards import Goal, find_cards
from summit_chapters import OPENINGS, by_opening, in_lines, in_order
from summit_further import sample, with_further_cards
from summit_games import (
    MOST_TRIALS,
    Game,
    every_game,
    how_often,
    measure,
    met_by_perfect,
    of_a_sample,
    with_their_lines,
)

from hillfour import CLASSIC, HILL
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit import hill
from hillfour.ai.summit.card import Card, CardKey
from hillfour.ai.summit.course import PERFECT, Losses, share_beaten
from hillfour.ai.summit.defenders import STRAYING
from hillfour.ai.summit.strategy import Strategy, quick_win
from hillfour.core.progress import VARIED
from hillfour.core.rules import GAMES

MOST_CARDS, FIRST_CARDS = 240, 7
"""In classic: in all, and in the first chapter."""
MEASURED = {VARIED: 6000, "ruthless": 1000, "sharp": 1000, "casual": 1000}
"""The games against each, from which classic's cards get their lines and their worth."""
FEWEST_TRIALS = 20
DATA = Path(__file__).parents[1] / "hillfour" / "ai" / "data"


class Found(NamedTuple):
    course: Strategy
    first_chapter: Collection[CardKey]
    losses: dict[str, Losses]
    """By defender. The chapters are ordered by what they gain against them all."""


def on_the_hill() -> Found:
    """It beats every defence, so all its games can be listed, and their chances are exact."""
    oracle = Oracle(HILL)
    goal = Goal(
        Strategy(HILL, hill.habit, []),
        replies=lambda position: position.legal_columns,
        needs_no_card=quick_win,
        optimism=(0.3, 0.15, 0.075, 0.04),
        growth=1.22,
    )
    strategy = Strategy(HILL, hill.habit, find_cards(goal, oracle))
    games = every_game(strategy, goal, {PERFECT: 0, VARIED: STRAYING, "any": 1}, oracle)
    course = Strategy(HILL, hill.habit, with_their_lines(games, strategy, oracle))
    losses = {VARIED: measure(VARIED, games, course, MOST_TRIALS)}
    return Found(course, met_by_perfect(games), losses)


def in_classic() -> Found:
    """Only perfect's games can be listed. Those of the other defenders are sampled."""
    oracle = Oracle(CLASSIC)
    goal = summit_longest.GOAL
    habit = goal.by_habit.habit
    with Pool() as pool:
        strategy = Strategy(CLASSIC, habit, find_cards(goal, oracle))
        settled = summit_longest.turns_against_perfect(strategy)
        strategy = with_further_cards(strategy, MOST_CARDS, settled, pool)
        played = sample(strategy, MEASURED, "measuring", pool)
        games = every_game(strategy, goal, {PERFECT: 0}, oracle) + of_a_sample(played, strategy)
        games = list(map(_to_the_left, games))
        course = Strategy(CLASSIC, habit, with_their_lines(games, strategy, oracle))
        summit_longest.turns_against_perfect(course)
        defenders = PERFECT, *MEASURED
        losses = pool.starmap(
            measure, [(one, games, course, FEWEST_TRIALS) for one in defenders], 1
        )
    commonest = [key for key, _ in how_often(games).most_common(FIRST_CARDS)]
    return Found(course, commonest, dict(zip(defenders, losses, strict=True)))


def _to_the_left(game: Game) -> Game:
    """So that the cards of one opening all face the same way."""
    return game._replace(end=min(game.end, game.end.mirrored(), key=lambda end: end.moves))


def as_data(card: Card, course: Strategy, oracle: Oracle) -> dict[str, str]:
    instead = card.position.play(course.ruled_out(card.position)[0])
    escapes = [reply for reply in instead.legal_columns if oracle.achieves(instead, reply, 0)]
    return {"moves": card.position.moves, "line": card.line, "escapes": "".join(map(str, escapes))}


def write(found: Found) -> None:
    course = found.course
    oracle = Oracle(course.rules)
    names = OPENINGS[course.rules]
    together = Counter[tuple[int, ...]]()
    for losses in found.losses.values():
        together.update(losses)
    groups = by_opening(course, found.first_chapter)

    chapters = []
    taught_as: dict[int, int] = {}
    for opening in in_order(groups, course, together):
        cards = in_lines(groups[opening])
        for card in cards:
            taught_as[card.number] = len(taught_as) + 1
        shared = commonprefix([card.position.moves for card in cards])  # noqa: RUF071
        written = [as_data(card, course, oracle) for card in cards]
        chapters.append({"name": names[opening], "opening": shared, "cards": written})
        shares = (f"{share_beaten(one, taught_as):6.1%}" for one in found.losses.values())
        print(*shares, f"{len(cards):3} cards: {names[opening]}")

    shown = {}
    for defender, losses in found.losses.items():
        if defender in (PERFECT, VARIED):
            shown[defender] = {
                " ".join(str(taught_as.get(number, 0)) for number in way): round(loss, 7)
                for way, loss in losses.items()
            }
    text = json.dumps({"chapters": chapters, "losses": shown}, indent=1)
    (DATA / f"{course.rules.name}.summit").write_text(text + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    write(on_the_hill() if parser.parse_args().game == HILL.name else in_classic())


if __name__ == "__main__":
    main()
