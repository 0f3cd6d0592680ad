"""Brings the catalogues in resources/locale up to date with the source, and compiles them.

python packaging/translations.py            every language
python packaging/translations.py es         one language
python packaging/translations.py --new de   start a language
python packaging/translations.py --check    change nothing, and fail on whatever is missing, stale or wrong
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCE, LOCALE = ROOT / "app" / "letterfield", ROOT / "resources" / "locale"

# What each marking function's leading arguments are.
_MARKERS = {"_": ("id",), "N_": ("id",), "ngettext": ("id", "plural"), "pgettext": ("context", "id")}
_MARK = re.compile(rf"\b(?:{'|'.join(_MARKERS)})\(")
_COMMENT = "Translators:"
_HEADER = "# The messages of Letterfield. Bring this file up to date with packaging/translations.py."
_PERCENT = re.compile(r"%(?:\(\w+\))?[srd]")
_MNEMONIC = re.compile(r"&[^\s&]")
_MOST_SHOWN = 40


class Fault(Exception):
    """Something that keeps the catalogues from being made at all."""


def extract(source: Path = SOURCE) -> Catalog:
    """Every marked message, in the order of the source, with its files but not its lines."""
    template = Catalog()
    for path in sorted(source.rglob("*.py"), key=lambda path: path.parts):
        name = path.relative_to(source).as_posix()
        for parts, comments in _marked(path.read_text(encoding="utf-8"), name):
            text = (parts["id"], parts["plural"]) if "plural" in parts else parts["id"]
            template.add(text, locations=[(name, None)], auto_comments=comments, context=parts.get("context"))
    return template


def _marked(code: str, name: str) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Babel's own reader misses a call inside an f-string, and takes the key in _(TABLE["key"]) for a message."""
    if not _MARK.search(code):
        return
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    lines = code.split("\n")
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        called = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        arguments = dict(zip(_MARKERS.get(called, ()), call.args, strict=False))
        if any(isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp) for argument in arguments.values()):
            raise Fault(f"{name}, line {call.lineno}: a message must be one plain string")
        if arguments and all(isinstance(argument, ast.Constant) for argument in arguments.values()):
            yield {role: argument.value for role, argument in arguments.items()}, _comment_above(lines, call.lineno)


def _comment_above(lines: list[str], number: int) -> list[str]:
    comment: list[str] = []
    for line in map(str.strip, reversed(lines[: number - 1])):
        if not line.startswith("#"):
            break
        comment.insert(0, line.removeprefix("#").strip())
        if comment[0].startswith(_COMMENT):
            return [" ".join(comment).removeprefix(_COMMENT).strip()]
    return []


def po_path(code: str, folder: Path = LOCALE) -> Path:
    return folder / code / "LC_MESSAGES" / "letterfield.po"


def languages(folder: Path = LOCALE) -> list[str]:
    return sorted(path.name for path in folder.glob("*") if po_path(path.name, folder).exists())


def read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (OSError, ValueError, PoFileError) as error:
        raise Fault(f"{path}: {error}") from None


def start(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise Fault(f"“{code}” is not the code of a language") from None
    catalogue = Catalog(locale, header_comment=_HEADER, project="Letterfield", version="1", fuzzy=False)
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = "none"
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def update(catalogue: Catalog, template: Catalog, path: Path) -> None:
    """Writes the .po and its .mo. A reworded message keeps its old translation, marked fuzzy and not compiled."""
    catalogue.update(template, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_previous=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. A faulty translation is left out, so that the app shows English instead of failing."""
    sound = Catalog()
    sound.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if message.id and not fault_in(message, catalogue.num_plurals):
            sound.add(message.id, message.string, context=message.context)
    write_mo(made := BytesIO(), sound)
    return made.getvalue()


def faults(path: Path, template: Catalog) -> Iterator[str]:
    catalogue = read(path)
    wanted, held = _by_key(template), _by_key(catalogue)
    for key, message in wanted.items():
        if key not in held:
            yield f"not in the catalogue: {_english(message)[0]!r}"
        elif fault := fault_in(held[key], catalogue.num_plurals):
            yield f"{fault}: {_english(message)[0]!r}"
    for message in (*(held[key] for key in held if key not in wanted), *catalogue.obsolete.values()):
        yield f"no longer in the source: {_english(message)[0]!r}"
    mo = path.with_suffix(".mo")
    if not mo.exists() or _contents(mo.read_bytes()) != _contents(compiled(catalogue)):
        yield f"{mo.name} is stale"


def fault_in(message: Message, plurals: int) -> str | None:
    english, forms = _english(message), _forms(message.string)
    if not any(forms):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "wrong plural forms"
    fields = [_placeholders(text) for text in english]
    for form in forms:
        try:
            if not set.intersection(*fields) <= _placeholders(form) <= set.union(*fields):
                return "wrong placeholder"
        except ValueError:
            return "wrong placeholder"
        if len(_MNEMONIC.findall(form)) != len(_MNEMONIC.findall(english[0])):
            return "wrong mnemonic (&)"
        if any(form.count(sign) != english[0].count(sign) for sign in (";;", "(*")):
            return "wrong file filter"
    return None


def _placeholders(text: str) -> set[object]:
    """Those in braces, and argparse's. A stray percent sign counts too where argparse would choke on it."""
    braces = {(name, spec, how) for _text, name, spec, how in Formatter().parse(text) if name is not None}
    percents = _PERCENT.findall(text)
    return braces | set(percents) | ({text.count("%")} if percents else set())


def _english(message: Message) -> tuple[str, ...]:
    return _forms(message.id)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _by_key(catalogue: Catalog) -> dict[object, Message]:
    return {(message.context, _english(message)): message for message in catalogue if message.id}


def _contents(mo: bytes) -> object:
    """What a .mo file says, apart from the version of Babel that wrote it."""
    try:
        catalogue = read_mo(BytesIO(mo))
    except Exception:  # Babel lets several kinds through from a damaged file.
        return None
    return catalogue.plural_forms, {key: _forms(message.string) for key, message in _by_key(catalogue).items()}


def main(arguments: list[str] | None = None, source: Path = SOURCE, folder: Path = LOCALE) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="the languages (default: all)")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--new", action="store_true", help="start a catalogue for each CODE that has none")
    how.add_argument("--check", action="store_true", help="change nothing, and fail on any fault")
    args = parser.parse_args(arguments)
    count = 0
    try:
        template = extract(source)
        for code in args.codes or languages(folder):
            path = po_path(code, folder)
            if not path.exists() and not args.new:
                raise Fault(f"there is no catalogue for “{code}”. Start one with --new")
            if not args.check:
                update(read(path) if path.exists() else start(code), template, path)
            found = list(faults(path, template))
            for fault in found[:_MOST_SHOWN]:
                print(f"{code}: {fault}")
            print(f"{code}: {len(template)} messages, {len(found)} to put right")
            count += len(found)
    except Fault as fault:
        print(fault, file=sys.stderr)
        return 2
    return 1 if args.check and count else 0


if __name__ == "__main__":
    sys.exit(main())
