"""Builds the Summit's course: finds its cards, and puts them into lines and chapters.

Run it with a compiled install.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from summit_cards import find_cards

from hillfour import HILL, Position
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit.card import CardKey, shape
from hillfour.ai.summit.course import FILE, CourseLine
from hillfour.ai.summit.hill import habit
from hillfour.ai.summit.strategy import Strategy, quick_win
from hillfour.core.verdict import best_columns

SLIPS = 0.0, 0.2, 1.0
"""Three defenders: how often each plays any safe column, in place of the longest defence."""
CHAPTER = 5 * 60
SECONDS_A_DISC, SECONDS_A_CARD = 5, 30
"""A card is read when it is shown, and later asked for after a few discs."""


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


def lines(strategy: Strategy, oracle: Oracle) -> Iterator[CourseLine]:
    """Each is the likeliest game through the commonest card that has not been taught."""
    meeting: dict[CardKey, list[Game]] = defaultdict(list)
    for game in games(Game(Position.from_moves(""), (1.0,) * len(SLIPS), {}), strategy, oracle):
        for card in game.cards:
            meeting[card].append(game)

    def how_often(card: CardKey) -> tuple[bool, float]:
        """Perfect's cards come first, since they are few."""
        perfect_meets_it = any(game.chances[0] for game in meeting[card])
        return perfect_meets_it, sum(fmean(game.chances) for game in meeting[card])

    taught: set[CardKey] = set()
    chapter, seconds = 1, 0
    for card in sorted(meeting, key=how_often, reverse=True):
        if card in taught:
            continue
        game = max(meeting[card], key=lambda game: fmean(game.chances))
        new = tuple(discs for met, discs in game.cards.items() if met not in taught)
        moves = to_the_end(game.end, strategy, oracle)
        takes = SECONDS_A_CARD * len(new) + SECONDS_A_DISC * ((len(moves) - new[0]) // 2 + 2)
        if seconds and seconds + takes / 2 > CHAPTER:
            chapter, seconds = chapter + 1, 0
        seconds += takes
        taught |= set(game.cards)
        yield CourseLine(chapter, moves, new)


def main() -> None:
    oracle = Oracle(HILL)
    found = list(lines(Strategy(HILL, habit, find_cards(oracle)), oracle))
    path = Path(__file__).parents[1] / "hillfour" / "ai" / "data" / FILE.name
    path.write_text("".join(f"{line}\n" for line in found), encoding="ascii")
    cards = sum(len(line.teaches) for line in found)
    print(f"{cards} cards, in {len(found)} lines and {found[-1].chapter} chapters")


if __name__ == "__main__":
    main()
