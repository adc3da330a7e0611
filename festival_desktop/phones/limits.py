"""Whoever goes past one of these is dropped, and the others play on. docs/phones.md states them."""

MESSAGE_BYTES = 2048
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 40, 120
CONNECTIONS, CONNECTIONS_FROM_ONE_ADDRESS = 128, 48
REQUEST_SECONDS = 20.0
"""For asking for one of the page's files, and taking it."""
SILENT_SECONDS = 8.0
"""The page says something every two seconds."""
UNREAD_BYTES = 2 * 2**20
PICTURES_AT_ONCE = 8
WRONG_CODES, LOCKED_SECONDS = 5, 60
"""After that many, the code changes, and none is taken for that long."""
REFUSED_SECONDS = 10
"""After the laptop has said no, no phone can ask it anything for this long."""
PHOTO_BYTES = 8 * 2**20
"""The page scales a photo down to well under that."""
