"""Ratings of the levels and the dial's steps. tools/calibrate.py writes this."""

LEVELS = {
    "hill": {"easy": 800, "medium": 1036, "hard": 1527, "perfect": 1527},
    "classic": {"casual": 704, "sharp": 981, "ruthless": 1194, "perfect": 1488},
}
DIAL = {
    "hill": (417, 607, 784, 881, 943, 994, 1036, 1154, 1221, 1270, 1307, 1527),
    "classic": (-157, 219, 447, 596, 725, 846, 989, 1165, 1215, 1292, 1442, 1488),
}
