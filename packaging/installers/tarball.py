"""The portable archive for Linux."""

import platform
import shutil
from pathlib import Path

from installers.bundle import add_licences
from installers.linux_bundle import XZ_LEVEL, linux_bundle, packages_by_library
from installers.project import Project, within_budget
from installers.shell import need_packages, run

# Small libraries that a desktop may lack, and that someone without root could not install.
CARRIED = (
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-image.so.0", "libxcb-keysyms.so.1"),
    *("libxcb-render-util.so.0", "libxcb-util.so.1", "libsqlite3.so.0"),
)


def build(project: Project) -> list[Path]:
    need_packages("xz-utils")
    folder = project.work / "tarball" / f"letterfield-{project.version}"
    shutil.copytree(linux_bundle(project), folder, symlinks=True)
    packages = packages_by_library(project)
    for library in CARRIED:
        files = run("dpkg-query", "--listfiles", f"{packages[library]}:{run('dpkg', '--print-architecture').strip()}")
        shutil.copy(next(file for file in files.splitlines() if file.endswith(f"/{library}")), folder / "_internal")
    add_licences(project, folder)
    archive = project.dist / f"{folder.name}-linux-{platform.machine()}.tar.xz"
    owner = ("--owner=0", "--group=0", "--numeric-owner")
    run("tar", *owner, "--sort=name", "-I", f"xz -T0 -{XZ_LEVEL}", "-cf", archive, folder.name, cwd=folder.parent)
    return [within_budget(archive, folder)]
