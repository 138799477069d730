"""Finds a legal order for the discs of a position that was set up by hand."""

from contextlib import suppress

from hillfour.core.match import THEM, YOU, Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.core.words import counted
from hillfour.features.setup.picture import Discs


def games_reaching(
    rules: Rules, discs: Discs, opener: int | None = None, last: int | None = None
) -> dict[int, Match]:
    """Games that reach these discs, by the column of their last disc.

    Without the follow rule that column does not matter, so only one game is returned. If the sides
    have equally many discs and no opener is given, the first seat opened, unless only the other
    can have. Raises IllegalMove if no legal game reaches the discs.
    """
    try:
        return _games(rules, discs, _opener(rules, discs, opener), last)
    except IllegalMove:
        if opener is None and len(discs) % 2 == 0:
            with suppress(IllegalMove):
                return _games(rules, discs, _opener(rules, discs, THEM), last)
        raise


def _games(rules: Rules, discs: Discs, opener: int, last: int | None) -> dict[int, Match]:
    _check_gravity(rules, discs)
    stacks = [
        [discs[cell] ^ opener for cell in sorted(discs) if cell[0] == c] for c in rules.columns
    ]
    candidates = _last_columns(rules, discs, (len(discs) - 1) % 2 ^ opener, last)
    orders = _orders(rules, stacks, candidates) if discs else {0: ""}
    if not orders:
        how = " in turn, each following the last" if rules.follow else " in turn"
        ending = f", with the last in column {last}" if last else ""
        raise IllegalMove(f"no legal game reaches it: these discs cannot be dropped{how}{ending}")
    return {
        column: Match.from_position(Position.from_moves(moves, rules), TWO_PLAYER, opener)
        for column, moves in sorted(orders.items())
    }


def _check_gravity(rules: Rules, discs: Discs) -> None:
    for column, row in sorted(discs):
        if (column, row) not in rules.cells:
            raise IllegalMove(f"the disc in column {column}, row {row} is off the board")
        if row > 1 and (column, row - 1) not in discs:
            raise IllegalMove(f"the disc in column {column}, row {row} is floating")


def _opener(rules: Rules, discs: Discs, asked: int | None) -> int:
    counts = [list(discs.values()).count(seat) for seat in (YOU, THEM)]
    if asked is not None:
        opener = asked
    elif counts[THEM] > counts[YOU]:
        opener = THEM
    else:
        opener = YOU
    if counts[opener] - counts[1 - opener] not in (0, 1):
        first, second = rules.colours
        raise IllegalMove(
            f"the counts are wrong: {first} has {counted(counts[YOU], 'disc')} and {second}"
            f" {counts[THEM]}, but the opener must have as many as the other side, or one more"
        )
    return opener


def _last_columns(rules: Rules, discs: Discs, seat: int, asked: int | None) -> set[int]:
    """The columns in which `seat` can have dropped the last disc.

    That disc is on top of its column. A four ends the game, so it is also part of every four.
    """
    tops = {(c, r) for (c, r), owner in discs.items() if owner == seat and (c, r + 1) not in discs}
    if asked is not None and asked not in dict(tops):
        colour = rules.colours[seat]
        raise IllegalMove(f"the last disc is {colour}'s, and none is on top of column {asked}")
    for line in rules.lines:
        if {discs.get(cell) for cell in line} in ({YOU}, {THEM}):
            tops &= set(line)
            if not tops:
                raise IllegalMove("no legal game reaches it: play went on after four in a row")
    return {column for column, _ in tops if asked in (None, column)}


def _orders(rules: Rules, stacks: list[list[int]], wanted: set[int]) -> dict[int, str]:
    """For each wanted last column, a legal order in which to drop the discs, if there is one.

    `stacks` holds each column's discs from the floor up: 0 for the opener's, 1 for the other's.
    The search is depth first, and skips heights that it has seen with the same last column.
    """
    total = sum(map(len, stacks))
    heights = [0] * len(stacks)
    sides = [[*stack, None] for stack in stacks]
    everywhere = [column - 1 for column in rules.centre_first if stacks[column - 1]]
    near = [[column - 1 for column in rules.reach(last)] for last in rules.columns]
    seen: set[int] = set()
    found: dict[int, str] = {}

    def drop(moves: str, key: int, columns: list[int], endings: int) -> bool:
        """Tries each of these columns next, and returns True once the search can stop.

        `key` packs the heights, three bits to a column. `endings` counts the wanted columns that
        still have a disc to come.
        """
        side = len(moves) % 2
        final = len(moves) + 1 == total
        for at in columns:
            if sides[at][heights[at]] != side:
                continue
            if final:
                found.setdefault(at + 1, f"{moves}{at + 1}")
                return not rules.follow or len(found) == len(wanted)
            after = key + (16 << 3 * at)
            left = endings
            if at + 1 in wanted and heights[at] + 1 == len(stacks[at]):
                left -= 1
            state = after + at if rules.follow else after
            if not left or state in seen:
                continue
            seen.add(state)
            heights[at] += 1
            bound = rules.follow and any(heights[c] < rules.heights[c] for c in near[at])
            done = drop(f"{moves}{at + 1}", after, near[at] if bound else everywhere, left)
            heights[at] -= 1
            if done:
                return True
        return False

    if wanted:
        drop("", 0, everywhere, len(wanted))
    return found
