"""The one-folder bundle that every installer is made from."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from installers import icons
from installers.project import Project
from installers.shell import note, require, run

# From 6.10 on, Qt for Windows needs icuuc.dll, which Wine lacks, and Qt for Linux needs a newer glibc.
QT_VERSION = "6.9.3"
PINNED = (f"PySide6-Essentials=={QT_VERSION}", f"PySide6-Addons=={QT_VERSION}", "pyinstaller==6.22.3")


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def toolchain(project: Project) -> Path:
    """A Python with PyInstaller and the program's dependencies, and nothing else that could slip into the bundle."""
    require(sys.version_info < (3, 14), f"{PINNED[0]} needs Python 3.11, 3.12 or 3.13")
    requirements = [*PINNED, *project.dependencies]

    def make(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python_in(folder), "-m", "pip", "install", "--no-compile", *requirements)

    return python_in(project.cached("tools", (requirements, sys.version, sys.base_prefix), make))


def freeze(project: Project, name: str, python: Callable[..., str] | None = None) -> Path:
    """Returns the folder that PyInstaller filled. `python` runs another system's interpreter."""
    folder, recipe = project.work / name, project.recipe
    program = folder / "program"
    shutil.copytree(project.source / "app", program)
    shutil.copytree(project.source / "resources", program / "letterfield_resources")
    shutil.copytree(recipe / "frozen", folder, dirs_exist_ok=True)
    (folder / "letterfield.ico").write_bytes(icons.ico(project.source / "resources/icons"))
    (folder / "letterfield.icns").write_bytes(icons.icns(project.source / "resources/icons"))
    arguments = ("-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "letterfield.spec", "--", project.version)
    if python is None:
        interpreter = toolchain(project)
        note("freezing the program")
        run(interpreter, *arguments, cwd=folder)
    else:
        note("freezing the program")
        python(*arguments, cwd=folder)
    return folder / "dist"


def add_licences(project: Project, folder: Path) -> None:
    """Where they can be found without starting the program."""
    shutil.copytree(project.source / "resources/licences", folder / "licences")
