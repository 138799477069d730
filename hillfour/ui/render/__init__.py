"""A position and its marks in, a grid of styled characters out. No Textual."""
