"""Events and their messages as JSON data, and back."""

from typing import Any

from festival_desktop.engine.events import Event, Weight
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Argument, Message, Who
from festival_desktop.storage.json_file import folded, with_folded_keys
from festival_desktop.storage.party import LONGEST_NAME

LONGEST_MESSAGE = 20_000
"""In characters, with its arguments filled in: a few nested lines could otherwise spell out gigabytes."""


def event_data(event: Event) -> dict[str, Any]:
    data = {"kind": event.kind, "seat": event.seat, "weight": event.weight, "public": argument_data(event.public)}
    return data | ({"private": argument_data(event.private)} if event.private else {})


def argument_data(value: Argument) -> Any:
    if isinstance(value, Message):
        data: dict[str, Any] = {"text": value.template}
        if value.plural:
            data["plural"] = value.plural
        if value.sense:
            data["sense"] = value.sense
        if value.args:
            data["args"] = {key: argument_data(part) for key, part in value.args.items()}
        return data
    if isinstance(value, Who):
        return {"seat": value.seat}
    return [argument_data(part) for part in value] if isinstance(value, tuple) else value


def read_journal(entries: list[Any]) -> list[Event]:
    """Raises `ValueError` with the entry at fault."""
    events: list[Event] = []
    try:
        for entry in entries:
            events.append(_event(entry))
    except ValueError as error:
        place = f"journal #{len(events) + 1}"
        raise ValueError(tr("{place}: {mistake}", place=place, mistake=error)) from error
    return events


def read_message(data: Any) -> Message:
    return _message(_object(data))[0]


def _event(entry: Any) -> Event:
    data = _object(entry)
    seat, private = data.get("seat"), data.get("private")
    try:
        weight = Weight(folded(data.get("weight")))
    except ValueError:
        raise ValueError(tr("one of {choices} was expected", choices=", ".join(Weight))) from None
    return Event(
        _text(folded(data.get("kind", ""))),
        None if seat is None else _seat(seat),
        read_message(data.get("public")),
        weight,
        None if private is None else read_message(private),
    )


def _message(data: dict[str, Any]) -> tuple[Message, int]:
    """The message, and about how long it is when spelt out."""
    text, plural, args = _text(data.get("text")), _text(data.get("plural", "")), data.get("args", {})
    if not isinstance(args, dict):
        raise ValueError(tr("an object was expected"))
    length, read = max(len(text), len(plural)), {}
    for key, value in args.items():
        counts = bool(plural) and key == "n" and isinstance(value, str) and value.strip().isdecimal()
        read[_text(key)], each = _argument(int(value[:20]) if counts else value)
        length += each * max(1, text.count(f"{{{key}}}"), plural.count(f"{{{key}}}"))
        if length > LONGEST_MESSAGE:
            raise ValueError(tr("the text is too long"))
    return Message(text, read, plural, _text(folded(data.get("sense", "")))), length


def _argument(value: Any) -> tuple[Argument, int]:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value), len(str(value))
    if isinstance(value, str):
        return _text(value), len(value) + 1
    if isinstance(value, list):
        if len(value) > LONGEST_MESSAGE:
            raise ValueError(tr("the text is too long"))
        parts = [_argument(part) for part in value]
        return tuple(part for part, _ in parts), sum(length + 2 for _, length in parts)
    data = _object(value)
    return _message(data) if "text" in data else (Who(_seat(data.get("seat"))), LONGEST_NAME)


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(tr("an object was expected"))
    tidy: dict[str, Any] = with_folded_keys(value, deep=False)
    return tidy


def _text(value: Any) -> str:
    if not isinstance(value, str) or not (value.isascii() or value.encode(errors="replace").decode() == value):
        raise ValueError(tr("a text was expected"))
    if len(value) > LONGEST_MESSAGE:
        raise ValueError(tr("the text is too long"))
    return value


def _seat(value: Any) -> int:
    number = str(value).strip().removesuffix(".0")
    if not number.isdecimal() or len(number) > 3:
        raise ValueError(tr("a seat’s number was expected"))
    return int(number)
