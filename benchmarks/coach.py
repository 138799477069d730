"""How long hints and reviews take, whether they agree, and what a long history costs."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from common import BUILD, random_position, random_positions, spread
from screen import HILLFOUR, RUNS, compare, first_frame

from hillfour import HILL, Position, Rules, Side, best_move
from hillfour.ai.coach.faults import Move, go_over
from hillfour.ai.coach.hint import Hint, hint
from hillfour.ai.coach.review import Review
from hillfour.ai.solver.book import books
from hillfour.ai.solver.oracle import Oracle, consult
from hillfour.core.match import Match
from hillfour.core.rules import GAMES, TWO_PLAYER
from hillfour.page.coaching.coach import hint_sentence
from hillfour.page.coaching.summary import report
from hillfour.store.formats.past_games import PAGE
from hillfour.store.formats.record import REMEMBERED
from hillfour.store.profile import Profile

WON = Position.from_moves("221212334", HILL)
HISTORY = 100_000
AGREEMENT_GAMES = 500


def timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def whole_game(rules: Rules, rng: Random) -> Position:
    position = random_position(rules, rng.randint(0, 6), rng)
    players = rng.choices(rules.levels[:2], k=2)
    while not position.outcome:
        position = position.play(best_move(position, players[position.turn.value], rng))
    return position


def explained(position: Position) -> Hint:
    oracle = Oracle(position.rules)
    found = hint(position, oracle.analyze(position), oracle)
    hint_sentence(found, Match(position, TWO_PLAYER))
    return found


def gone_over(game: Position) -> list[Move]:
    return list(go_over(game, Oracle(game.rules)))


def reviewed(game: Position) -> None:
    review = Review(Match(game, TWO_PLAYER))
    for move in gone_over(game):
        review.learn(move)
    report(review)


def times(rules: Rules) -> None:
    books(rules)
    positions, rng = random_positions(rules, 1000), Random(1)
    hints = [timed(explained, position) for position in positions]
    print(f"{rules.name}, {BUILD}: {len(hints)} hints with their plans: {spread(hints)}")
    games = [whole_game(rules, rng) for _ in range(200)]
    pairs = [(timed(reviewed, game), timed(gone_over, game)) for game in games]
    reviews, bare = zip(*pairs, strict=True)
    print(f"{rules.name}, {BUILD}: {len(reviews)} reviews: {spread(reviews)}")
    print(f"  {sum(reviews) / sum(bare):.2f} times as long as judging their discs", flush=True)


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {n / counts.total():.0%}" for name, n in counts.most_common())


def reasons(rules: Rules) -> None:
    """What hints say at every turn of games between the two weakest levels."""
    rng = Random(1)
    games = [whole_game(rules, rng) for _ in range(200)]
    with consult(rules) as oracle:
        turns = [position for game in games for position in reversed(game.history()[:-1])]
        hints = [hint(turn, oracle.analyze(turn), oracle) for turn in turns]
    print(f"reasons at {len(turns):,} turns: {shares(Counter(h.reason.value for h in hints))}")


def review_of(game: Position, player: Side) -> Review:
    with consult(game.rules) as oracle:
        moves = {move.disc: move for move in go_over(game, oracle)}
    return Review(Match(game, game.rules.levels[0], opener=player.value), moves)


def following_hints(start: Position, player: Side, opponent: str, rng: Random) -> list[Move]:
    """The player's discs, as the review judges them, in a game where each was the hint's."""
    game = start
    while not game.outcome:
        if game.turn is player:
            with consult(game.rules) as oracle:
                game = game.play(hint(game, oracle.analyze(game), oracle).advised)
        else:
            game = game.play(best_move(game, opponent, rng))
    moves = review_of(game, player).moves.values()
    return [move for move in moves if move.disc > start.discs and move.before.turn is player]


def agreement(rules: Rules) -> None:
    """Whether the coach agrees with itself. The opponents take turns, and so do the sides."""
    rng, found = Random(3), Counter[str]()
    opponents = [level for level in rules.levels if level != "hard"]  # it takes 800 ms a disc
    for number in range(AGREEMENT_GAMES):
        player, opponent = Side(number % 2), opponents[number // 2 % len(opponents)]
        start = random_position(rules, rng.randint(0, 4), rng)
        hinted = following_hints(start, player, opponent, rng)
        found["hinted discs"] += len(hinted)
        found["of them faulted"] += sum(move.is_fault for move in hinted)

        review = review_of(whole_game(rules, rng), player)
        mistakes = [move for move in review.faults if move.is_mistake]
        if review.game.winner and mistakes:
            found["games that a disc decided"] += 1
            stops = review.moments + review.shown
            found["where the review does not stop at it"] += mistakes[-1] not in stops
            found["where neither a tactic nor the habit avoids it"] += not mistakes[-1].can_be_seen
    for what, count in found.items():
        print(f"in {AGREEMENT_GAMES} games: {count:,} {what}")


def keep(config: str, position: Position) -> None:
    os.environ["XDG_CONFIG_HOME"] = config
    profile, match = Profile(print), Match(position, "easy", id=os.urandom(6).hex())
    if match.result:
        profile.record.add(match)
    profile.games.keep(match, replaces=profile.games.last() or match)
    profile.close()


def fill(config: str) -> None:
    """Plays enough games to fill the record's memory, and copies a page for the rest."""
    for _ in range(REMEMBERED):
        keep(config, WON)
    folder = Path(config, "hillfour", "games")
    page = json.loads((folder / "000001.json").read_text())
    for number in range(2, HISTORY // PAGE + 1):
        (folder / f"{number:06}.json").write_text(json.dumps(page, indent=1))


def stats(config: str) -> float:
    """The record and the player's progress, as a whole process."""
    os.environ["XDG_CONFIG_HOME"] = config
    return timed(subprocess.check_output, [HILLFOUR, "stats"])


def history() -> None:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        fill(full)

        def medians(what: str, measure: Callable[[str], float], runs: int) -> None:
            pairs = [(measure(full), measure(empty)) for _ in range(runs)]
            long, none = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
            compare(f"{what} with {HISTORY:,} past games", "ms", long, none, "with none")

        def save(position: Position) -> Callable[[str], float]:
            return lambda config: timed(keep, config, position)

        medians("save after a move", save(WON.history()[4]), 300)
        medians("first frame", lambda config: first_frame(HILLFOUR, config=config), 2 * RUNS)
        medians("hillfour stats", stats, RUNS)
        medians("save of a finished game", save(WON), 20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*GAMES, "history"])
    args = parser.parse_args()
    if args.what == "history":
        history()
    else:
        for measure in times, reasons, agreement:
            measure(GAMES[args.what])


if __name__ == "__main__":
    main()
