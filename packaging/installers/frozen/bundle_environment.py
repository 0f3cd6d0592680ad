"""Keeps the bundle's libraries away from the programs that the game starts, such as a PDF viewer or a browser."""

from collections.abc import MutableMapping


def restore(environment: MutableMapping[str, str]) -> None:
    """Undoes what PyInstaller's loader set. This process is unaffected: the system read its path as it started."""
    original = environment.pop("LD_LIBRARY_PATH_ORIG", None)
    if original is None:
        environment.pop("LD_LIBRARY_PATH", None)
    else:
        environment["LD_LIBRARY_PATH"] = original
    # Without these, the worker process starts as the game itself did, and so sets its own library path.
    for name in [name for name in environment if name.startswith("_PYI_")]:
        del environment[name]
