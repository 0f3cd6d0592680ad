"""The Linux bundle, and what it needs from the system."""

import re
import runpy
import sys
from functools import cache
from pathlib import Path

from installers.bundle import freeze
from installers.project import Project
from installers.shell import need_packages, require, run

# Libraries that the window's own check leaves out, because every desktop has them. With their Debian packages.
_COMMON = {
    **dict.fromkeys(("libc.so.6", "libm.so.6", "libdl.so.2", "librt.so.1", "libpthread.so.0", "libutil.so.1"), "libc6"),
    **dict.fromkeys(("ld-linux-x86-64.so.2", "libresolv.so.2"), "libc6"),
    "libstdc++.so.6": "libstdc++6",
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libsqlite3.so.0": "libsqlite3-0",
}
# Higher levels take several times as long, to save a tenth.
XZ_LEVEL = 2
# Qt carries on without these plugins where their libraries are missing.
OPTIONAL_PLUGINS = {
    "libqgtk3.so": "libgtk-3-0",
    "libcupsprintersupport.so": "libcups2",
    "libqtexttospeech_speechd.so": "libspeechd2",
}
# Only the sound and speech processes load these, so what they need is recommended, not required.
_SOUND_FILES = re.compile(r"(libQt6|Qt)(Multimedia|Network|TextToSpeech)\.")
_ESSENTIAL_PLUGINS = ("libqxcb", "libqwayland", "libxdg-shell", "libqoffscreen", "libcompose", "libibus", "libqxdg")


def packages_by_library(project: Project) -> dict[str, str]:
    system = runpy.run_path(str(project.source / "app/letterfield/ui/app/system.py"))
    checked = system["BASE"] | system["X11"] | system["WAYLAND"] | system["SOUND"]
    return _COMMON | {library: debian for library, (debian, _fedora) in checked.items()}


@cache
def linux_bundle(project: Project) -> Path:
    if sys.base_prefix == "/usr":
        need_packages(f"libpython3.{sys.version_info.minor}", f"python3.{sys.version_info.minor}-venv")
    # PyInstaller finds Qt's plugins by loading Qt.
    need_packages("binutils", "patchelf", *sorted(set(packages_by_library(project).values())))
    bundle = freeze(project, "linux") / "letterfield"
    for path in binaries(bundle):
        # Qt's files come stripped, and stripping them again can damage them.
        if path.parent != bundle and not {"PySide6", "shiboken6"} & set(path.relative_to(bundle).parts):
            run("strip", "--strip-unneeded", "--remove-section=.comment", path)
            # Python's own files may name the folder in which the builder keeps Python.
            run("patchelf", "--remove-rpath", path)
    for path in (bundle / "_internal").rglob("*"):
        require(path.exists(), f"{path} is a link to nothing")
        path.chmod(0o755 if path.is_dir() else 0o644)
    for plugin in (*_ESSENTIAL_PLUGINS, *OPTIONAL_PLUGINS):
        require(any(bundle.rglob(f"{plugin}*")), f"the bundle lacks the Qt plugin {plugin}")
    return bundle


def binaries(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink() and is_elf(path)]


def depends(bundle: Path, packages: dict[str, str]) -> list[str]:
    """Read from the binaries, so that it cannot fall behind them."""
    files = [path for path in binaries(bundle) if path.name not in OPTIONAL_PLUGINS]
    needed, glibc = _needs([path for path in files if not _SOUND_FILES.match(path.name)], bundle, packages)
    return [f"libc6 (>= 2.{glibc})", *sorted(needed)]


def sound_packages(bundle: Path, packages: dict[str, str]) -> list[str]:
    """What sound needs besides the package's Depends."""
    needed, _glibc = _needs([path for path in binaries(bundle) if _SOUND_FILES.match(path.name)], bundle, packages)
    return sorted(needed - set(depends(bundle, packages)))


def _needs(files: list[Path], bundle: Path, packages: dict[str, str]) -> tuple[set[str], int]:
    """The packages that these files need besides glibc, and glibc's least minor version."""
    listing = run("readelf", "--dynamic", "--version-info", "--wide", *files, env={"LC_ALL": "C"})
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", listing)) - {path.name for path in binaries(bundle)}
    unknown = sorted(needed - packages.keys())
    require(not unknown, f"the bundle needs {', '.join(unknown)}, which neither it nor any known package holds")
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", listing)))
    return {packages[library] for library in needed} - {"libc6"}, glibc
