"""The table of Bones & Banners."""
