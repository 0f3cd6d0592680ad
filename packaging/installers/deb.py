"""The package for Debian and Ubuntu."""

import gzip
import hashlib
import shutil
import time
from email.utils import formatdate
from pathlib import Path
from string import Template

from installers.icons import pictures
from installers.linux_bundle import (
    OPTIONAL_PLUGINS,
    XZ_LEVEL,
    depends,
    linux_bundle,
    packages_by_library,
    sound_packages,
)
from installers.project import Project, size_of, within_budget
from installers.shell import note, run

MAINTAINER = "Letterfield maintainers <maintainers@users.noreply.letterfield.example>"
# These open a saved PDF, and speak words.
_COMPANIONS = ("xdg-utils", "speech-dispatcher")
_PLACES = {
    "letterfield.desktop": "usr/share/applications/letterfield.desktop",
    "metainfo.xml": "usr/share/metainfo/app.letterfield.Letterfield.metainfo.xml",
    "mime.xml": "usr/share/mime/packages/letterfield.xml",
    "copyright": "usr/share/doc/letterfield/copyright",
    "changelog": "usr/share/doc/letterfield/changelog.gz",
    "letterfield.1": "usr/share/man/man1/letterfield.1.gz",
    "lintian-overrides": "usr/share/lintian/overrides/letterfield",
}


def build(project: Project) -> list[Path]:
    bundle, root = linux_bundle(project), project.work / "deb"
    architecture = run("dpkg", "--print-architecture").strip()
    packages = packages_by_library(project)
    values = {
        "version": project.version,
        "architecture": architecture,
        "maintainer": MAINTAINER,
        "day": time.strftime("%Y-%m-%d", time.gmtime()),
        "date": formatdate(localtime=True),
        "depends": ", ".join(depends(bundle, packages)),
        "recommends": ", ".join([*OPTIONAL_PLUGINS.values(), *sound_packages(bundle, packages), *_COMPANIONS]),
        "licence": (project.source / "LICENSE").read_text().rstrip(),
    }

    def write(place: str, content: bytes) -> None:
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).write_bytes(gzip.compress(content, mtime=0) if place.endswith(".gz") else content)

    def filled(name: str, **more: object) -> bytes:
        template = Template((project.recipe / "linux_files" / name).read_text(encoding="utf-8"))
        return template.substitute(values, **more).encode()

    shutil.copytree(bundle, root / "usr/lib/letterfield", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/letterfield").symlink_to("../lib/letterfield/letterfield")
    for name, place in _PLACES.items():
        write(place, filled(name))
    for size, png in pictures(project.source / "resources/icons").items():
        write(f"usr/share/icons/hicolor/{size}x{size}/apps/letterfield.png", png)
        write(f"usr/share/icons/hicolor/{size}x{size}/mimetypes/application-x-letterfield.png", png)
    write("DEBIAN/md5sums", _checksums(root))
    write("DEBIAN/control", filled("control", kilobytes=size_of(root) // 1024))

    deb = project.dist / f"letterfield_{project.version}_{architecture}.deb"
    note("packing the .deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{XZ_LEVEL}", "--build", root, deb)
    return [within_budget(deb, root)]


def _checksums(root: Path) -> bytes:
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    return "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files
    ).encode()
