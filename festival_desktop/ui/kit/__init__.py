"""What every table is built from: theme, drawing, cards, tokens, highlights, animation and pointing."""
