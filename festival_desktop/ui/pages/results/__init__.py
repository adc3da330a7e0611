"""A game's results and its review."""
