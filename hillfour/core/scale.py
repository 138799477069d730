"""Ratings of the levels and the dial's steps. tools/calibrate.py writes this."""

LEVELS = {
    "hill": {"easy": 800, "medium": 1036, "hard": 1527, "perfect": 1527},
    "classic": {"casual": 800, "sharp": 871, "ruthless": 995, "perfect": 1488},
}
DIAL = {
    "hill": (417, 629, 719, 877, 923, 968, 1036, 1135, 1286, 1387, 1471, 1527),
    "classic": (-157, 207, 357, 519, 678, 804, 889, 996, 1124, 1275, 1391, 1488),
}
