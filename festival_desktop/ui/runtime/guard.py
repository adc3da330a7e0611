"""Keeps an exception in an event handler from crashing or freezing the process.

PySide 6.9 mishandles an exception that leaves an override of a Qt method. One raised from C, as by `[][1]`, can make it
segfault. And if Qt was called from Python, as by `show()`, it holds the exception back, and may then lose it or leave
the interpreter's lock taken for good. So every override in the app, in classes made before or after, hands its
exception to `sys.excepthook` and gives Qt an empty answer. Give no other method the name of one of Qt's.
"""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QGraphicsItem

_OURS = __name__.partition(".")[0]
_EMPTY_ANSWERS = {"bool": False, "int": 0, "QSize": QSize()}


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
    answer = method.__annotations__.get("return", "")

    @wraps(method)
    def handler(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return _EMPTY_ANSWERS.get(getattr(answer, "__name__", str(answer)))

    return handler
