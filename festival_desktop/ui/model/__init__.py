"""The observable table, and what drives it: pacing, hand-overs, undo, bots and autosave."""
