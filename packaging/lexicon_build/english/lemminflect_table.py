"""Reads lemminflect's table of inflections."""

import csv
import gzip
from collections.abc import Iterator
from importlib.metadata import distribution

from lexicon_build.english.wordnet import Part


def read_lemminflect() -> Iterator[tuple[str, str, Part]]:
    """Each form with its base and part of speech. A base is among its own forms."""
    # The library's functions would guess, with a neural network, wherever the table is silent.
    path = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    with gzip.open(str(path), "rt", encoding="utf-8") as lines:
        for base, part, *columns in csv.reader(lines):
            if base.islower() and part in tuple(Part):
                for form in "/".join([base, *columns]).split("/"):
                    yield form.upper(), base.upper(), Part(part)
