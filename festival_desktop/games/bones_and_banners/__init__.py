"""Bones & Banners: two villages, drafted dice, and units played face down."""
