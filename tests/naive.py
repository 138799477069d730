"""The rules again, straight from their wording, sharing no code with the real ones."""

from hypothesis import strategies as st

HEIGHTS = {"hill": [3, 4, 5, 6, 7, 6, 5, 4, 3], "classic": [6] * 7}


class Board:
    def __init__(self, game, moves=""):
        self.game, self.moves, self.heights = game, moves, HEIGHTS[game]
        self.discs = {}
        for number, digit in enumerate(moves):
            self.discs[int(digit), moves[: number + 1].count(digit)] = number % 2

    def after(self, column):
        return Board(self.game, self.moves + str(column))

    def lines(self):
        found = set()
        for (column, row), side in self.discs.items():
            for right, up in (1, 0), (0, 1), (1, 1), (1, -1):
                cells = [(column + i * right, row + i * up) for i in range(4)]
                if all(self.discs.get(cell) == side for cell in cells):
                    found.add(frozenset(cells))
        return found

    def legal(self):
        if self.lines():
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
            if board.lines():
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
        boards = boards if finish else [b for b in boards if b.legal()]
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
            trial = Board(board.game, board.moves)
            trial.discs[column, row] = side
            if any((column, row) in line for line in trial.lines()):
                cells.add((column, row))
    return cells
