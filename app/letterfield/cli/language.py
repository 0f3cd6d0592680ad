"""The language that the commands speak."""

import gettext
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager

from letterfield.core.i18n import DOMAIN, current_language
from letterfield.core.resources import resource
from letterfield.storage.folders import settings_file

_MOST_BYTES = 1_000_000


def chosen_language() -> str:
    """The language that was picked in the window, if any. A damaged file is left for the window to tell of."""
    try:
        if not settings_file().is_file():
            return ""
        with settings_file().open("rb") as file:
            return str(json.loads(file.read(_MOST_BYTES))["app_language"])
    except (OSError, ValueError, LookupError, TypeError, RuntimeError):
        return ""


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse takes its own words from gettext's default domain, in the language that the environment names."""
    domain, named = gettext.textdomain(), os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = current_language()
    gettext.bindtextdomain(DOMAIN, resource("locale"))
    gettext.textdomain(DOMAIN)
    try:
        yield
    finally:
        gettext.textdomain(domain)
        if named is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = named
