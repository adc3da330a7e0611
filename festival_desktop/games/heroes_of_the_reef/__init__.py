"""Tidal Blades: Heroes of the Reef."""
