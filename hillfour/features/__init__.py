"""One package for each thing that a player does. `menu.py` and `joins.py` join them."""
