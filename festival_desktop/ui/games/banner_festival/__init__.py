"""The Banner Festival table: a ring of water between four docks and two towers."""
