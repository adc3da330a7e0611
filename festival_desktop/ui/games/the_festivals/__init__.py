"""The table of The Festivals: a sea chart of eight islands."""
