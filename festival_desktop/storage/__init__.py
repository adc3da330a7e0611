"""Everything that crosses the disk: packs, saves and settings."""
