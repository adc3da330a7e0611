"""Sentences as data: a template and its arguments, translated and given the players' names only when shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from festival_desktop.engine.language import NAME, isolated, tr, tr_as, tr_count


@dataclass(frozen=True, slots=True)
class Who:
    """Stands for the name of whoever has that seat."""

    seat: int


Argument: TypeAlias = "int | str | Who | Message | tuple[Argument, ...]"


@dataclass(slots=True)
class Message:
    """Never changed once made. It is not frozen because that would treble the cost of making one."""

    template: str
    args: Mapping[str, Argument]
    plural: str = ""
    sense: str = ""
    """Tells the translator which sense is meant, of a text that has another elsewhere."""

    def text(self, names: Sequence[str] = ()) -> str:
        if self.sense:
            return tr_as(self.sense, self.template)
        if not self.args:
            return tr(self.template)
        values = {key: spell(value, names) for key, value in self.args.items()}
        count = self.args.get("n")
        if self.plural and isinstance(count, int):
            return tr_count(self.template, self.plural, count, **values)
        return tr(self.template, **values)

    def __str__(self) -> str:
        return self.text()


Words: TypeAlias = Message | str
"""A text stands for what is the same in every language, such as a number or a hero's name, or for nothing."""


def say(template: str, /, **args: Argument) -> Message:
    return Message(template, args)


def say_count(singular: str, plural: str, count: int, /, **args: Argument) -> Message:
    """A message whose form depends on `count`, which fills {n}."""
    args["n"] = count
    return Message(singular, args, plural)


def say_as(sense: str, text: str, /) -> Message:
    return Message(text, {}, sense=sense)


def pack_name(name: str) -> Message:
    """One that no built-in pack has stays as it is."""
    return say_as(NAME, name)


def listed(parts: Argument) -> Words:
    return Message("{parts}", {"parts": parts}) if parts != () else ""


def together(parts: Iterable[Words], between: Words = " ") -> Words:
    """One after another, leaving out any that are empty."""
    args: dict[str, Argument] = {f"_{at}": part for at, part in enumerate(parts) if part}
    return Message("{_}".join(f"{{{key}}}" for key in args), args | {"_": between}) if args else ""


def default_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def spell(value: Argument, names: Sequence[str] = ()) -> str:
    """An argument in words. A tuple reads as a list: "a, b and c"."""
    if isinstance(value, Who):
        return names[value.seat] if 0 <= value.seat < len(names) else default_name(value.seat)
    if isinstance(value, Message):
        return value.text(names)
    if isinstance(value, tuple):
        parts = [isolated(spell(part, names)) for part in value]
        if len(parts) < 2:
            return "".join(parts)
        return tr("{others} and {last}", others=tr(", ").join(parts[:-1]), last=parts[-1])
    return str(value)
