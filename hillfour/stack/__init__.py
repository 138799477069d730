"""The middle layer: what every activity provides, and how a front end drives it."""
