"""The .app, in a disk image."""

import platform
import plistlib
import time
from pathlib import Path

from installers.bundle import add_licences, freeze
from installers.project import Project, within_budget
from installers.shell import BuildError, note, require, run, self_test

_PAUSES_SECONDS = (2, 5, 10, 20, 40)


def build(project: Project) -> list[Path]:
    folder = project.work / "image"
    folder.mkdir()
    app = (freeze(project, "macos") / "Letterfield.app").rename(folder / "Letterfield.app")
    (folder / "Applications").symlink_to("/Applications")
    add_licences(project, folder)
    image = project.dist / f"Letterfield-{project.version}-macos-{platform.machine()}.dmg"
    _hdiutil("create", "-volname", "Letterfield", "-srcfolder", folder, "-fs", "HFS+", "-format", "ULMO", "-ov", image)
    return [within_budget(image, app)]


def check(project: Project, image: Path) -> None:
    volume, app = project.work / "volume", project.work / "Applications/Letterfield.app"
    _hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
    try:
        run("ditto", volume / app.name, app)
    finally:
        _hdiutil("detach", "-force", volume)
    run("codesign", "--verify", "--deep", app)
    details = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    require(details.get("CFBundleDocumentTypes"), "the app declares no document type")
    require((app / "Contents/Resources" / details["CFBundleIconFile"]).exists(), "the app has no icon")
    self_test("the app", run(app / "Contents/MacOS/letterfield", "--self-test", cwd=app.parent))


def _hdiutil(*arguments: object) -> str:
    """WORKAROUND (macOS 15): on GitHub's runners it often finds the image busy, and succeeds a little later."""
    for pause in _PAUSES_SECONDS:
        try:
            return run("hdiutil", *arguments)
        except BuildError as error:
            if "Resource busy" not in str(error):
                raise
        note(f"hdiutil is busy: trying again in {pause} s")
        time.sleep(pause)
    return run("hdiutil", *arguments)
