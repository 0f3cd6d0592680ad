"""Where the shipped data lives."""

from importlib.resources import files
from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(str(files("letterfield_resources"))).joinpath(*parts)
