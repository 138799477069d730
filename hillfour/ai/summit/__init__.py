"""The Summit: a win for the hill's opener that a person can learn."""
