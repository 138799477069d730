"""The Summit: a win for the opener that a person can learn, in each game."""
