"""Puts a course's cards in chapters, and the chapters in order."""

from collections.abc import Collection

from hillfour import CLASSIC, HILL
from hillfour.ai.summit.card import Card, CardKey
from hillfour.ai.summit.course import Losses, share_beaten, turns
from hillfour.ai.summit.strategy import Strategy

_ON_THE_HILL = {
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
_IN_CLASSIC = {
    "": "The main road",
    "42": "Away from the centre",
    "437": "Next door",
    "4373": "A tower next door",
    "4375555": "The race upwards",
    "444": "Off the tower early",
    "4441": "The low tower",
    "444441": "Out to the edge",
    "444441566661": "The edge again",
    "444441566662222": "Three towers",
    "444441566662222114": "The wall",
    "444441566662222625": "Topping out",
    "444441566664": "The capped centre",
    "44444156666462": "Across the board",
    "44444156666465": "Closing in",
    "444442": "Stepping aside",
    "444442222": "Two towers",
    "4444422224": "Over the top",
    "444442222456": "The far flank",
    "4444422224565523": "Round the corner",
    "444442222457": "The far edge",
    "44444222266662": "Every other column",
    "4444422226666264": "Filling the floor",
    "444442222666626455": "Following up",
    "444442222666626456": "The tall flank",
    "444442222666626457": "The last corner",
    "444443": "Shoulder to shoulder",
    "4444433331": "The corner disc",
    "4444433336": "The other side",
    "444444": "The full centre",
    "4444443265555": "Beside the centre",
    "444444326555553": "The high ground",
}
OPENINGS = {HILL: _ON_THE_HILL, CLASSIC: _IN_CLASSIC}
"""Past the first chapter, a card goes with the longest of these that it follows."""
MOVED = {HILL: {"5554": "555454", "54445543": "5444"}, CLASSIC: {"41": "42"}}
"""These have too few cards, or are met too seldom, for a chapter of their own."""


def by_opening(course: Strategy, first_chapter: Collection[CardKey]) -> dict[str, list[Card]]:
    moved = MOVED[course.rules]
    groups: dict[str, list[Card]] = {opening: [] for opening in OPENINGS[course.rules]}
    for key, card in course.cards.items():
        followed = filter(card.position.moves.startswith, [*groups, *moved])
        opening = "" if key in first_chapter else max(followed, key=len)
        groups[moved.get(opening, opening)].append(card)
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
        ways = (turns(card.position.moves, course.rules) for card in groups[opening])
        on_the_way = {card for way in ways for card in map(course.card_at, way) if card}
        return all(card.number in known or card in groups[opening] for card in on_the_way)

    def gain(opening: str) -> float:
        numbers = {card.number for card in groups[opening]}
        return (share_beaten(losses, known | numbers) - share_beaten(losses, known)) / len(numbers)

    while len(order) < len(groups):
        order.append(max((one for one in groups if one not in order and is_ready(one)), key=gain))
        known |= {card.number for card in groups[order[-1]]}
    return order
