"""The coach's findings as JSON data, and back."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, NonNegativeInt

from festival_desktop.engine.coaching import Comparison, Fact, Finding, Report, Side
from festival_desktop.engine.messages import Message
from festival_desktop.storage.json_file import FOLDED
from festival_desktop.storage.saves.journal import argument_data, read_message

_Words = Annotated[Any, AfterValidator(read_message)]
_Figure = Annotated[float, Field(ge=-(10**4), le=10**4)]


class _Fact(BaseModel, defer_build=True):
    words: _Words
    figure: _Figure


class _Side(BaseModel, defer_build=True):
    parts: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]
    name: _Words
    chance: Annotated[float, Field(ge=0, le=1)]
    facts: Annotated[list[_Fact], Field(max_length=10)]

    def read(self) -> Side:
        return Side(self.parts, self.name, self.chance, tuple(Fact(each.words, each.figure) for each in self.facts))


class _Comparison(BaseModel, defer_build=True):
    better: _Side
    worse: _Side
    theme: _Words
    reason: _Words | None
    gain: _Figure
    is_close: bool

    def read(self) -> Comparison:
        return Comparison(self.better.read(), self.worse.read(), self.theme, self.reason, self.gain, self.is_close)


class _Finding(BaseModel, defer_build=True):
    kind: Annotated[Literal["mistake", "slip", "best", "luck"], FOLDED]
    moves: NonNegativeInt
    comparison: _Comparison


class _Report(BaseModel, defer_build=True):
    findings: Annotated[list[_Finding], Field(max_length=10)]
    decisions: NonNegativeInt
    sound: NonNegativeInt

    def read(self) -> Report:
        findings = (Finding(each.kind, each.moves, each.comparison.read()) for each in self.findings)
        return Report(tuple(findings), self.decisions, self.sound)


def coaching_data(value: Any) -> Any:
    """Of a report, or any part of one."""
    if isinstance(value, Message):
        return argument_data(value)
    if is_dataclass(value):
        return {field.name: coaching_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, float):
        return round(value, 4)
    return list(map(coaching_data, value)) if isinstance(value, tuple) else value


def read_comparison(data: Any) -> Comparison:
    return _Comparison.model_validate(data).read()


def read_reviews(data: Any) -> dict[int, Report]:
    """A damaged one is left out. Nothing is lost by that, as it will be worked out again."""
    reports = {}
    for seat, report in data.items() if isinstance(data, dict) else ():
        with suppress(ValueError):
            reports[int(seat)] = _Report.model_validate(report).read()
    return reports
