"""Working the real window with nobody there."""
