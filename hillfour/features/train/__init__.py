"""Train: the kinds of exercise, and which to do next."""
