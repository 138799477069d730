"""Paints a board in real pixels, as pictures that lie over the characters."""
