"""Packs: the TOML files that hold a game's counts, maps and effects."""
