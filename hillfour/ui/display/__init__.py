"""The terminal, and the board as it is shown there. No Textual."""
