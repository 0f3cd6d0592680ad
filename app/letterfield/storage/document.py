"""JSON objects from outside, read so that every fault names its key."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.i18n import N_, _
from letterfield.core.text import excerpt

T = TypeVar("T")
Document = dict[str, Any]

MAX_NESTING = 20
# Folding a run of accents takes time that grows with the square of its length.
_LONGEST_RUN = 1000
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_KINDS = {
    str: N_("text"),
    int: N_("a whole number"),
    bool: N_("true or false"),
    list: N_("a list"),
    dict: N_("an object"),
}
_REQUIRED: Any = object()


def parse_document(text: str) -> Document:
    if not text.strip():
        raise Unreadable(_("the file is empty"))
    too_deep = Unreadable(_("lists and objects are nested more than {limit} deep").format(limit=MAX_NESTING))
    try:
        document = json.loads(text, object_pairs_hook=_without_twins, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        message = _("this is not valid JSON: {cause} (line {line}, column {column})")
        if error.msg == "Extra data":
            message = _("more follows the game at line {line}, column {column}; a file holds one game")
        raise Unreadable(message.format(cause=_(error.msg), line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise Unreadable(_("a number is too large, or is not a number")) from None
    if not isinstance(document, dict):
        raise Unreadable(_("the file should hold one JSON object"))
    if _nested_too_deep(document):
        raise too_deep
    return document


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _without_twins(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if document.setdefault(key, value) != value:
            raise Unreadable(_("“{key}” is given twice, with different values").format(key=excerpt(key)))
    return document


def _nested_too_deep(document: Document) -> bool:
    level: list[Any] = [document]
    for _depth in range(MAX_NESTING):
        inside = (item for value in level for item in (value.values() if isinstance(value, dict) else value))
        level = [item for item in inside if isinstance(item, dict | list)]
    return bool(level)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Says where in the file an Unreadable arose."""
    try:
        yield
    except Unreadable as error:
        error.args = (f"{place}: {error}",)
        raise


class Fields:
    """One object of a document. A key that is null counts as left out."""

    def __init__(self, values: Mapping[str, Any], path: str = "") -> None:
        self.values = values
        self._path = path

    def name(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def get(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        if self.has(key):
            return _checked(self.values[key], kind, self.name(key))
        if default is _REQUIRED:
            raise Unreadable(_("“{key}” is missing").format(key=self.name(key)))
        return default

    def each(self, key: str, kind: type[T], default: list[T] = _REQUIRED) -> list[T]:
        items = self.get(key, list, default)
        return [_checked(item, kind, f"{self.name(key)}[{index}]") for index, item in enumerate(items)]

    def part(self, key: str) -> "Fields":
        return Fields(self.get(key, dict, {}), self.name(key))

    def parts(self, key: str) -> "list[Fields]":
        return [Fields(values, f"{self.name(key)}[{index}]") for index, values in enumerate(self.each(key, dict))]

    def one_of(self, key: str, kind: type[T], known: Collection[T], default: T = _REQUIRED) -> T:
        """Reads one of the known values, or raises Unreadable. Any other of its kind is put down to a later release."""
        value: Any = self.get(key, kind, default)
        value = value.strip().lower() if isinstance(value, str) else value
        for option in known:
            if option == value:
                return option
        cause = _("“{key}” is {value}, not {known}").format(
            key=self.name(key), value=excerpt(json.dumps(value, ensure_ascii=False)), known=" / ".join(map(str, known))
        )
        raise NeedsNewerVersion(cause)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise NeedsNewerVersion(_("“{key}” is unknown").format(key=excerpt(self.name(key))))


def _checked(value: Any, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise Unreadable(_("“{key}” should be {kind}").format(key=excerpt(name, 80), kind=_(_KINDS[kind])))
    if (
        isinstance(value, str)
        and len(value) > _LONGEST_RUN
        and max(map(len, _NOT_ASCII.findall(value)), default=0) > _LONGEST_RUN
    ):
        raise Unreadable(_("“{key}” is too long").format(key=excerpt(name, 80)))
    return value
