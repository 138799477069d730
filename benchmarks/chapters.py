"""What a course's chapters win, for a pupil who never slips, beside the shares that it shows.

The games are fresh: their seeds played no part in choosing or measuring the cards.
"""

import argparse
from multiprocessing import Pool
from random import Random

from hillfour import Position, Rules
from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import course_of, share_beaten
from hillfour.ai.summit.defenders import win_rate
from hillfour.ai.summit.strategy import Strategy
from hillfour.core.progress import VARIED
from hillfour.core.rules import GAMES


def cell(rules: Rules, cards: list[Card], defender: str, games: int) -> str:
    course = course_of(rules)
    pupil = Strategy(rules, course.habit, cards)
    rng = Random(f"fresh {defender} {len(cards)}")
    won = win_rate(defender, pupil, Position.from_moves("", rules), games, rng)
    if defender not in course.losses:
        return f"{won:.1%}"
    shown = share_beaten(course.losses[defender], {card.number for card in cards})
    return f"{won:.1%} ({shown:.1%} shown)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    rules = GAMES[args.game]
    chapters = course_of(rules).chapters
    defenders = [*(level for level in rules.levels if level != "hard"), VARIED]  # hard is too slow
    print("chapters", "cards", *defenders, sep=" | ")
    with Pool() as pool:
        for known in 0, 1, 3, 10, len(chapters):
            cards = [card for chapter in chapters[:known] for card in chapter.cards]
            row = pool.starmap(cell, [(rules, cards, one, args.games) for one in defenders], 1)
            print(known, len(cards), *row, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
