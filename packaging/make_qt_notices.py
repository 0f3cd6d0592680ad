"""Writes resources/licences/Qt-components.txt from the qt_attribution.json files in Qt's source."""

import argparse
import json
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOTICES = Path(__file__).resolve().parents[1] / "resources/licences/Qt-components.txt"
# Qt files the Wayland client's protocols under the compositor.
_MODULES = {"qtcore", "qtgui", "qtwidgets", "qtprintsupport", "qtdbus", "qtnetwork", "qtmultimedia", "qtsvg"}
_MODULES |= {"qtwaylandcompositor"}
# FFmpeg is left out of the bundle, and the rest serve only Android, WebAssembly or Qt's own build.
_NOT_SHIPPED = re.compile(r"ffmpeg|android-|dejayvu|extra-cmake-modules|kwin")
_INTRODUCTION = (
    "These are the notices that Qt's source gives for the modules that Letterfield ships, on any system. "
    "They were read from {sources}, and cover every component of those modules in Qt's own bills of materials {bills}. "
    "Where a component offers the GPL or another licence, Letterfield takes the other.",
    "Portions of this software are copyright (C) The FreeType Project (www.freetype.org). All rights reserved. "
    "This software is based in part on the work of the Independent JPEG Group.",
    # Debian's copies of the source leave this one out.
    "On Windows, Qt uses the Wintab API, copyright 1991-1998 by LCS/Telegraphics, which may be freely used.",
)


@dataclass(frozen=True)
class Component:
    id: str
    shipped: bool
    heading: str
    licences: tuple[str, ...]


def components_in(source: Path) -> Iterator[Component]:
    for file in sorted([*source.glob("src/**/qt_attribution.json"), *source.glob("util/**/qt_attribution.json")]):
        # Qt's files have line breaks inside strings.
        for entry in _listed(json.loads(file.read_text(encoding="utf-8"), strict=False)):
            names = _listed(entry.get("LicenseFiles") or entry.get("LicenseFile"))
            standard = [name for name in re.findall(r"[\w.-]+", entry["LicenseId"]) if name not in ("AND", "OR")]
            files = [file.parent / name for name in names] or [source / f"LICENSES/{name}.txt" for name in standard]
            owners = [_text(file.parent / name) for name in _listed(entry.get("CopyrightFile"))]
            lines = [entry["Name"], *_listed(entry.get("Homepage")), *_listed(entry.get("Copyright")), *owners]
            shipped = entry["QDocModule"] in _MODULES and not _NOT_SHIPPED.match(entry["Id"])
            heading = "\n".join([*lines, f"Licence: {entry['License']}"])
            yield Component(entry["Id"], shipped, heading, tuple(map(_text, files)) if shipped else ())


def notices(sources: list[Path], bills: list[Path]) -> str:
    """A later source overrides an earlier one. Raises ValueError if a bill names a component that none has."""
    components = {component.id: component for source in sources for component in components_in(source)}
    billed = {name for bill in bills for name in re.findall(r"^ +Id: (\S+)$", _text(bill), re.MULTILINE)}
    if missing := sorted(name for name in billed - components.keys() if not _NOT_SHIPPED.match(name)):
        raise ValueError(f"no source has a notice for {', '.join(missing)}")
    names = {
        "sources": ", ".join(source.name.replace("-everywhere-src-", " ") for source in sources),
        "bills": ", ".join(bill.name for bill in bills),
    }
    parts = ["Other people's code inside Qt"]
    parts += [textwrap.fill(paragraph.format(**names), 78, break_on_hyphens=False) for paragraph in _INTRODUCTION]
    numbers: dict[str, int] = {}
    for component in sorted(components.values(), key=lambda component: component.heading.casefold()):
        if component.shipped:
            texts = [str(numbers.setdefault(text, len(numbers) + 1)) for text in component.licences]
            parts.append(f"\n{component.heading}\nSee text {', '.join(texts)} below.")
    parts += [f"\n---------- Text {number} ----------\n\n{text}" for text, number in numbers.items()]
    return "\n\n".join(parts) + "\n"


def _listed(value: object) -> list:
    return value if isinstance(value, list) else [value] if value else []


def _text(file: Path) -> str:
    return "\n".join(line.rstrip() for line in file.read_text(encoding="utf-8").splitlines()).strip("\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="an unpacked Qt module, oldest first")
    parser.add_argument("--bills", nargs="+", type=Path, required=True, help="the shipped version's .spdx files")
    options = parser.parse_args()
    try:
        NOTICES.write_text(notices(options.sources, options.bills), encoding="utf-8", newline="\n")
    except (OSError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
