"""A state as JSON data, for views and saves."""

from dataclasses import fields
from typing import Any

from festival_desktop.engine.steps import BaseState, Step

HOUSE_OPTIONS = "head_start", "last_round"
"""They are left out where they are not used."""


def state_fields(state_type: type[BaseState]) -> list[str]:
    """The fields that a game adds to the base state."""
    return [field.name for field in fields(state_type) if field.name not in BaseState.__dataclass_fields__]


def snapshot(state: BaseState) -> dict[str, Any]:
    """The result shares the state's lists: serialise it before the state changes."""
    data = {name: getattr(state, name) for name in state_fields(type(state))}
    data |= {name: value for name in HOUSE_OPTIONS if (value := getattr(state, name))}
    data["agenda"] = [_step_data(step) for step in state.agenda]
    return data


def _step_data(step: Step) -> dict[str, Any]:
    return {"step": step.tag, **{field.name: getattr(step, field.name) for field in fields(step)}}
