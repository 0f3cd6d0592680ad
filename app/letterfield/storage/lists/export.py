"""A list as CSV that a spreadsheet shows as text, and that is read back unchanged."""

import re
from pathlib import Path

from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.word_list import WordList
from letterfield.storage.csv_file import write_csv

# The first heading names the language, and tells the reader to take every cell as it stands. It is never translated.
EXPORT_HEADING = re.compile(rf"Word \(({'|'.join(ListLanguage)})\)")


def export_list(word_list: WordList, path: Path) -> None:
    """Writes the list as CSV. Raises OSError."""
    entries = ([entry.spelling, entry.meaning] for entry in word_list.entries)
    write_csv(path, [[f"Word ({word_list.language})", "Meaning"], *entries])
