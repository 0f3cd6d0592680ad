"""Reporting the errors that our code raises when Qt calls it."""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any


class ReportsErrors:
    """Hands any error in an override of a Qt method to `sys.excepthook`. Every class that has one derives from this.

    WORKAROUND (PySide 6.9 to 6.12): it does so itself only for calls from the main loop. For others it may lose the
    error or, under Python 3.11, crash.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        qt_class = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6"))
        for name, method in list(vars(cls).items()):
            if isfunction(method) and not name.startswith("_") and hasattr(qt_class, name):
                setattr(cls, name, _reporting(method, getattr(qt_class, name)))


def _reporting(method: Callable[..., Any], qt_method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        # Qt needs an answer of the right type. An event has none, and must not be handled a second time.
        return None if method.__name__.endswith("Event") else qt_method(*arguments)

    return call
