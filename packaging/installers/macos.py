"""The .app, in a disk image."""

import platform
import plistlib
from pathlib import Path

from installers.bundle import add_licences, freeze
from installers.project import Project, within_budget
from installers.shell import require, run, self_test


def build(project: Project) -> list[Path]:
    folder = project.work / "image"
    folder.mkdir()
    app = (freeze(project, "macos") / "Letterfield.app").rename(folder / "Letterfield.app")
    (folder / "Applications").symlink_to("/Applications")
    add_licences(project, folder)
    image = project.dist / f"Letterfield-{project.version}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-volname",
        "Letterfield",
        "-srcfolder",
        folder,
        "-fs",
        "HFS+",
        "-format",
        "ULMO",
        "-ov",
        image,
    )
    return [within_budget(image, app)]


def check(project: Project, image: Path) -> None:
    volume, app = project.work / "volume", project.work / "Applications/Letterfield.app"
    run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
    try:
        run("ditto", volume / app.name, app)
    finally:
        run("hdiutil", "detach", "-force", volume)
    run("codesign", "--verify", "--deep", app)
    details = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    require(details.get("CFBundleDocumentTypes"), "the app declares no document type")
    require((app / "Contents/Resources" / details["CFBundleIconFile"]).exists(), "the app has no icon")
    self_test("the app", run(app / "Contents/MacOS/letterfield", "--self-test", cwd=app.parent))
