"""Builds the Summit's course: finds its cards, measures their worth, and puts them in chapters.

Run it with a compiled install.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from summit_cards import Goal, find_cards

from hillfour import HILL, Position
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.course import VARIED, Losses, share_beaten, turns
from hillfour.ai.summit.defenders import STRAYING, win_rate
from hillfour.ai.summit.hill import habit
from hillfour.ai.summit.strategy import Strategy, quick_win
from hillfour.core.verdict import best_columns

SLIPS = 0.0, STRAYING, 1.0
"""Three defenders: how often each plays any safe column, in place of the longest defence."""
OPTIMISM = 0.3, 0.15, 0.075, 0.04
GROWTH = 1.22
TRIALS = 500
"""Games from each card, to see how often a player who lacks it wins all the same."""
OPENINGS = {
    "": "Perfect's road",
    "555565": "Back to the tower",
    "555566": "Amber on top",
    "55556776": "Forks in the road",
    "55556776767765655443": "The road's end",
    "5555677765": "The second tower",
    "555567776665": "The long way back",
    "555567776666": "The wall",
    "55556778": "Down the slope",
    "55556778776665": "Across the peak",
    "55556778776666": "Sealing the slope",
    "55556778776666654334": "The far side",
    "5555677877666665433455": "Into the corner",
    "555454": "The short tower",
    "55545444554456": "Over the top",
    "55545444554456776778": "The far corner",
    "555455": "The tall tower",
    "5554554445": "Side by side",
    "555456": "Both shoulders",
    "5444": "The shoulder",
    "544454": "After the free move",
    "544455": "Shoulder to peak",
    "5445": "The crossover",
    "544545445": "The zigzag",
    "5443": "The staircase",
}
"""A card goes with the longest of these that it follows, unless perfect can meet it."""
MOVED = {"5554": "555454", "54445543": "5444"}
"""These have too few cards, or are met too seldom, for a chapter of their own."""


class Game(NamedTuple):
    end: Position
    """Where a quick win takes over."""
    chances: tuple[float, ...]
    """That each defender plays it."""
    cards: dict[CardKey, int]
    """How many discs are down at each card that it meets."""


def games(game: Game, strategy: Strategy, oracle: Oracle) -> Iterator[Game]:
    """Every way in which it can go on."""
    position = game.end
    if quick_win(position):
        yield game
        return
    met = {shape(position): position.discs} if strategy.card_at(position) else {}
    played = {shape(one): one for one in map(position.play, strategy.choice(position).columns)}
    for after in played.values():
        longest, safe = best_columns(oracle.analyze(after)), after.safe_columns()
        for reply in safe:
            as_best = (reply in longest) / len(longest)
            odds = [((1 - slip) * as_best + slip / len(safe)) / len(played) for slip in SLIPS]
            chances = tuple(a * b for a, b in zip(game.chances, odds, strict=True))
            yield from games(Game(after.play(reply), chances, game.cards | met), strategy, oracle)


def to_the_end(position: Position, strategy: Strategy, oracle: Oracle) -> str:
    while not position.outcome:
        if position.discs % 2:
            position = position.play(oracle.column_for(position, oracle.verdict(position).score))
        else:
            position = position.play(strategy.choice(position).columns[0])
    return position.moves


def with_their_lines(every: list[Game], strategy: Strategy, oracle: Oracle) -> list[Card]:
    """The commonest first, each as the likeliest game comes to it. They are numbered so."""
    meeting: dict[CardKey, list[Game]] = defaultdict(list)
    for game in every:
        for key in game.cards:
            meeting[key].append(game)

    def how_often(key: CardKey) -> tuple[bool, float]:
        perfect_meets_it = any(game.chances[0] for game in meeting[key])
        return perfect_meets_it, sum(fmean(game.chances) for game in meeting[key])

    cards: dict[CardKey, Card] = {}
    for commonest in sorted(meeting, key=how_often, reverse=True):
        game = max(meeting[commonest], key=lambda game: fmean(game.chances))
        history = game.end.history()
        for key, discs in game.cards.items():
            if commonest not in cards or discs > game.cards[commonest]:
                line = to_the_end(history[discs + 1], strategy, oracle)[discs:]
                cards.setdefault(key, Card(history[discs], line, len(cards) + 1))
    return list(cards.values())


def luck(card: Card, rng: Random) -> float:
    """How often the habit alone beats the varied defender from here."""
    by_habit = Strategy(HILL, habit, [])
    return win_rate(VARIED, by_habit, card.position, TRIALS, rng)


def measure(every: list[Game], course: Strategy) -> Losses:
    """The chance of each way to a card is exact. Only what follows a lapse is sampled."""
    rng = Random(1)
    lost = {key: 1 - luck(card, rng) for key, card in course.cards.items()}
    losses: dict[tuple[int, ...], float] = defaultdict(float)
    for game in every:
        way: tuple[int, ...] = ()
        for key in game.cards:
            way += (course.cards[key].number,)
            losses[way] += game.chances[SLIPS.index(STRAYING)] * lost[key]
    return losses


def by_opening(every: list[Game], course: Strategy) -> dict[str, list[Card]]:
    perfects = {key for game in every if game.chances[0] for key in game.cards}
    groups: dict[str, list[Card]] = {opening: [] for opening in OPENINGS}
    for key, card in course.cards.items():
        followed = filter(card.position.moves.startswith, [*OPENINGS, *MOVED])
        opening = "" if key in perfects else max(followed, key=len)
        groups[MOVED.get(opening, opening)].append(card)
    return groups


def in_lines(cards: list[Card]) -> list[Card]:
    """Each card is followed by those that come after it in a game, the commonest first."""

    def way_to(card: Card) -> list[int]:
        return [one.number for one in cards if card.position.moves.startswith(one.position.moves)]

    return sorted(cards, key=way_to)


def in_order(groups: dict[str, list[Card]], course: Strategy, losses: Losses) -> list[str]:
    """Next comes the chapter that gains most for each card, of those that need no later one."""
    order = [""]
    known = {card.number for card in groups[""]}

    def is_ready(opening: str) -> bool:
        ways = (turns(card.position.moves, HILL) for card in groups[opening])
        on_the_way = {card for way in ways for card in map(course.card_at, way) if card}
        return all(card.number in known or card in groups[opening] for card in on_the_way)

    def gain(opening: str) -> float:
        numbers = {card.number for card in groups[opening]}
        return (share_beaten(losses, known | numbers) - share_beaten(losses, known)) / len(numbers)

    while len(order) < len(groups):
        order.append(max((one for one in groups if one not in order and is_ready(one)), key=gain))
        known |= {card.number for card in groups[order[-1]]}
    return order


def as_data(card: Card, strategy: Strategy, oracle: Oracle) -> dict[str, str]:
    instead = card.position.play(strategy.ruled_out(card.position)[0])
    escapes = [reply for reply in instead.legal_columns if oracle.achieves(instead, reply, 0)]
    return {"moves": card.position.moves, "line": card.line, "escapes": "".join(map(str, escapes))}


def main() -> None:
    oracle = Oracle(HILL)
    by_habit = Strategy(HILL, habit, [])
    goal = Goal(by_habit, lambda after: after.legal_columns, quick_win, OPTIMISM, GROWTH)
    strategy = Strategy(HILL, habit, find_cards(goal, oracle))
    every = list(games(Game(Position.from_moves(""), (1.0,) * len(SLIPS), {}), strategy, oracle))
    course = Strategy(HILL, habit, with_their_lines(every, strategy, oracle))
    losses = measure(every, course)
    groups = by_opening(every, course)

    chapters = []
    taught_as: dict[int, int] = {}
    for opening in in_order(groups, course, losses):
        cards = in_lines(groups[opening])
        for card in cards:
            taught_as[card.number] = len(taught_as) + 1
        shared = commonprefix([card.position.moves for card in cards])  # noqa: RUF071
        written = [as_data(card, strategy, oracle) for card in cards]
        chapters.append({"name": OPENINGS[opening], "opening": shared, "cards": written})
        print(f"{share_beaten(losses, taught_as):6.1%} {len(cards):3} cards: {OPENINGS[opening]}")
    ways = {" ".join(str(taught_as[n]) for n in way): round(losses[way], 7) for way in losses}
    path = Path(__file__).parents[1] / "hillfour" / "ai" / "data" / "hill.summit"
    path.write_text(json.dumps({"chapters": chapters, "losses": {VARIED: ways}}, indent=1) + "\n")


if __name__ == "__main__":
    main()
