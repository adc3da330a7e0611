"""The saved games in the data folder, and the records that follow from them."""
