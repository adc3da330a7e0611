"""The pack editor. It is made from a pack's schema, and knows no game."""
