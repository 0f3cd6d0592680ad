"""CSV in which a spreadsheet shows every cell as the text that it is."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from letterfield.storage.files import write_text

_FORMULA = re.compile(r"'*[=+@\t\r-]")


def write_csv(path: Path, rows: Iterable[Iterable[str]]) -> None:
    """Writes the rows, with an apostrophe before a cell that would be taken for a formula. Raises OSError."""
    text = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that also splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    write_text(path, "\ufeff" + text.getvalue())  # Without this mark, Excel garbles accents.


def as_exported(cell: str) -> str:
    """The cell without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
