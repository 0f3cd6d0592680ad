"""The base of our own widgets."""

from collections.abc import Callable
from typing import Any


class Widget:
    """Under Python 3.11, PySide crashes on an error in an event handler unless some `except` has seen it first."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, handler in list(vars(cls).items()):
            if name.endswith("Event") or name == "sizeHint":
                setattr(cls, name, _seen(handler))


def _seen(handler: Callable[..., Any]) -> Callable[..., Any]:
    def handle(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception:
            raise

    return handle
