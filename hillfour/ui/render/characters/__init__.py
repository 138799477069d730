"""Paints a board in characters."""
