"""The scene that shows pieces and animates them."""
