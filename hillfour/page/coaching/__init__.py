"""What the coach says: of a position, of an idea and of a whole game."""
