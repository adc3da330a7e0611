"""A game being played: its viewers, pacing, bots, undo and modes. Nothing here imports Qt."""
