"""Python for Windows, run on Linux."""

import shutil
from functools import cache
from pathlib import Path

from installers.bundle import PINNED, toolchain
from installers.debian_root import DebianRoot, x_screen
from installers.project import Project
from installers.shell import require, run

# Debian 12's Wine 8 aborts on any recent Qt.
_RELEASE = "trixie"
_PACKAGES = ("wine", "wine64", "fonts-liberation")
_PYTHON = "3.11"
# pip judges a requirement's "only on Windows" by the system that it runs on.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes")
_QUIET = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}
# Wine writes its registry as its server ends.
_SESSION = 'cd "$0" && /usr/lib/wine/wine64 "$@"; status=$?; wineserver -k; wineserver -w; exit $status'


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def python(project: Project, *arguments: object, cwd: Path) -> str:
    root, home = _tools(project)
    environment = _QUIET | {"WINEPATH": windows_path(home / "Library/bin")}
    with x_screen() as display:
        command = ("sh", "-c", _SESSION, cwd, home / "python.exe", *arguments)
        return root.run(*command, env=environment | {"DISPLAY": display})


@cache
def _tools(project: Project) -> tuple[DebianRoot, Path]:
    requirements = [*PINNED, *_WINDOWS_ONLY, *project.dependencies]

    def make_root(folder: Path) -> None:
        root = DebianRoot(folder)
        root.bootstrap(_RELEASE)
        root.install(*_PACKAGES)
        root.run("sh", "-c", "/usr/lib/wine/wine64 wineboot --init && wineserver -w", env=_QUIET)

    def make_python(folder: Path) -> None:
        require(shutil.which("micromamba"), "micromamba is needed, to fetch Python for Windows from conda-forge")
        create = ("micromamba", "create", "--yes", "--platform", "win-64", "--override-channels", "-c", "conda-forge")
        run(*create, "--prefix", folder, f"python={_PYTHON}", env={"CONDA_OVERRIDE_WIN": "10"})
        # Windows takes lib and Lib for one folder, so only one may exist.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        target = ("--platform", "win_amd64", "--python-version", _PYTHON, "--target", folder / "Lib/site-packages")
        run(toolchain(project), "-m", "pip", "install", "--only-binary=:all:", "--no-compile", *target, *requirements)

    root = project.cached("wine", (_RELEASE, _PACKAGES), make_root)
    return DebianRoot(root, project.cache), project.cached("windows-python", (_PYTHON, requirements), make_python)
