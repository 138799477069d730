"""The lessons: small positions, played one after another."""
