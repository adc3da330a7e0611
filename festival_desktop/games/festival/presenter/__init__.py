"""The game in words: prompts, labels, previews and the rules' text."""
