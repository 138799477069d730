"""Ratings of the levels and the dial's steps. tools/calibrate.py writes this."""

LEVELS = {
    "hill": {"easy": 800, "medium": 1036, "hard": 1527, "perfect": 1527},
    "classic": {"casual": 797, "sharp": 910, "ruthless": 1050, "perfect": 1488},
}
DIAL = {
    "hill": (417, 607, 784, 881, 943, 994, 1036, 1154, 1221, 1270, 1307, 1527),
    "classic": (-157, 196, 437, 591, 704, 823, 911, 1047, 1103, 1171, 1262, 1488),
}
