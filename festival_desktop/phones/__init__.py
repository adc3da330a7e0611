"""Phones as hands: the server, who may join, and what each phone is shown. It has no Qt."""
