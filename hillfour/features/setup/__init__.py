"""A position from a real board: its discs, by hand or from a picture, and an order for them."""
