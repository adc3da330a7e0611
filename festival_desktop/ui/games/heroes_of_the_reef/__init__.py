"""The table of Heroes of the Reef."""
