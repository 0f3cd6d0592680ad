"""Which languages the user has told the system that they read."""

import os
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"
_MUI_LANGUAGE_NAME = 8


def preferred_languages() -> list[str]:
    """Tags such as "es_MX" or "fr", best first. As in gettext, the first variable that is set decides."""
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    tags = named.split(":") if named else _desktop_languages(sys.platform)
    return [_tidy(tag) for tag in tags if tag]


def _tidy(tag: str) -> str:
    language, *rest = tag.partition(".")[0].partition("@")[0].replace("-", "_").split("_")
    return "_".join([language.lower(), *rest[-1:]])


def _desktop_languages(platform: str) -> list[str]:
    if platform == "win32":
        return _windows_languages()
    return _mac_languages() if platform == "darwin" else []


def _windows_languages() -> list[str]:
    import ctypes

    count, names = ctypes.c_ulong(), ctypes.create_unicode_buffer(1024)
    size = ctypes.c_ulong(len(names))
    ask = getattr(ctypes, "windll").kernel32.GetUserPreferredUILanguages  # noqa: B009
    if not ask(_MUI_LANGUAGE_NAME, ctypes.pointer(count), names, ctypes.pointer(size)):
        return []
    return "".join(names[: size.value]).split("\0")


def _mac_languages() -> list[str]:
    import plistlib
    from xml.parsers.expat import ExpatError

    for folder in (Path.home(), Path("/")):
        try:
            return [str(tag) for tag in plistlib.loads((folder / _MAC_PREFERENCES).read_bytes())["AppleLanguages"]]
        except (OSError, ValueError, ExpatError, LookupError, TypeError):
            continue
    return []
