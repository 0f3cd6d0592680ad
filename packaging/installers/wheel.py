"""The wheel, for people who have Python."""

import shutil
import sys
import zipfile
from pathlib import Path

from installers.bundle import python_in
from installers.project import Project
from installers.shell import note, require, run, self_test


def build(project: Project) -> list[Path]:
    # From a copy, because setuptools leaves its own files in the source.
    source = shutil.copytree(project.source, project.work / "wheel-source")
    venv = project.work / "venv"
    run(sys.executable, "-m", "venv", venv)
    run(python_in(venv), "-m", "pip", "wheel", "--no-deps", "--wheel-dir", project.dist, source)
    shutil.rmtree(source)
    wheel = project.dist / f"letterfield-{project.version}-py3-none-any.whl"
    note(f"{wheel}: {wheel.stat().st_size / 1e6:.1f} MB")
    return [wheel]


def check(project: Project, wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    for folder, package in (("app/letterfield", "letterfield"), ("resources", "letterfield_resources")):
        for path in (project.source / folder).rglob("*"):
            name = f"{package}/{path.relative_to(project.source / folder).as_posix()}"
            require(path.is_dir() or name in packed, f"the wheel lacks {name}")
    python, elsewhere = python_in(project.work / "venv"), project.work / "elsewhere"
    elsewhere.mkdir()
    run(python, "-m", "pip", "install", "--no-compile", wheel)
    environment = {"PYTHONPATH": ""} | ({"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {})
    self_test("the wheel", run(python.with_name("letterfield"), "--self-test", cwd=elsewhere, env=environment))
