"""The base of our own widgets."""

import sys
from collections.abc import Callable
from typing import Any

Handler = Callable[[Any, Any], None]


class Widget:
    """Hands any error in an event handler to `sys.excepthook`.

    PySide does so only for events from the main loop. For others it may lose the error or, under Python 3.11, crash.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, handler in list(vars(cls).items()):
            if name.endswith("Event"):
                setattr(cls, name, _reporting(handler))


def _reporting(handler: Handler) -> Handler:
    def handle(widget: Any, event: Any) -> None:
        try:
            handler(widget, event)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return handle
