"""The process that takes a spreadsheet or document on stdin, and gives its text, or why not, as JSON on stdout."""

import io
import json
import signal
import sys
import zipfile
from contextlib import suppress
from typing import TypedDict

from letterfield.storage.lists.documents import Block, read_docx, read_odt

MAX_UNPACKED_MEGABYTES = 50
MAX_CELLS = 1_000_000
_MOST_MEMORY = 200_000_000
_MOST_CPU_SECONDS = 1.3
_LONGEST_ANSWER = 20_000_000


class Contents(TypedDict):
    blocks: list[Block]
    # The sheet that was read, then any others that hold something.
    sheets: list[str]


def main() -> int:
    _limit_resources()
    # A program without a console has no sys.stdin or sys.stdout.
    with open(0, "rb") as source, open(1, "wb") as target:
        try:
            answer = json.dumps(_contents(source.read()))
            if len(answer) > _LONGEST_ANSWER:
                raise MemoryError
        except MemoryError:
            answer = json.dumps("too large")
        except BaseException as error:  # Damage raises errors of every kind, and a panic in calamine is no Exception.
            answer = json.dumps("too large" if "limit exceeded" in str(error) else "damaged")
        target.write(answer.encode())
    return 0


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, _MOST_MEMORY)):
            with suppress(OSError, ValueError):
                resource.setrlimit(limit, (most, most))


def _contents(data: bytes) -> Contents | str:
    if not data.startswith(b"PK"):
        streams = {"EncryptedPackage": "encrypted", "WordDocument": "other kind", "PowerPoint Document": "other kind"}
        cause = next((cause for name, cause in streams.items() if name.encode("utf-16-le") in data), None)
        return cause or _workbook(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 1_000_000:
        return "unpacks too large"
    manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in names else b""
    if b"encryption-data" in manifest or any(member.flag_bits & 1 for member in archive.infolist()):
        return "encrypted"
    kind = archive.read("mimetype") if "mimetype" in names else b""
    if document := next((name for name in ("word/document.xml", "word/document2.xml") if name in names), None):
        return Contents(blocks=read_docx(archive.read(document)), sheets=[])
    if b"opendocument.text" in kind:
        return Contents(blocks=read_odt(archive.read("content.xml")), sheets=[])
    if b"opendocument.spreadsheet" in kind or any(name.startswith("xl/") for name in names):
        return _workbook(data)
    return "other kind"


def _workbook(data: bytes) -> Contents | str:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        return "encrypted"
    sheets: dict[str, list[Block]] = {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name)
            rows, columns = sheet.end or (0, 0)
            if (rows + 1) * (columns + 1) > MAX_CELLS:
                return "too large"
            sheets[about.name] = [("row", list(map(_text, row))) for row in sheet.to_python(skip_empty_area=False)]
    lengths = {name: sum(any(cells) for _kind, cells in blocks) for name, blocks in sheets.items()}
    filled = [name for name in sheets if lengths[name]]
    # A much shorter sheet in front is a cover, or instructions.
    filled.sort(key=lambda name: 2 * lengths[name] <= max(lengths.values()))
    return Contents(blocks=sheets[filled[0]] if filled else [], sheets=filled)


def _text(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet takes the words "true" and "false" for these.
        return str(value).lower()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


if __name__ == "__main__":
    sys.exit(main())
