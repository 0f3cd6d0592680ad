"""Where the shipped data lives."""

from pathlib import Path

import letterfield_resources


def resource(*parts: str) -> Path:
    return Path(letterfield_resources.__file__).parent.joinpath(*parts)
