"""Sets Letterfield up in .venv, then opens it or tests it. It needs nothing but Python.

python3 packaging/run.py [ARGUMENTS]    runs `letterfield ARGUMENTS`
python3 packaging/run.py test [...]     runs the tests, with no screen; further arguments go to pytest
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036  # This is the one file that an older Python is expected to run.
    sys.exit("Letterfield needs Python 3.11 or newer. This is Python " + sys.version.split()[0] + ".")

import hashlib
import os
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"

sys.path.insert(0, str(ROOT / "app"))
from letterfield.ui.app import system  # noqa: E402


def note(text: str) -> None:
    print("letterfield: " + text, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    """What set-up prints goes to stderr, so that a command's own output can be piped."""
    try:
        return subprocess.call([str(part) for part in command], cwd=ROOT, stdout=sys.stderr) == 0
    except OSError:
        return False


def apt_install(packages: "list[str]") -> bool:
    root = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, ["apt-get", *root])):
        return False
    note("installing system packages: " + " ".join(packages))
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, but need not stop the install.
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def ensure_libraries(platforms: "list[str]") -> None:
    def missing() -> system.Libraries:
        return {name: packages for platform in platforms for name, packages in system.missing(platform).items()}

    if missing():
        # Sound is not worth asking for a password, but comes along when one is asked for anyway.
        apt_install(sorted({debian for debian, _fedora in (missing() | system.SOUND).values()}))
    if missing():
        sys.exit("letterfield: " + system.advice(missing()))


def ensure_venv() -> None:
    if PYTHON.exists() and succeeds(PYTHON, "-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('pip'))"):
        return
    package = f"python3.{sys.version_info[1]}-venv"
    if find_spec("ensurepip") is None and not (sys.platform == "linux" and apt_install([package, "ca-certificates"])):
        sys.exit(f"letterfield: Python's venv module is incomplete. Debian or Ubuntu: sudo apt install {package}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"letterfield: {VENV} could not be made.")


def ensure_installed(testing: bool) -> None:
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if project in installed and ("test" in installed or not testing):
        return
    ensure_venv()
    note("installing Python packages into .venv")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]" if testing else "."):
        sys.exit("letterfield: pip could not install the packages. Setting up needs the network; playing does not.")
    STAMP.write_text(project + " test" * testing)


def main() -> int:
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    ensure_libraries(["offscreen"] if testing else system.platforms() or ["offscreen"])
    ensure_installed(testing)
    if testing:
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT, env=environment)
    return subprocess.call([str(PYTHON), "-m", "letterfield", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
