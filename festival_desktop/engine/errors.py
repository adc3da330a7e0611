"""The errors that callers are meant to catch. Each one's text is a sentence fit to show."""


class IllegalMove(ValueError):
    """The rules do not allow that move now. Nothing was changed."""


class PackError(ValueError):
    """A pack cannot be read, or cannot be played with. The text gives the first of its `mistakes`."""

    def __init__(self, text: str = "", mistakes: tuple[str, ...] = ()) -> None:
        super().__init__(text)
        self.mistakes = mistakes or (text,)


class SaveError(ValueError):
    """A saved game cannot be read or written."""


class FamilyError(ValueError):
    """People and results, or a backup of them, cannot be read or written."""
