"""The frame round every game's table: bar, prompt, seats, journal and curtain."""
