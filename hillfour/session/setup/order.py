"""Finds a legal order for the discs of a position that was set up by hand."""

from hillfour.core.match import THEM, YOU, Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER, Rules
from hillfour.core.words import counted
from hillfour.session.setup.picture import Discs


def games_reaching(
    rules: Rules, discs: Discs, opener: int | None = None, last: int | None = None
) -> dict[int, Match]:
    """A game for each column that the last disc can have been in; where that does not matter, one.

    With equal counts and no opener, the first seat opened. Raises IllegalMove if there is no game.
    """
    opener = _opener(rules, discs, opener)
    _check_gravity(rules, discs)
    stacks = [
        [discs[cell] ^ opener for cell in sorted(discs) if cell[0] == c] for c in rules.columns
    ]
    candidates = _last_columns(rules, discs, (len(discs) - 1) % 2 ^ opener, last)
    orders = _orders(rules, stacks, candidates) if discs else {0: ""}
    if not orders:
        how = " in turn" + ", each following the last" * rules.follow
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
    opener = int(counts[THEM] > counts[YOU]) if asked is None else asked
    if counts[opener] - counts[1 - opener] not in (0, 1):
        first, second = rules.colours
        raise IllegalMove(
            f"the counts are wrong: {first} has {counted(counts[YOU], 'disc')} and {second}"
            f" {counts[THEM]}, but the opener must have as many as the other side, or one more"
        )
    return opener


def _last_columns(rules: Rules, discs: Discs, seat: int, asked: int | None) -> set[int]:
    """Those topped by this seat's disc, which must also be on every four that there is."""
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
    """Depth first, never twice from the same heights and last column. `stacks` hold sides."""
    total, heights = sum(map(len, stacks)), [0] * len(stacks)
    sides = [[*stack, None] for stack in stacks]
    everywhere = [column - 1 for column in rules.centre_first if stacks[column - 1]]
    near = [[column - 1 for column in rules.reach(last)] for last in rules.columns]
    seen: set[int] = set()
    found: dict[int, str] = {}

    def drop(moves: str, key: int, columns: list[int], endings: int) -> bool:
        """`endings` counts the wanted columns that still have a disc to come. True when done."""
        side, final = len(moves) % 2, len(moves) + 1 == total
        for at in columns:
            if sides[at][heights[at]] != side:
                continue
            if final:
                found.setdefault(at + 1, f"{moves}{at + 1}")
                return not rules.follow or len(found) == len(wanted)
            after = key + (16 << 3 * at)
            left = endings - (at + 1 in wanted and heights[at] + 1 == len(stacks[at]))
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
