"""Banner Festival: the highest races, the lowest gets an ability, the rest hang banners."""
