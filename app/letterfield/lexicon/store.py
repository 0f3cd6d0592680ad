"""Read-only access to one language's lexicon file."""

import sqlite3
import threading
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

# The fewest variables that any build of SQLite takes in one statement is 999.
_BATCH = 900


class Store:
    """Opens the file at the first query. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def rows(self, query: str, arguments: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            if self._connection is None:
                self._connection = sqlite3.connect(_read_only_uri(self._path), uri=True, check_same_thread=False)
            return self._connection.execute(query, arguments).fetchall()

    def rows_among(self, query: str, keys: Collection[str]) -> list[Any]:
        """Runs a query that ends in IN for any number of keys."""
        ordered = sorted(keys)
        batches = (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))
        return [row for batch in batches for row in self.rows(f"{query} ({','.join('?' * len(batch))})", batch)]

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None


def _read_only_uri(path: Path) -> str:
    uri = path.absolute().as_uri()
    # SQLite refuses a host name, which is what a Windows network path becomes.
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return uri + "?mode=ro&immutable=1"
