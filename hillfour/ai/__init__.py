"""The opponents, the exact solver and the coach."""
