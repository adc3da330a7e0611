"""Keeps an exception in an event handler from crashing the process.

PySide 6.9 takes whatever leaves an override of a Qt method for an exception object. Python 3.11 makes that object
lazily, so one raised from C, as by `[][1]`, may still be a bare message, and PySide segfaults. Catching the exception
makes it whole. So every override in the app, in classes made before or after, catches and raises again.
"""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem

_OURS = __name__.partition(".")[0]


def guard_event_handlers() -> None:
    for root in (QObject, QGraphicsItem):
        if "__init_subclass__" not in vars(root):
            root.__init_subclass__ = classmethod(_guard)  # type: ignore[assignment, method-assign]
            _guard_family(root)


def _guard_family(root: type[object]) -> None:
    for child in root.__subclasses__():
        _guard(child)
        _guard_family(child)


def _guard(kind: type, /, **_: object) -> None:
    if kind.__module__.startswith(_OURS):
        in_qt = [base for base in kind.__mro__ if base.__module__.startswith("PySide6")]
        for name, method in list(vars(kind).items()):
            is_bare = isfunction(method) and not name.startswith("_") and not hasattr(method, "__wrapped__")
            if is_bare and any(hasattr(base, name) for base in in_qt):
                setattr(kind, name, _guarded(method))


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def handler(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except BaseException:
            raise

    return handler
