"""The games that a strategy meets, and what they show of each card: its line, and its worth."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean
from typing import NamedTuple

from summit_cards import Goal
from summit_further import Played, holds

from hillfour import Position
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.course import PERFECT, Losses
from hillfour.ai.summit.defenders import longest_defences, win_rate
from hillfour.ai.summit.strategy import Strategy

MOST_TRIALS = 500
"""Games from a card, to see how often a player who lacks it wins all the same."""


class Game(NamedTuple):
    end: Position
    """From here on, it meets no card."""
    chances: Mapping[str, float]
    """That each defender plays it."""
    cards: dict[CardKey, int]
    """How many discs are down at each card that it meets."""
    is_won: bool = True

    @property
    def weight(self) -> float:
        return fmean(self.chances.values())


def every_game(
    strategy: Strategy, goal: Goal, slips: Mapping[str, float], oracle: Oracle
) -> list[Game]:
    """`slips` is how often each defender plays any safe column, in place of a longest defence."""

    def going_on(game: Game) -> Iterator[Game]:
        position = game.end
        if goal.needs_no_card(position):
            yield game
            return
        cards = game.cards | _met_at(position, strategy)
        played = {shape(one): one for one in map(position.play, strategy.choice(position).columns)}
        for after in played.values():
            longest = longest_defences(after, oracle)
            safe = after.safe_columns()
            for reply in safe:
                chances = {}
                for defender, slip in slips.items():
                    odds = (1 - slip) * ((reply in longest) / len(longest)) + slip / len(safe)
                    chances[defender] = game.chances[defender] * (odds / len(played))
                if any(chances.values()):
                    yield from going_on(Game(after.play(reply), chances, cards))

    empty = Position.from_moves("", strategy.rules)
    return list(going_on(Game(empty, dict.fromkeys(slips, 1.0), {})))


def of_a_sample(sample: list[Played], strategy: Strategy) -> list[Game]:
    counts = Counter(played.defender for played in sample)
    games = []
    for played in sample:
        cards: dict[CardKey, int] = {}
        for position in played.turns:
            cards |= _met_at(position, strategy)
        end = played.end.history()[max(cards.values(), default=0) + 1]
        games.append(
            Game(end, {played.defender: 1 / counts[played.defender]}, cards, played.is_won)
        )
    return games


def _met_at(position: Position, strategy: Strategy) -> dict[CardKey, int]:
    """After another last disc, the habit may play a card's column anyway."""
    is_needed = strategy.card_at(position) and strategy.ruled_out(position)
    return {shape(position): position.discs} if is_needed else {}


def how_often(games: list[Game]) -> Counter[CardKey]:
    """Each card is met, by all the defenders together."""
    met: dict[CardKey, float] = defaultdict(float)
    for game in games:
        for key in game.cards:
            met[key] += game.weight
    return Counter(met)


def met_by_perfect(games: list[Game]) -> set[CardKey]:
    return {key for game in games if game.chances.get(PERFECT) for key in game.cards}


def with_their_lines(games: list[Game], strategy: Strategy, oracle: Oracle) -> list[Card]:
    """The commonest first, each as the likeliest game comes to it. They are numbered so.

    One that perfect can meet is reached by longest defences, so that the exam can lead to it.
    """
    meeting: dict[CardKey, list[Game]] = defaultdict(list)
    alike: dict[str, float] = defaultdict(float)
    for game in games:
        alike[game.end.moves] += game.weight
        for key in game.cards:
            meeting[key].append(game)
    perfects = met_by_perfect(games)
    met = how_often(games)

    def likelihood(game: Game) -> tuple[bool, float]:
        return bool(game.chances.get(PERFECT)), alike[game.end.moves]

    cards: dict[CardKey, Card] = {}
    for commonest in sorted(meeting, key=lambda key: (key in perfects, met[key]), reverse=True):
        game = max(meeting[commonest], key=likelihood)
        history = game.end.history()
        for key, discs in game.cards.items():
            if key not in cards and (commonest not in cards or discs > game.cards[commonest]):
                end = _to_the_end(history[discs + 1], strategy, oracle)
                assert end, f"every reply to {history[discs + 1].moves} leaves the course"
                cards[key] = Card(history[discs], end.moves[discs:], len(cards) + 1)
    return list(cards.values())


def _to_the_end(position: Position, strategy: Strategy, oracle: Oracle) -> Position | None:
    """From the defender's turn, by the longest defence that the strategy beats."""
    if position.outcome:
        return position
    verdicts = oracle.analyze(position)
    longest = oracle.column_for(position, oracle.verdict(position).score)
    for reply in sorted(verdicts, key=lambda one: (one != longest, -verdicts[one].score)):
        turn = position.play(reply)
        if holds(strategy, turn):
            after = turn.play(strategy.choice(turn).columns[0])
            if end := _to_the_end(after, strategy, oracle):
                return end
    return None


def measure(defender: str, games: list[Game], course: Strategy, fewest_trials: int) -> Losses:
    """What follows a lapse is sampled, with more games from a card that is met more often."""
    theirs = [game for game in games if game.chances.get(defender)]
    met = how_often([game._replace(chances={defender: game.chances[defender]}) for game in theirs])
    rng = Random(1)
    by_habit = Strategy(course.rules, course.habit, [])
    luck = {}
    for key, card in course.cards.items():
        if key in met:
            trials = min(max(round(4 * MOST_TRIALS * met[key]), fewest_trials), MOST_TRIALS)
            luck[key] = win_rate(defender, by_habit, card.position, trials, rng)
    losses: dict[tuple[int, ...], float] = defaultdict(float)
    for game in theirs:
        if not game.is_won:
            losses[0,] += game.chances[defender]
        way: tuple[int, ...] = ()
        for key in game.cards:
            way += (course.cards[key].number,)
            losses[way] += game.chances[defender] * (game.is_won - luck[key])
    return losses
