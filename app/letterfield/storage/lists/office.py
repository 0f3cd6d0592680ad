"""Reading spreadsheets and documents in a process of their own.

A file of a few hundred bytes can claim billions of cells, and calamine ends the process in which memory runs out.
"""

import json
import subprocess
import sys
from typing import cast

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.storage.lists.office_process import MAX_UNPACKED_MEGABYTES, Contents

# The installed program's launcher answers to these same arguments.
_ARGUMENTS = ["-P", "-m", "letterfield.storage.lists.office_process"]
# The process limits its own work where the system lets it. This is for a slow start, and for Windows.
_PATIENCE_SECONDS = 20


def read_office(data: bytes) -> Contents:
    """What the file holds. Raises Unreadable."""
    try:
        done = subprocess.run([sys.executable, *_ARGUMENTS], input=data, capture_output=True, timeout=_PATIENCE_SECONDS)
        answer = json.loads(done.stdout)
    except (subprocess.TimeoutExpired, ValueError):
        answer = "too large"
    except OSError as error:
        raise Unreadable(_("the reader of such files could not be started: {cause}").format(cause=error)) from None
    if isinstance(answer, dict):
        return cast(Contents, answer)
    causes = {
        "encrypted": _("the file is protected by a password. Save a copy without one, or paste the words"),
        "damaged": _("the file is damaged. Save it again from the program that made it, or paste the words"),
        "too large": _("the file holds too much to be a word list, or is damaged. Paste just the words"),
        "unpacks too large": _("the file unpacks to more than the limit of {megabytes} MB. Paste just the words"),
        "other kind": _("this kind of file cannot be read. Save it as .docx, .xlsx or .csv, or paste the words"),
    }
    raise Unreadable(causes[answer].format(megabytes=MAX_UNPACKED_MEGABYTES))
