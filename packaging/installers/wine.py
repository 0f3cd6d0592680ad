"""Python for Windows, run on Linux."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from installers.bundle import PINNED, toolchain
from installers.debian_root import DebianRoot, x_screen
from installers.project import TESTED, Project
from installers.shell import require, run, stream

# Debian 12's Wine 8 aborts on any recent Qt.
_RELEASE = "trixie"
_PACKAGES = ("wine", "wine64", "fonts-liberation")
_PYTHON = "3.11"
# pip judges a requirement's "only on Windows" by the system that it runs on.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes")
_WINDOWS_ONLY_FOR_TESTS = ("colorama",)
_FOR_WINDOWS = ("--only-binary=:all:", "--platform", "win_amd64", "--python-version", _PYTHON)
_QUIET = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}
# Wine writes its registry as its server ends.
_SESSION = 'cd "$0" && /usr/lib/wine/wine64 "$@"; status=$?; wineserver -k; wineserver -w; exit $status'


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def python(project: Project, *arguments: object, cwd: Path) -> str:
    with _python_command(project, arguments, cwd, {}) as command:
        return run(*command)


def run_tests(project: Project, arguments: list[str]) -> None:
    """Runs the README's test command. Its pip is offered only the Qt that Wine can run."""
    requirements = [*PINNED, *_WINDOWS_ONLY_FOR_TESTS, *project.test_dependencies]

    def download(folder: Path) -> None:
        run(toolchain(project), "-m", "pip", "download", *_FOR_WINDOWS, "--dest", folder / "wheels", *requirements)

    folder = project.cached("windows-tests", (_PYTHON, requirements), download)
    # The checkout keeps its place, so that its .venv serves the next run too.
    checkout = folder / "checkout"
    for part in TESTED:
        shutil.rmtree(checkout / part, ignore_errors=True)
    shutil.copytree(project.source, checkout, dirs_exist_ok=True)
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(folder / "wheels")}
    with _python_command(project, ("packaging/run.py", "test", *arguments), checkout, pip) as command:
        status = stream(*command)
    require(status == 0, f"the tests ended with status {status}")


@contextmanager
def _python_command(
    project: Project, arguments: tuple[object, ...], cwd: Path, env: dict[str, str]
) -> Iterator[list[object]]:
    root, home = _tools(project)
    with x_screen() as display:
        environment = _QUIET | env | {"WINEPATH": windows_path(home / "Library/bin"), "DISPLAY": display}
        yield root.command("sh", "-c", _SESSION, cwd, home / "python.exe", *arguments, env=environment)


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
        target = ("--target", folder / "Lib/site-packages")
        run(toolchain(project), "-m", "pip", "install", "--no-compile", *_FOR_WINDOWS, *target, *requirements)

    root = project.cached("wine", (_RELEASE, _PACKAGES), make_root)
    return DebianRoot(root, project.cache), project.cached("windows-python", (_PYTHON, requirements), make_python)
