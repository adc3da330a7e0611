"""What screen readers find at a table."""
