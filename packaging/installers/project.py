"""A private copy of the program's source, and the folders that a build uses."""

import hashlib
import os
import re
import shutil
import tempfile
import tomllib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from installers.shell import note, require, run

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SHIPPED = ("app", "resources", "pyproject.toml", "README.md", "LICENSE")
TESTED = (*SHIPPED, "tests", "packaging", "docs")
MAX_DOWNLOAD_MB, MAX_INSTALLED_MB = 55, 160
_LITTER = shutil.ignore_patterns("__pycache__", "*.egg-info")


@dataclass(frozen=True)
class Project:
    # Removed when the build ends. It lies inside the cache.
    work: Path
    cache: Path
    dist: Path

    @property
    def source(self) -> Path:
        return self.work / "source"

    @property
    def recipe(self) -> Path:
        """A copy of this package."""
        return self.work / "installers"

    @property
    def version(self) -> str:
        return re.findall(r'__version__ = "(.+)"', (self.source / "app/letterfield/__init__.py").read_text())[0]

    @property
    def dependencies(self) -> list[str]:
        return list(self._pyproject["project"]["dependencies"])

    @property
    def test_dependencies(self) -> list[str]:
        """All that the test command installs."""
        extra = self._pyproject["project"]["optional-dependencies"]["test"]
        return [*self._pyproject["build-system"]["requires"], *self.dependencies, *extra]

    @property
    def _pyproject(self) -> dict[str, Any]:
        return tomllib.loads((self.source / "pyproject.toml").read_text(encoding="utf-8"))

    def cached(self, name: str, recipe: object, make: Callable[[Path], object]) -> Path:
        """A folder that is made once for each recipe. One that was left half made is made again."""
        folder = self.cache / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}"
        stamp = folder.with_name(folder.name + ".ready")
        if not (stamp.exists() and folder.exists()):
            note(f"preparing {folder}")
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            stamp.touch()
        return folder


@contextmanager
def staged(commit: str | None, parts: tuple[str, ...] = SHIPPED) -> Iterator[Project]:
    cache = Path(os.environ.get("LETTERFIELD_BUILD_CACHE") or Path.home() / ".cache" / "letterfield-build").resolve()
    # What is packed must be readable by all, whatever the builder's own habit.
    os.umask(0o022)
    for folder in (cache, ROOT / "dist"):
        folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="work-", dir=cache, ignore_cleanup_errors=True) as work:
        project = Project(Path(work), cache, ROOT / "dist")
        shutil.copytree(HERE, project.recipe, ignore=_LITTER)
        project.source.mkdir()
        if commit:
            archive = project.work / "source.zip"
            run("git", "archive", "--format=zip", "-0", f"--output={archive}", commit, "--", *parts, cwd=ROOT)
            with zipfile.ZipFile(archive) as files:
                files.extractall(project.source)
        else:
            for name in parts:
                if (ROOT / name).is_dir():
                    shutil.copytree(ROOT / name, project.source / name, ignore=_LITTER)
                else:
                    shutil.copy(ROOT / name, project.source)
        yield project


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def within_budget(download: Path, installed: Path) -> Path:
    sizes = download.stat().st_size / 1e6, size_of(installed) / 1e6
    note(f"{download}: {sizes[0]:.1f} MB, installed {sizes[1]:.1f} MB")
    limits = f"{MAX_DOWNLOAD_MB} MB to download and {MAX_INSTALLED_MB} MB installed"
    require(sizes[0] <= MAX_DOWNLOAD_MB and sizes[1] <= MAX_INSTALLED_MB, f"the limits are {limits}")
    return download
