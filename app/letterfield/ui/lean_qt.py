"""Loads PySide, but leaves its descriptions of signatures until something asks for one.

PySide compiles them from source at every import, which takes a sixth of the start. They serve only to word a TypeError
and to write .pyi files.
"""

import builtins
import sys
from importlib.util import find_spec, module_from_spec
from typing import Any

# Not `mapping`, which PySide's C++ reads directly. A later PySide might do so with others, and is left alone.
_NEWEST_TRIED = (6, 12)
_DEFERRED = {
    "shibokensupport.signature": ("errorhandler", "layout", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator", "tool"),
}


def load() -> None:
    plain_import = builtins.__import__

    def deferring_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        for module in set(_DEFERRED.get(name, ())).intersection(fromlist or ()):
            if sys.modules["shiboken6"].__version_info__[:2] <= _NEWEST_TRIED:
                _defer(f"{name}.{module}")
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = deferring_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own hook, which reads every module's source for the sake of `__feature__`.
        builtins.__import__ = plain_import


def _defer(name: str) -> None:
    """importlib's LazyLoader will not do: it loads at a look at `__spec__`, which PySide takes at once."""
    spec = None if name in sys.modules else find_spec(name)
    if spec is None or (loader := spec.loader) is None:
        return
    module = sys.modules[name] = module_from_spec(spec)

    def load_now(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        spec.name = name  # PySide has renamed it since, and its loader knows only the first name.
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load_now
