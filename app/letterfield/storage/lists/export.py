"""A list as CSV that a spreadsheet shows as text, and that is read back unchanged."""

import csv
import io
import re
from pathlib import Path

from letterfield.lexicon.word_list import WordList
from letterfield.storage.files import write_text

# The first heading names the language, and tells the reader to take every cell as it stands. It is never translated.
EXPORT_HEADING = re.compile(r"Word \((en|es|fr|other)\)")
_FORMULA = re.compile(r"'*[=+@-]")


def export_list(word_list: WordList, path: Path) -> None:
    """Writes the list as CSV. Raises OSError."""
    text = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that also splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow([f"Word ({word_list.language})", "Meaning"])
    writer.writerows([_as_text(entry.spelling), _as_text(entry.meaning)] for entry in word_list.entries)
    write_text(path, "\ufeff" + text.getvalue())  # Without this mark, Excel garbles accents.


def as_exported(cell: str) -> str:
    """The cell without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _as_text(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell
