"""What the full screen would draw, as it would be read aloud."""

from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.remarks import after_the_game
from hillfour.page import sentences

PUT_AWAY = "The last game waits: undo brings it back, and games lists it."
BY_MESSAGE = "Each disc of yours prints a line for you to send. Type your friend's answer here."


def board(match: Match) -> list[str]:
    position = match.position
    lines = []
    for column, room in enumerate(match.rules.heights, 1):
        owners = (position.owner((column, row + 1)) for row in range(room))
        discs = [match.colour(owner) for owner in owners if owner]
        left = f"room for {room - len(discs)}" if len(discs) < room else "full"
        stack = f", from the floor: {', '.join(discs)};" if discs else ": empty;"
        lines.append(f"Column {column}{stack} {left}.")
    if cell := position.last_cell:
        colour = match.colour(position.turn.other)
        lines.append(f"The last disc is {colour}'s, in column {cell[0]}, row {cell[1]}.")
    return lines


def moves(match: Match) -> str:
    return f"Moves so far: {' '.join(match.position.moves) or 'none'}"


def introduction(session: GameInPlay) -> list[str]:
    match = session.match
    opponent = "a friend by message" if match.by_message else match.opponent
    if match.tag:
        opponent += f" in the game {match.tag}"
    players = f"You are {match.rules.colours[match.you]}, against {opponent}"
    players += f", {sentences.STAKES[session.rated]}"
    return [
        f"{match.rules.title}. {'Two players' if match.hotseat else players}.",
        BY_MESSAGE if match.by_message and not match.position.discs else "",
        score(session),
        moves(match) if match.position.moves else "",
    ]


def score(session: GameInPlay) -> str:
    tally, (mine, theirs) = session.score.tally(session.match), sentences.players(session.match)
    parts = f"{mine} {tally.wins}", f"{theirs} {tally.losses}", sentences.draws(tally)
    said, now = (
        f"Score: {', '.join(filter(None, parts))}",
        session.score.this_sitting(session.match),
    )
    if now:
        said += f"; this sitting: {mine} {now.wins}, {theirs} {now.losses}"
    return said


def landing(match: Match) -> str:
    column, row = match.position.last_cell or (0, 0)
    return f"{match.colour(match.position.turn.other)} plays column {column}, row {row}"


def last_disc(session: GameInPlay) -> list[str]:
    """Where it landed, and how it ended the game if it did."""
    position, lines = session.match.position, [landing(session.match)]
    if position.outcome:
        for line in position.outcome.lines:
            cells = (f"column {column} row {row}" for column, row in line)
            lines.append(f"Four in a row: {listed(cells, 'and')}")
        lines += ending(session)
    return lines


def ending(session: GameInPlay) -> list[str]:
    return [score(session), str(after_the_game(session, "type play rival"))]
