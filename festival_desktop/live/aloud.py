"""What may be read aloud while a hand is hidden from the others: only what follows from public facts."""

from typing import Any

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import Message, Who, Words, say
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.view import View

_WORLDS = 8


def public_prompt(onlookers: View[Any], seat: int) -> Words:
    """The prompt, if it would be the same whatever the seat held, and names no card. No hand is looked at."""
    presenter = presenter_of(onlookers.setup.game)
    worlds = (Driver.imagine(onlookers, world) for world in range(_WORLDS))
    first, *others = (presenter.prompt(world.view(seat), seat).text for world in worlds)
    names_a_card = isinstance(first, Message) and any(isinstance(each, Message) for each in first.args.values())
    is_public = not names_a_card and all(each == first for each in others)
    return first if is_public else say("{name}, it is your turn.", name=Who(seat))
