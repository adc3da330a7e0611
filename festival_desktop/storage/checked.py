"""Checking the small records that home needs, with pydantic's core alone: its models would slow the launch by a fifth.

A record is a dataclass, and each field that is stored is `Annotated` with the schema that it must fit.
"""

from dataclasses import MISSING, fields
from typing import Any, TypeVar, get_args

from pydantic_core import CoreSchema, SchemaValidator, core_schema

from festival_desktop.storage.json_file import folded

T = TypeVar("T")
FLAG = core_schema.bool_schema()
TEXT = core_schema.str_schema()
COUNT = core_schema.int_schema(ge=0)
NAME = core_schema.no_info_before_validator_function(folded, TEXT)
"""A text whose letter case and outer spaces do not matter."""
_VALIDATORS: dict[type[Any], SchemaValidator] = {}


def one_of(literal: object, or_none: bool = False) -> CoreSchema:
    """The names in a `Literal`, whatever their letter case."""
    names = core_schema.literal_schema(list(get_args(literal)))
    return core_schema.no_info_before_validator_function(
        folded, core_schema.nullable_schema(names) if or_none else names
    )


def several(entry: CoreSchema, least: int = 0) -> CoreSchema:
    """A tuple. Only its first mistake is looked for."""
    return core_schema.tuple_schema([entry], variadic_item_index=0, min_length=least, fail_fast=True)


def by_name(entry: CoreSchema | None = None) -> CoreSchema:
    return core_schema.dict_schema(TEXT, entry)


def stored_fields(kind: type[Any]) -> dict[str, core_schema.TypedDictField]:
    return {
        field.name: core_schema.typed_dict_field(
            field.type.__metadata__[0], required=field.default is field.default_factory is MISSING
        )
        for field in fields(kind)
        if hasattr(field.type, "__metadata__")
    }


def record(kind: type[Any]) -> CoreSchema:
    """Other keys are ignored. The record's `__post_init__` may raise `ValueError`."""
    return core_schema.no_info_after_validator_function(
        lambda values: kind(**values), core_schema.typed_dict_schema(stored_fields(kind))
    )


def checked(kind: type[T], data: object) -> T:
    """Raises `ValidationError`."""
    if kind not in _VALIDATORS:
        _VALIDATORS[kind] = SchemaValidator(record(kind))
    made: T = _VALIDATORS[kind].validate_python(data)
    return made
