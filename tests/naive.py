"""The rules again, straight from their wording, sharing no code with the real ones."""

from hypothesis import strategies as st

HEIGHTS = {"hill": [3, 4, 5, 6, 7, 6, 5, 4, 3], "classic": [6] * 7}
DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)


class Board:
    def __init__(self, game, moves=""):
        self.game, self.moves, self.heights = game, moves, HEIGHTS[game]
        self.discs = {}
        for number, digit in enumerate(moves):
            self.discs[int(digit), moves[: number + 1].count(digit)] = number % 2

    def after(self, column):
        board = Board(self.game)
        board.moves = self.moves + str(column)
        board.discs = self.discs | {(column, board.moves.count(str(column))): len(self.moves) % 2}
        return board

    def lines(self):
        found, owner = set(), self.discs.get
        for (column, row), side in self.discs.items():
            for right, up in DIRECTIONS:
                if (
                    owner((column + right, row + up)) == side
                    and owner((column + 2 * right, row + 2 * up)) == side
                    and owner((column + 3 * right, row + 3 * up)) == side
                ):
                    found.add(frozenset((column + i * right, row + i * up) for i in range(4)))
        return found

    def makes_four(self, cell, side):
        """Whether a disc of this side in this cell is, or would be, one of four in a row."""
        for right, up in DIRECTIONS:
            length = 1
            for way in 1, -1:
                column, row = cell[0] + way * right, cell[1] + way * up
                while self.discs.get((column, row)) == side:
                    column, row, length = column + way * right, row + way * up, length + 1
            if length >= 4:
                return True
        return False

    def won(self):
        """By the last disc."""
        return bool(self.discs) and self.makes_four(*next(reversed(self.discs.items())))

    def legal(self):
        if self.won():
            return []
        room = [c for c, top in enumerate(self.heights, 1) if self.moves.count(str(c)) < top]
        if self.game == "classic" or not self.moves:
            return room
        return [c for c in room if abs(c - int(self.moves[-1])) <= 1] or room

    def scores(self, plies=99):
        """Each column's score by plain minimax; 0 for what this many plies leave undecided."""
        scores = {}
        for column in self.legal():
            board = self.after(column)
            if board.won():
                scores[column] = (sum(self.heights) + 2 - len(board.moves)) // 2
            else:
                replies = board.scores(plies - 1) if plies > 1 else {}
                scores[column] = -max(replies.values(), default=0)
        return scores


def wander(game, rng, discs, finish=False):
    """A random game of up to this many discs. Unless it may finish, it is still going."""
    board = Board(game)
    while len(board.moves) < discs:
        boards = [board.after(column) for column in board.legal()]
        if not finish:
            boards = [b for b in boards if not b.won() and len(b.moves) < sum(b.heights)]
        if not boards:
            break
        board = rng.choice(boards)
    return board


def boards(games=("hill", "classic"), fewest=0, most=43, finish=False):
    return st.builds(
        wander,
        st.sampled_from(games),
        st.randoms(use_true_random=True),
        st.integers(fewest, most),
        st.just(finish),
    ).filter(lambda board: len(board.moves) >= fewest)


def winning_cells_of(board, side):
    """The empty cells, playable or not, that would give this side four."""
    cells = set()
    for column, height in enumerate(board.heights, 1):
        for row in range(board.moves.count(str(column)) + 1, height + 1):
            if board.makes_four((column, row), side):
                cells.add((column, row))
    return cells
