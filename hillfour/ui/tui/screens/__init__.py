"""The screens with a board on them."""
