"""Setup.exe and the portable zip, built on Windows or under Wine."""

import os
import re
import shutil
from functools import partial
from pathlib import Path

from installers import wine
from installers.bundle import add_licences, freeze, toolchain
from installers.project import ROOT, Project, size_of, within_budget
from installers.shell import need_packages, note, run

NATIVE = os.name == "nt"


def build(project: Project) -> list[Path]:
    bundle = freeze(project, "windows", None if NATIVE else partial(wine.python, project)) / "Letterfield"
    add_licences(project, bundle)
    setup = project.dist / f"Letterfield-{project.version}-Setup.exe"
    definitions = {
        "VERSION": project.version,
        "NUMBERS": ".".join([*re.findall(r"\d+", project.version)[:3], "0", "0", "0"][:4]),
        "BUNDLE": bundle,
        "ICON": bundle.parents[1] / "letterfield.ico",
        "KILOBYTES": size_of(bundle) // 1024,
        "OUTPUT": setup,
        # NSIS for Windows makes only 32-bit installers, and this Wine runs only 64-bit ones.
        "TARGET": "x86-unicode" if NATIVE else "amd64-unicode",
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run(_makensis(), "-V2", "-WX", *options, project.recipe / "windows_files/setup.nsi")
    portable = project.dist / f"Letterfield-{project.version}-windows-portable"
    archive = Path(shutil.make_archive(str(portable), "zip", bundle.parent, bundle.name))
    return [within_budget(setup, bundle), within_budget(archive, bundle)]


def check(project: Project, setup: Path, archive: Path) -> None:
    folder = project.work / "windows-check"
    folder.mkdir()
    shutil.copy(setup, folder / "Setup.exe")
    shutil.copy(archive, folder / "portable.zip")
    arguments = ("../installers/windows_files/check.py", project.version)
    if NATIVE:
        print(run(toolchain(project), *arguments, cwd=folder))
    else:
        print(wine.python(project, *arguments, "--wine", cwd=folder))
    (ROOT / "build").mkdir(exist_ok=True)
    note(f"look at {shutil.copy(folder / 'windows-screenshot.png', ROOT / 'build')}")


def _makensis() -> str:
    if not NATIVE:
        need_packages("nsis")
    return shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
