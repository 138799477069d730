"""Boxes over the board. Each returns a value."""
