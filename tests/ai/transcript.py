"""Prints answers and node counts. After a change to a search, save its output as transcript.txt."""

from hillfour import CLASSIC, HILL, Position
from hillfour.ai.limit import Limit
from hillfour.ai.search import Search
from hillfour.ai.solver.exact import Solver

for rules, moves in [
    (HILL, "5665445566"),
    (HILL, "899878877656"),
    (HILL, "7767899877898"),
    (HILL, "112321223333445555676766656554444"),
    (CLASSIC, "13474634433436664"),
    (CLASSIC, "23653533115551331"),
    (CLASSIC, "477346446633136"),
]:
    position = Position.from_moves(moves, rules)
    solver, search = Solver(rules, 16, []), Search(position, Limit())
    score, best = solver.score(position), search.best(list(position.legal_columns), 5)
    print(rules.name, moves, score, solver.nodes, best, search.nodes)
